import type { Request } from 'ask-sdk-model';
import { readIntent, readWords } from '../../hearing/delivered';
import type { Grammar } from '../../hearing/grammar';
import { NOT_UNDERSTOOD, type Reading } from '../../hearing/policy';
import { isIntentName } from '../../hearing/requests';
import { CATCH_ALL } from '../model/types';
import { field, deliveredIn } from './slots';
import { tapped } from './taps';

/** Undefined for a request that is no turn of the player's, such as the end of a session. */
export function decode(request: Request, grammar: Grammar): Reading | undefined {
  switch (field(request, 'type')) {
    case 'LaunchRequest':
      return { command: { kind: 'launch' }, cost: 'none', evidence: 'tap' };
    case 'IntentRequest':
      return spoken(field(request, 'intent'), grammar);
    case 'Alexa.Presentation.APL.UserEvent':
      return { command: tapped(field(request, 'arguments')), cost: 'major', evidence: 'tap' };
    default:
      return undefined;
  }
}

function spoken(intent: unknown, grammar: Grammar): Reading {
  const name = field(intent, 'name');
  if (name === CATCH_ALL.intent) return readWords(deliveredIn(intent, CATCH_ALL.slot)?.text ?? '', grammar);
  return isIntentName(name) ? readIntent(name, (slot) => deliveredIn(intent, slot), grammar) : NOT_UNDERSTOOD;
}
