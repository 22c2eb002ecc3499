import { type Fleet, fleetOn } from './fleet';
import type { Rules } from './rule-sets';
import { type Run, runBetween, type Ship, sternOf } from './ship';
import { ALL_SQUARES, columnOf, rowOf, type Square } from './square';

export const COLUMN_LETTERS = 'ABCDEFGHIJ';

export function formatSquare(square: Square): string {
  return `${COLUMN_LETTERS.charAt(columnOf(square))}${rowOf(square) + 1}`;
}

const SQUARES_BY_NAME = new Map(ALL_SQUARES.map((square) => [formatSquare(square), square]));

/** Reads `B4`, in either letter case. */
export function parseSquare(text: string): Square | undefined {
  return SQUARES_BY_NAME.get(text) ?? SQUARES_BY_NAME.get(text.toUpperCase());
}

export function formatShip({ squares }: Pick<Ship, 'squares'>): string {
  const bow = formatSquare(squares[0]);
  return squares.length === 1 ? bow : `${bow}-${formatSquare(sternOf(squares))}`;
}

/** Reads `A1-A4`, with its ends in either order, or a lone `J10`. */
export function parseRun(text: string): Run | undefined {
  const ends = text.split('-').map(parseSquare);
  const [bow, stern] = [ends[0], ends.at(-1)];
  return ends.length > 2 || bow === undefined || stern === undefined ? undefined : runBetween(bow, stern);
}

export function formatFleet(fleet: Fleet): string {
  return fleet.map(formatShip).join(' ');
}

/** Reads ships separated by white space, if they are legally placed. */
export function parseFleet(rules: Rules, text: string): Fleet | undefined {
  const runs = (text.match(/\S+/g) ?? []).map(parseRun);
  return runs.every((run) => run !== undefined) ? fleetOn(rules, runs) : undefined;
}
