import { type Answer, sizesMissing } from './fleet';
import { haloOf, type Ship, type ShipSize } from './ship';
import { cornersOf, sidesOf, type Square, SQUARES } from './square';

/** `clear` was never shot, but ships cannot touch: it is beside a wreck or at the corner of a hit. */
export type Knowledge = 'unknown' | 'miss' | 'hit' | 'wreck' | 'clear';

/** All that a shooter may know of the other fleet. */
export interface Chart {
  /** Indexed by square. */
  readonly squares: readonly Knowledge[];
  /** In the order they sank. */
  readonly wrecks: readonly Ship[];
  /** Longest first. */
  readonly afloat: readonly ShipSize[];
}

/** Charts any answers, even ones that no fleet could give. A repeated square adds nothing. */
export function chartOf(answers: readonly Answer[]): Chart {
  const squares = SQUARES.map((): Knowledge => 'unknown');
  const wrecks: Ship[] = [];
  for (const { square, result } of answers) {
    if (squares[square] !== 'unknown') continue;
    squares[square] = result === 'miss' ? 'miss' : 'hit';
    if (result !== 'sunk') continue;
    const wreck = runThrough(squares, square);
    for (const deck of wreck) squares[deck] = 'wreck';
    wrecks.push(wreck);
  }
  const hits = SQUARES.filter((square) => squares[square] === 'hit');
  for (const square of [...wrecks.flatMap(haloOf), ...hits.flatMap(cornersOf)]) {
    if (squares[square] === 'unknown') squares[square] = 'clear';
  }
  return { squares, wrecks, afloat: sizesMissing(wrecks) };
}

/** A square together with the open hits that join it edge to edge. */
export function runThrough(squares: readonly Knowledge[], start: Square): Ship {
  const run: [Square, ...Square[]] = [start];
  for (const square of run)
    run.push(...sidesOf(square).filter((side) => squares[side] === 'hit' && !run.includes(side)));
  return run.sort((one, other) => one - other);
}

export function squaresKnownAs(chart: Chart, knowledge: Knowledge): readonly Square[] {
  return SQUARES.filter((square) => chart.squares[square] === knowledge);
}
