import { type Result, RESULTS } from '../../rules/fleet';
import type { Rules } from '../../rules/rule-sets';
import type { ShipKind } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { readShot } from '../protocol/answers';
import { Fault } from '../protocol/fault';

const RESULT_WORDS: Readonly<Record<Result, readonly string[]>> = {
  miss: ['miss', 'm', 'missed', 'water'],
  hit: ['hit', 'h'],
  sunk: ['sunk', 's', 'sank', 'sink', 'hit and sunk', 'hit sunk', 'kill', 'killed'],
};

const FILLERS = ['', 'a', 'my', 'the', 'was'];

/** The parts of `b4 hit cruiser`, any of which may be left out. */
export interface TypedShot {
  readonly square?: Square;
  readonly result?: Result;
  readonly ship?: ShipKind;
}

/** What a person typed, in lower case and without stray punctuation or spaces. */
export function wordsOf(line: string): string {
  return (
    line
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');
}

export function looksLikeFleet(words: string): boolean {
  return (words.match(/\b[a-z] ?\d+\b/g) ?? []).length > 2;
}

/** Nothing, unless every word is understood. */
export function typedShotIn(rules: Rules, words: string): TypedShot | undefined {
  const [, place, rest = ''] = /^([a-z] ?\d+\b)?(.*)$/.exec(words.replace('patrol boat', 'destroyer')) ?? [];
  const square = place === undefined ? undefined : readShot(rules, place);
  const others = rest.split(' ').filter((word) => !FILLERS.includes(word));
  const ship = rules.fleet.find(({ kind }) => others.includes(kind))?.kind;
  const said = others.filter((word) => word !== ship).join(' ');
  const result = RESULTS.find((known) => RESULT_WORDS[known].includes(said));
  if (square instanceof Fault || (said && !result) || (ship && result === 'miss')) return undefined;
  return { square, result, ship: rules.namesHits ? ship : undefined };
}
