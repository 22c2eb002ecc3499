import type { HeardCommand } from '../../../dialog/input/command';
import { traitsOf } from '../../../dialog/input/traits';
import type { Grammar } from '../../../locales/grammar';
import { wordIndexOf } from '../../../locales/hearing/word-index';
import { commandFor, type RequestName } from '../../../locales/requests';
import { RESULTS } from '../../../rules/fleet';
import { doubted, isHarmless } from '../doubt';
import { listedChoice } from '../slots';
import { commandInClauses } from './clauses';
import { cheapestFit, commandIn, COST, courtesiesOf, fitOf, isWish, mayBeTalk, type SampleFit } from './fit';
import { isKnown, nearest, type NearFit } from './nearest';
import { isSlot, samplesOf } from './samples';
import { spanFinder } from './spans';

/** A longer utterance means nothing. */
export const MAX_WORDS = 40;

const SHORT_SENTENCE = 8;

export interface Reheard {
  readonly command: HeardCommand;
  /** Every word was understood. Any other command has been made safe: it asks before it changes anything. */
  readonly isWhole: boolean;
}

/** What some words mean, whichever intent they were sent with. */
export function rehear(text: string, grammar: Grammar): Reheard | undefined {
  const words = grammar.words(text);
  if (words.length === 0 || words.length > MAX_WORDS) return undefined;
  const fit = fitOf(words, grammar);
  const reheard = hearWords(words, fit, grammar);
  const command = reheard?.command;
  const isHope = command?.kind === 'answer' && !command.heard && isWish(words, grammar);
  const isTalk = command !== undefined && !fit && mayBeTalk(command, words, grammar);
  const unsure = command && (isHope || isTalk) && doubted(command);
  return unsure ? { command: unsure, isWhole: false } : reheard;
}

/** From the surest reading to the least sure. */
function hearWords(words: readonly string[], fit: SampleFit | undefined, grammar: Grammar): Reheard | undefined {
  const exact = fit ? commandIn(fit, grammar) : inClauses(words, grammar);
  if (exact && exact.kind !== 'fallback') return { command: exact, isWhole: true };
  const odd = withOddSlot(words, grammar);
  if (odd?.isLikely) return { command: odd.command, isWhole: false };
  for (const near of nearest(words, grammar)) {
    const reheard = readingOf(near, words, grammar);
    if (reheard) return reheard;
  }
  const command = squareAmid(words, grammar) ?? odd?.command ?? answerAmid(words, grammar) ?? wordAmid(words, grammar);
  return command && { command, isWhole: false };
}

/** "Now down": a direction or a level with only courtesies around it. */
function wordAmid(words: readonly string[], grammar: Grammar): HeardCommand | undefined {
  const fit = cheapestFit(words, grammar);
  const command = fit && commandIn(fit, grammar);
  return command && mayBeTalk(command, words, grammar) ? doubted(command) : undefined;
}

/** "What, a hit?" has an answer in it, and is none. */
function inClauses(words: readonly string[], grammar: Grammar): HeardCommand | undefined {
  const command = commandInClauses(words, grammar);
  return command && (isHarmless(command) || !moodOf(words, grammar).isQuestion) ? command : undefined;
}

/** A sample with a word or two in a slot that do not belong there: "join game banana". */
function withOddSlot(
  words: readonly string[],
  grammar: Grammar,
): { command: HeardCommand; isLikely: boolean } | undefined {
  const fit = moodOf(words, grammar).isNegated ? undefined : fitOf(words, grammar, true);
  const odd = fit?.fillings.flatMap(({ text, cost }) => (cost === COST.foreign ? text.split(' ') : [])) ?? [];
  const meant = fit && odd.length <= 2 ? commandIn(fit, grammar) : undefined;
  // Without its square, ship or code, a command can ask for it. "Play bananas" is no game of any kind.
  const isUsable = meant && ('heard' in meant || meant.kind === 'answer');
  const command = meant?.kind === 'join' && meant.digits === '' ? meant : isUsable && doubted(meant);
  if (!command) return undefined;
  return { command, isLikely: odd.length === 1 && words.length > 2 && !odd.some((word) => isKnown(word, grammar)) };
}

