import { chartOf, squaresKnownAs } from '../rules/chart';
import { type Answer, fleetOn } from '../rules/fleet';
import { formatSquare, parseSquare } from '../rules/notation';
import { CLASSIC } from '../rules/rule-sets';
import { type Run, runBetween, sternOf } from '../rules/ship';
import { ALL_SQUARES, type Square } from '../rules/square';
import type { Side, Waters } from '../rules/view';
import type { Scene } from './marks';

// Cards stay in the Alexa app for years, so v1 addresses must open for ever. docs/boards.md gives the format.

const IMAGE_SIZES = ['small', 'large'] as const;
export type ImageSize = (typeof IMAGE_SIZES)[number];

export interface ImageAddress {
  readonly scene: Scene;
  readonly size: ImageSize;
}

/** Above anything that `imagePath` can write. */
const LONGEST_PATH = 800;
/** Added to the square of the hit that completes a wreck. */
const SINKING = 128;
const ENDINGS: Readonly<Record<Side, string>> = { you: 'won', opponent: 'lost' };

/** The address of a picture, relative to the image function. It holds the whole scene, so nothing is stored. */
export function imagePath({ own, target, winner, awaiting }: Scene, size: ImageSize): string {
  const state = winner ? ENDINGS[winner] : awaiting === undefined ? 'play' : formatSquare(awaiting);
  return `v1/${formatWaters(own)}/${formatWaters(target)}/${state}-${size}.png`;
}

/** Reads exactly what `imagePath` writes, and nothing else. */
export function parseImagePath(path: string): ImageAddress | undefined {
  if (path.length > LONGEST_PATH) return undefined;
  const [, ownText = '', targetText = '', name = ''] = path.split('/');
  const [state = '', sizeText] = name.split(/[-.]/);
  const [own, target] = [parseWaters(ownText), parseWaters(targetText)];
  const size = IMAGE_SIZES.find((known) => known === sizeText);
  if (!own || !target || !size) return undefined;
  const winner = (['you', 'opponent'] as const).find((side) => ENDINGS[side] === state);
  const scene = { rules: CLASSIC, own, target, winner, awaiting: parseSquare(state) };
  return imagePath(scene, size) === path ? { scene, size } : undefined;
}

function formatWaters({ chart, ships, lastShots }: Waters): string {
  const misses = new Uint8Array(Math.ceil(ALL_SQUARES.length / 8));
  for (const square of squaresKnownAs(chart, 'miss')) misses[square >> 3] = (misses[square >> 3] ?? 0) | bitOf(square);
  const wrecks = chart.wrecks.flatMap(({ squares: wreck }) =>
    wreck.map((deck) => deck + (deck === sternOf(wreck) ? SINKING : 0)),
  );
  // Sorted, because the order of a fleet could tell how it was placed.
  const ends = ships
    .map(({ squares }) => squares)
    .toSorted((one, other) => one[0] - other[0])
    .flatMap((ship) => [ship[0], sternOf(ship)]);
  const latest = ALL_SQUARES.filter((square) => lastShots.includes(square));
  return [misses, [...wrecks, ...squaresKnownAs(chart, 'hit')], ends, latest]
    .map((bytes) => Buffer.from(bytes).toString('base64url'))
    .join('.');
}

/** Skips what it cannot read; the caller finds that out by writing the address again. */
function parseWaters(text: string): Waters | undefined {
  const [misses = [], hits = [], ends = [], latest = []] = text
    .split('.')
    .map((field) => [...Buffer.from(field, 'base64url')]);
  const chart = chartOf(CLASSIC, [
    ...ALL_SQUARES.filter((square) => (misses[square >> 3] ?? 0) & bitOf(square)).map((square): Answer => ({
      square,
      result: 'miss',
    })),
    ...hits.flatMap((byte): Answer[] => {
      const square = ALL_SQUARES[byte % SINKING];
      return square === undefined ? [] : [{ square, result: byte < SINKING ? 'hit' : 'sunk' }];
    }),
  ]);
  const ships = fleetOn(CLASSIC, shipsBetween(squaresIn(ends)));
  return ships ? { chart, ships, lastShots: squaresIn(latest) } : undefined;
}

function shipsBetween(ends: readonly Square[]): readonly Run[] {
  return ends.flatMap((bow, index) => {
    const stern = index % 2 === 0 ? ends[index + 1] : undefined;
    const ship = stern === undefined ? undefined : runBetween(bow, stern);
    return ship ? [ship] : [];
  });
}

function squaresIn(bytes: readonly number[]): readonly Square[] {
  return bytes.flatMap((byte) => ALL_SQUARES[byte] ?? []);
}

function bitOf(square: Square): number {
  return 1 << (square % 8);
}
