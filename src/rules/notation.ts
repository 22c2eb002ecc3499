import type { Fleet } from './fleet';
import { type Ship, shipBetween, sternOf } from './ship';
import { columnOf, rowOf, type Square, squareAt } from './square';

export const COLUMN_LETTERS = 'ABCDEFGHIJ';

export function formatSquare(square: Square): string {
  return `${COLUMN_LETTERS.charAt(columnOf(square))}${rowOf(square) + 1}`;
}

/** Reads `B4`, in either letter case. */
export function parseSquare(text: string): Square | undefined {
  if (!/^[a-j]([1-9]|10)$/i.test(text)) return undefined;
  return squareAt(COLUMN_LETTERS.indexOf(text.charAt(0).toUpperCase()), Number(text.slice(1)) - 1);
}

export function formatShip(ship: Ship): string {
  return ship.length === 1 ? formatSquare(ship[0]) : `${formatSquare(ship[0])}-${formatSquare(sternOf(ship))}`;
}

/** Reads `A1-A4`, with its ends in either order, or a lone `J10`. */
export function parseShip(text: string): Ship | undefined {
  const ends = text.split('-').map(parseSquare);
  const [bow, stern] = [ends[0], ends.at(-1)];
  return ends.length > 2 || bow === undefined || stern === undefined ? undefined : shipBetween(bow, stern);
}

export function formatFleet(fleet: Fleet): string {
  return fleet.map(formatShip).join(' ');
}

/** Reads ships separated by white space. It does not check that they make a legal fleet. */
export function parseShips(text: string): readonly Ship[] | undefined {
  const ships = (text.match(/\S+/g) ?? []).map(parseShip);
  return ships.every((ship) => ship !== undefined) ? ships : undefined;
}
