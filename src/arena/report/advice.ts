// What the author of a failing bot is told.
import type { Rules } from '../../rules/rule-sets';
import { cornersInWords } from '../protocol/answers';
import type { FaultCause, FaultReason, FaultSummary } from '../protocol/fault';
import { counted, TRANSCRIPT_KEY } from './wording';

/** The rule behind each fault, for somebody who has not read the protocol. */
const RULE_BROKEN: Readonly<Record<FaultReason | FaultCause, (rules: Rules) => string>> = {
  crash: () => 'A bot must start, and then keep reading lines until its input ends: one run of it plays many games.',
  'time-out': () =>
    'A bot must answer "name", "place" and "shoot" in time, with one line each. Look for an endless loop, for a ' +
    'question that it does not answer, or for output that it does not flush.',
  flood: () => 'A bot must print only when it is asked. Look for a loop that prints without reading a line first.',
  'illegal fleet': (rules) =>
    `A bot answers "place" with its whole fleet on one line, each ship by its two ends, as in "A1-A3 C1-D1". The ` +
    `lengths are ${rules.fleet.map(({ length }) => length).join(', ')}. Ships are straight, lie within ` +
    `${cornersInWords(rules)}, and ${rules.touching ? 'may touch but not overlap' : 'never touch, even at a corner'}.`,
  'bad coordinates': (rules) =>
    `A bot answers "shoot" with one square from ${cornersInWords(rules)}, as in "B4". The letter comes first, and ` +
    'rows count from 1.',
  'stray line': () =>
    'The referee takes every line on standard output as an answer. Print exactly one line for each "name", "place" ' +
    'and "shoot", and none at any other time. Greetings and notes to yourself go to standard error.',
  'unsent answer': () =>
    'The referee sees an answer only once it ends in a newline and has been flushed. Most languages hold output ' +
    'back until then: use fflush(stdout), std::endl, flush=True or the like. If the bot does flush, it was ' +
    'only too slow.',
  'unknown rules': ({ name }) =>
    `Under the ${name} rules the fleet is different, and the referee's first line says so. The starter bots show ` +
    'how to follow it.',
};

/** The detail of a fault with a known cause says what to do already. */
const FIXES: Readonly<Record<FaultReason, string>> = {
  crash: 'Fix that error.',
  'time-out': 'Answer "name", "place" and "shoot" at once, with one line each.',
  flood: 'Print only when asked.',
  'illegal fleet': 'Answer "place" with a whole legal fleet on one line.',
  'bad coordinates': 'Answer "shoot" with one square, such as B4.',
};

export function ruleBrokenBy({ reason, cause }: FaultSummary, rules: Rules): string {
  return RULE_BROKEN[cause ?? reason](rules);
}

export function fixFor({ reason, cause, detail }: FaultSummary): string {
  if (detail.startsWith('exited with status 0')) return 'Keep reading lines until the input ends.';
  return cause ? '' : FIXES[reason];
}

/** The end of a game's lines. */
export function excerptOf(transcript: readonly string[], mostLines: number): string {
  const hidden = transcript.length - mostLines;
  const lines = [...(hidden > 0 ? [`… ${counted(hidden, 'earlier line')}`] : []), ...transcript.slice(-mostLines)];
  return [`The lines (${TRANSCRIPT_KEY}):`, ...lines.map((line) => `  ${line}`)].join('\n');
}
