import { haloOf } from '../../rules/berth';
import { type Chart, squaresKnownAs, woundAt } from '../../rules/chart';
import { openBerths } from '../../rules/fit';
import type { Answer } from '../../rules/fleet';
import type { Rules } from '../../rules/rule-sets';
import type { Run, Ship } from '../../rules/ship';
import { columnOf, cornersOf, type Direction, rowOf, sidesOf, type Square, step } from '../../rules/square';

// The ideas that missions teach. Each judges a choice by what the player knew, so luck plays no part.

/** The squares that follow an idea, given the player's shots so far. If there are none, the idea does not apply. */
type AimingIdea = (chart: Chart, shots: readonly Answer[]) => readonly Square[];

/** A square with this share of the most ways counts as a best one, because people count in their heads. */
const NEARLY_MOST = 0.75;

const AXES = [
  ['left', 'right'],
  ['up', 'down'],
] as const;

export const AIMING_IDEAS = {
  'beside-hit': (chart) => openWhere(chart, (square) => sidesOf(square).some((side) => chart.squares[side] === 'hit')),

  'clear-of-wrecks': ({ rules, squares, wrecks }) => {
    const halo = wrecks.flatMap((wreck) => haloOf(rules, wreck.squares));
    const unshot = squares.flatMap((known, square) => (['unknown', 'clear'].includes(known) ? (square as Square) : []));
    return unshot.filter((square) => !halo.includes(square));
  },

  'in-line': (chart) => {
    const wounds = woundsOn(chart);
    if (wounds.every((wound) => wound.length === 1)) return [];
    const isInLine = (square: Square, wound: Run): boolean =>
      [rowOf, columnOf].some((lineOf) => wound.every((hit) => lineOf(hit) === lineOf(square)));
    return openWhere(chart, (square) => wounds.some((wound) => isInLine(square, wound)));
  },

  'room-for-a-ship': whileHunting((chart) => coveredBy(chart, shipsThatFit(chart))),

  'away-from-misses': whileHunting((chart, shots) => {
    const beside = shots.flatMap(({ square, result }) => (result === 'miss' ? sidesOf(square) : []));
    return unlessHopeless(
      chart,
      openWhere(chart, (square) => !beside.includes(square)),
    );
  }),

  'way-that-fits': (chart) => coveredBy(chart, woundedShips(chart)),

  'one-colour': whileHunting((chart, shots) => {
    // Each hunt may choose its own colour.
    const first = shots[shots.findLastIndex(({ result }) => result === 'sunk') + 1];
    const colourOf = (square: Square): number => (rowOf(square) + columnOf(square)) % 2;
    return first ? openWhere(chart, (square) => colourOf(square) === colourOf(first.square)) : [];
  }),

  'room-for-longest': whileHunting((chart) =>
    coveredBy(
      chart,
      shipsThatFit(chart).filter(({ squares }) => squares.length === chart.afloat[0]?.length),
    ),
  ),

  // A gap of n squares takes n / length shots to search, rounded down. A good shot leaves one fewer to make.
  'full-stride': whileHunting((chart) => {
    const length = chart.afloat.at(-1)?.length ?? 1;
    return openWhere(chart, (square) =>
      AXES.some((axis) => axis.reduce((spare, way) => spare + (roomFrom(chart, square, way) % length), 1) >= length),
    );
  }),

  'most-ways': whileHunting((chart) => {
    const ships = shipsThatFit(chart);
    const most = Math.max(...squaresKnownAs(chart, 'unknown').map((square) => waysAcross(ships, square)));
    return openWhere(chart, (square) => waysAcross(ships, square) >= NEARLY_MOST * most);
  }),
} satisfies Record<string, AimingIdea>;

/** Whether a ship follows an idea, given those that were placed before it. */
export const PLACING_IDEAS = {
  'ships-apart': ({ squares }, earlier) => {
    const around = squares.flatMap((square) => [...sidesOf(square), ...cornersOf(square)]);
    return !earlier.some((ship) => ship.squares.some((square) => around.includes(square)));
  },

  'along-the-edge': ({ squares }, _, { size }) =>
    squares.length === 1 ||
    [rowOf, columnOf].some((lineOf) => [0, size - 1].some((edge) => squares.every((part) => lineOf(part) === edge))),
} satisfies Record<string, (ship: Ship, earlier: readonly Ship[], rules: Rules) => boolean>;

function whileHunting(idea: AimingIdea): AimingIdea {
  return (chart, shots) => (chart.squares.includes('hit') ? [] : idea(chart, shots));
}

/** No idea asks for a shot where no ship can be. */
function unlessHopeless(chart: Chart, squares: readonly Square[]): readonly Square[] {
  return coveredBy(chart, shipsThatFit(chart)).some((square) => squares.includes(square)) ? squares : [];
}

function openWhere(chart: Chart, test: (square: Square) => boolean): readonly Square[] {
  return squaresKnownAs(chart, 'unknown').filter(test);
}

function woundsOn(chart: Chart): readonly Run[] {
  return squaresKnownAs(chart, 'hit')
    .map((hit) => ({ hit, wound: woundAt(chart, hit) }))
    .flatMap(({ hit, wound }) => (wound[0] === hit ? [wound] : []));
}

/** Each way that a ship afloat could lie. */
function shipsThatFit(chart: Chart): readonly Ship[] {
  return openBerths(chart).map(({ ship }) => ship);
}

function woundedShips(chart: Chart): readonly Ship[] {
  return shipsThatFit(chart).filter(({ squares }) => squares.some((square) => chart.squares[square] === 'hit'));
}

function waysAcross(ships: readonly Ship[], square: Square): number {
  return ships.filter(({ squares }) => squares.includes(square)).length;
}

function coveredBy(chart: Chart, ships: readonly Ship[]): readonly Square[] {
  return openWhere(chart, (square) => waysAcross(ships, square) > 0);
}

/** The open squares in an unbroken line beyond a square. */
function roomFrom(chart: Chart, from: Square, way: Direction): number {
  const next = step(from, way, 1);
  return next !== undefined && chart.squares[next] === 'unknown' ? 1 + roomFrom(chart, next, way) : 0;
}
