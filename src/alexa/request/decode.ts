import type { Request } from 'ask-sdk-model';
import type { HeardCommand } from '../../dialog/input/command';
import type { Grammar } from '../../locales/grammar';
import { type IntentName, INTENTS, isIntentName, type SlotName } from '../../locales/intents';
import { commandFor, REQUEST_INTENTS, RETIRED_INTENTS } from '../../locales/requests';
import { doubted } from './doubt';
import { commandOf, FALLBACK } from './meanings';
import { rehear, requestIn } from './rehearing';
import { field, isClear, type Slots, slotsOf } from './slots';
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

const REQUESTS = new Map(Object.entries({ ...REQUEST_INTENTS, ...RETIRED_INTENTS }));

/** These have samples without a word of their own, so their slots may hold all that was said. */
const OPEN_INTENTS: readonly IntentName[] = [
  'FireIntent',
  'AnswerIntent',
  'CorrectAnswerIntent',
  'PlaceShipIntent',
  'DirectionIntent',
  'SetLevelIntent',
];

/** So many words with no square among them are a sentence, and not a try at naming one. */
const SENTENCE_WORDS = 4;

function spoken(intent: unknown, grammar: Grammar): HeardCommand {
  const name = field(intent, 'name');
  const request = typeof name === 'string' ? REQUESTS.get(name) : undefined;
  if (request) return commandFor(request);
  if (!isIntentName(name)) return FALLBACK;
  const slots = slotsOf(intent, INTENTS[name]);
  const command = commandOf(name, slots, grammar);
  const areClear = Object.entries(slots).every(([slot, content]) => isClear(grammar, slot as SlotName, content));
  if (areClear && isSettled(command)) return command;
  if (areClear && command.kind === 'fire' && command.heard.kind !== 'nothing')
    return unlessTalk(command, slots, grammar);
  return reheard(name, slots, areClear ? command : (doubted(command) ?? FALLBACK), grammar);
}

function isSettled(command: HeardCommand): boolean {
  if (command.kind !== 'fire') return command.kind !== 'fallback';
  return command.heard.kind === 'square' && command.heard.doubt !== 'loose';
}

/** "Hi" and "easy" are letters only if they are nothing else. */
function unlessTalk(shot: HeardCommand, slots: Slots, grammar: Grammar): HeardCommand {
  const text = textIn(slots);
  const second = /^(\p{L}\.?|\d+)$/u.test(text) ? undefined : rehear(text, grammar);
  return second?.isWhole && second.command.kind !== 'fire' ? second.command : shot;
}

function textIn(slots: Slots): string {
  return Object.values(slots)
    .map(({ text }) => text)
    .join(' ');
}

/** The words decide, not the intent: a slot takes any words, so those of all the slots are heard again together. */
function reheard(name: IntentName, slots: Slots, first: HeardCommand, grammar: Grammar): HeardCommand {
  const text = textIn(slots);
  const [id, ...otherIds] = slots.request?.ids ?? [];
  const matched = id === undefined || otherIds.length > 0 ? undefined : requestIn(text, id, grammar);
  if (matched?.isWhole) return matched.command;
  const second = text === '' ? undefined : rehear(text, grammar);
  if (!second) {
    const isSentence = first.kind === 'fire' && isEmpty(first) && grammar.words(text).length >= SENTENCE_WORDS;
    return matched?.command ?? (isSentence ? FALLBACK : first);
  }
  // Elsewhere a word of the sample is missing, and it may have been "what" or "don't".
  if (!OPEN_INTENTS.includes(name)) {
    const isBetter = isEmpty(first) && (second.isWhole || !matched) && second.command.kind !== 'fire';
    const isShot = first.kind === 'fallback' && second.command.kind === 'fire' && isSettled(second.command);
    return (isBetter || isShot ? doubted(second.command) : matched?.command) ?? first;
  }
  const isBetter = second.isWhole || isEmpty(first) || (first.kind === 'fire' && second.command.kind !== 'fire');
  return isBetter ? second.command : first;
}

/** Whether a command made no sense of its slots. */
function isEmpty(command: HeardCommand): boolean {
  if (command.kind === 'unsure') return isEmpty(command.command);
  if (command.kind === 'join') return command.digits === '';
  if (command.kind === 'fallback') return true;
  return 'heard' in command && command.heard?.kind === 'nothing' && !('result' in command || 'ship' in command);
}
