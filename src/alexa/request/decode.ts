import type { Request } from 'ask-sdk-model';
import type { HeardCommand } from '../../dialog/input/command';
import type { Grammar } from '../../locales/grammar';
import { INTENTS, isIntentName } from '../../locales/intents';
import { matcherFor, SENTENCE_WORDS } from '../model/matcher';
import { commandOf, FALLBACK } from './meanings';
import { field, slotsOf } from './slots';
import { tapped } from './taps';

/** Undefined for a request that is no turn of the player's, such as the end of a session. */
export function decode(request: Request, grammar: Grammar): HeardCommand | undefined {
  switch (field(request, 'type')) {
    case 'LaunchRequest':
      return { kind: 'launch' };
    case 'IntentRequest':
      return spoken(field(request, 'intent'), grammar);
    case 'Alexa.Presentation.APL.UserEvent':
      return tapped(field(request, 'arguments'));
    default:
      return undefined;
  }
}

function spoken(intent: unknown, grammar: Grammar): HeardCommand {
  const name = field(intent, 'name');
  if (!isIntentName(name)) return FALLBACK;
  const slots = slotsOf(intent, INTENTS[name]);
  const command = commandOf(name, slots, grammar);
  const [only, ...others] = Object.values(slots);
  if (!only || others.length > 0 || isSettled(command)) return command;

  // A sample that is nothing but a slot attracts speech meant for other intents, so the words get a second hearing.
  const second = matcherFor(grammar)(only.text);
  if (!isIntentName(second.name) || second.name === name) return command;
  const meant = commandOf(second.name, slotsOf(second, INTENTS[second.name]), grammar);
  const isNoShot = command.kind === 'fire' && command.heard.kind === 'nothing';
  if (isNoShot && meant.kind === 'fallback' && grammar.words(only.text).length >= SENTENCE_WORDS) return FALLBACK;
  const isVague = meant.kind === 'fallback' || (meant.kind === 'fire' && !isSettled(meant));
  return isVague ? command : meant;
}

/** Whether a command made clear sense of its slots. */
function isSettled(command: HeardCommand): boolean {
  if (command.kind === 'set') return Object.keys(command.settings).length > 0;
  if (command.kind === 'join') return command.digits !== '';
  if (command.kind === 'read-line') return command.heard.kind !== 'nothing';
  return 'heard' in command && command.heard ? command.heard.kind === 'square' : command.kind !== 'fallback';
}