function readingOf(near: NearFit, words: readonly string[], grammar: Grammar): Reheard | undefined {
  const meant = commandIn(near, grammar);
  const [said, sample] = [moodOf(words, grammar), moodOf(near.sample.tokens, grammar)];
  // "I can't remember if I tried C7" still asks its question.
  const isOpposite =
    said.isNegated !== sample.isNegated &&
    !(isHarmless(meant) && (sample.isQuestion || ('heard' in meant && !traitsOf(meant).move)));
  if (meant.kind === 'fallback' || isOpposite) return undefined;
  // Many a sentence has a "close" or an "off" in it.
  if (traitsOf(meant).leaves && !near.isWhole && near.sample.tokens.length === 1) return undefined;
  if (isHarmless(meant)) return { command: meant, isWhole: near.isWhole };
  if (said.isQuestion && !sample.isQuestion) return undefined;
  // Amid other words, a lone "hit" or "left" is no sign of a move. A square is.
  if (!near.isWhole && near.sample.tokens.every(isSlot) && !('heard' in meant)) return undefined;
  const command = near.isWhole ? meant : doubted(meant);
  const echoing = command?.kind === 'fire' ? { ...command, mayEcho: true } : command;
  return echoing && { command: echoing, isWhole: near.isWhole };
}

function moodOf(words: readonly string[], grammar: Grammar): { isQuestion: boolean; isNegated: boolean } {
  const { questions, negations } = wordIndexOf(grammar.vocabulary).phrases;
  const { before } = courtesiesOf(grammar);
  let start = 0;
  while (before.lengthAt(words, start) > questions.lengthAt(words, start)) start += before.lengthAt(words, start);
  return { isQuestion: questions.lengthAt(words, start) > 0, isNegated: negations.isIn(words) };
}

/** Keeps whatever is clear: a square amid other words, or half of one beside an odd word. */
function squareAmid(words: readonly string[], grammar: Grammar): HeardCommand | undefined {
  const { isQuestion, isNegated } = moodOf(words, grammar);
  const [span] = spanFinder(words, grammar)('square');
  const heard = span ? grammar.hear(span.text) : grammar.hear(words.join(' '), 1);
  if (isNegated || !heard || heard.kind === 'nothing') return undefined;
  return isQuestion ? { kind: 'look', heard } : doubted({ kind: 'fire', heard });
}

/** A short statement with one plain "hit", "miss" or "sunk" in it is worth asking about. */
function answerAmid(words: readonly string[], grammar: Grammar): HeardCommand | undefined {
  const { isQuestion, isNegated } = moodOf(words, grammar);
  const [result, ...others] = RESULTS.filter((one) =>
    words.some((word) => listedChoice(grammar, 'CORRECTION', word) === one),
  );
  const isStatement = !isQuestion && !isNegated && words.length <= SHORT_SENTENCE;
  return result && others.length === 0 && isStatement ? doubted({ kind: 'answer', result }) : undefined;
}

/** The request that Alexa matched, if the slot holds one of its phrases less the sample's own word. */
export function requestIn(text: string, id: string, grammar: Grammar): Reheard | undefined {
  const name = id.replace('.', ':');
  if (!Object.hasOwn(grammar.phrasebook().samples, name) || name.endsWith('Intent')) return undefined;
  const said = grammar.words(text).join(' ');
  const isWhole = samplesOf(name as RequestName, grammar).some(({ tokens }) =>
    [tokens, tokens.slice(1), tokens.slice(0, -1)].some((part) => part.join(' ') === said),
  );
  const command = isWhole ? commandFor(name as RequestName) : doubted(commandFor(name as RequestName));
  return command && { command, isWhole };
}
