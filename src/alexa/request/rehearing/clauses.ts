import { type HeardCommand, isDoubtable } from '../../../dialog/input/command';
import type { Grammar } from '../../../locales/grammar';
import { wordIndexOf } from '../../../locales/hearing/word-index';
import { doubted } from '../doubt';
import { commandIn, fitOf } from './fit';
import { isSlot } from './samples';

// Hears a sentence as several short ones: "ouch, that's a hit", "hit, no wait, miss", "sorry, B5".

/** A longer sentence has too many ways to be cut. */
const MAX_WORDS = 16;

/** A command, or a correction such as "I mean". An `apology` is a "sorry", which goes with many an answer. */
type Clause = HeardCommand | { readonly kind: 'correction' } | { readonly kind: 'apology' };

/** From the least telling to the most. Beside anything else, these only colour it. */
const REMARKS: readonly Clause['kind'][] = [
  'apology',
  'correction',
  'chat',
  'resume',
  'yes',
  'no',
  'think',
  'cancel',
  'misheard',
];
const HESITATIONS: readonly Clause['kind'][] = ['correction', 'think', 'cancel', 'misheard'];

const isRemark = ({ kind }: Clause): boolean => REMARKS.includes(kind);
const hesitates = ({ kind }: Clause): boolean => HESITATIONS.includes(kind);
const isSecondThought = (clause: Clause): boolean =>
  hesitates(clause) || clause.kind === 'no' || clause.kind === 'apology';
const isCommand = (clause: Clause): clause is HeardCommand => clause.kind !== 'correction' && clause.kind !== 'apology';

/** What some words ask for, if each part of them is understood and the parts agree. */
export function commandInClauses(words: readonly string[], grammar: Grammar): HeardCommand | undefined {
  const clauses = (words.length <= MAX_WORDS ? clausesOf(words, grammar) : undefined) ?? [];
  const last = clauses.filter(isCommand).findLast((command) => !isRemark(command));
  if (!last) return mostTelling(clauses.filter(isCommand));
  const before = clauses.slice(0, clauses.lastIndexOf(last));
  const after = clauses.slice(before.length + 1);
  const turn = before.findLastIndex(isSecondThought);
  const isAnswered = before.some(({ kind }) => kind === 'answer');
  // In "hit, I mean miss" the answer to put right is the one in the same breath.
  const said: HeardCommand =
    isAnswered && last.kind === 'correct' && last.result && !last.heard
      ? { kind: 'answer', result: last.result, ...(last.ship && { ship: last.ship }) }
      : last;
  const standing = said === last ? before.slice(turn + 1).filter((clause) => !isRemark(clause)) : [];
  const command = standing.filter(isCommand).reduceRight<HeardCommand | undefined>(joined, said);
  if (!command) return undefined;

  if (command.kind === 'fire' && command.heard.kind === 'square') {
    if (after.some(isSecondThought)) return doubted(command);
    return turn >= 0 ? { kind: 'meant', heard: command.heard } : { ...command, mayEcho: true };
  }
  // "Hit, no" has been taken back, "wait, that's a hit" may be about the answer before, and "no undo" may be a refusal.
  const isMiss = command.kind === 'answer' && command.result === 'miss';
  const wavers = after.some((clause) => hesitates(clause) || (clause.kind === 'no' && !isMiss));
  const looksBack = command.kind === 'answer' && before.some(hesitates) && !isAnswered;
  const isRefused = before.at(-1)?.kind === 'no' && isDoubtable(command) && !('result' in command);
  return wavers || looksBack || isRefused ? doubted(command) : command;
}

/** The cut with the fewest clauses. */
function clausesOf(words: readonly string[], grammar: Grammar): readonly Clause[] | undefined {
  const { corrections, negations } = wordIndexOf(grammar.vocabulary).phrases;
  const cuts: (readonly Clause[] | undefined)[] = [[]];
  for (let start = 0; start < words.length; start++) {
    const sofar = cuts[start];
    for (let end = words.length; sofar && end > start; end--) {
      if ((cuts[end]?.length ?? Infinity) <= sofar.length + 1) continue;
      const isCorrection = corrections.lengthsAt(words, start).includes(end - start);
      // "Don't" is a no by itself, but in "don't undo" it belongs to what follows.
      if (end < words.length && !isCorrection && negations.isIn(words.slice(end - 1, end))) continue;
      // Where one word is both "no" and "not", a longer negation shows which it is.
      if (end < words.length && negations.lengthAt(words, end - 1) > 1) continue;
      const command = clauseIn(words.slice(start, end), grammar);
      const marker = { kind: command?.kind === 'repeat' ? 'apology' : 'correction' } as const;
      const clause = isCorrection && !(command && isRemark(command)) ? marker : command;
      if (clause) cuts[end] = [...sofar, clause];
    }
  }
  return cuts[words.length];
}

/** Half a square, or a word that only sounds like one, is too easily found in the middle of talk. */
function clauseIn(words: readonly string[], grammar: Grammar): HeardCommand | undefined {
  const fit = fitOf(words, grammar);
  const command = fit && commandIn(fit, grammar);
  if (!fit || !command || command.kind === 'fallback' || command.kind === 'join') return undefined;
  // "Hard luck" names no level.
  if (command.kind === 'set' && fit.sample.tokens.every(isSlot)) return doubted(command);
  const heard = 'heard' in command ? command.heard : undefined;
  if (!heard || heard.kind === 'choice') return command;
  if (heard.kind !== 'square') return undefined;
  return heard.doubt && command.kind === 'fire' ? { ...command, heard: { ...heard, doubt: 'loose' } } : command;
}

function mostTelling(remarks: readonly HeardCommand[]): HeardCommand | undefined {
  const rank = ({ kind }: HeardCommand): number => REMARKS.indexOf(kind);
  const has = (wanted: Clause['kind']): boolean => remarks.some(({ kind }) => kind === wanted);
  return has('yes') && has('no') ? undefined : remarks.toSorted((one, other) => rank(one) - rank(other)).at(-1);
}

/** One command that says both, if there is one. */
function joined(later: HeardCommand | undefined, earlier: HeardCommand): HeardCommand | undefined {
  if (!later || JSON.stringify(later) === JSON.stringify(earlier)) return later;
  if (earlier.kind === 'answer' && !earlier.heard) {
    if (later.kind === 'fire') return { ...earlier, heard: later.heard, mayEcho: true };
    if (later.kind === 'place' && later.heard.kind === 'nothing') return { ...earlier, ship: later.ship };
    if (
      later.kind === 'answer' &&
      (later.result === earlier.result || (earlier.result === 'hit' && later.result === 'sunk'))
    )
      return { ...earlier, ...later };
  }
  const [start, other] = earlier.kind === 'start' ? [earlier, later] : [later, earlier];
  if (start.kind === 'start' && (other.kind === 'set' || other.kind === 'start'))
    return { ...start, settings: { ...start.settings, ...other.settings } };
  return undefined;
}
