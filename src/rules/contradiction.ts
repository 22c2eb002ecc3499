import { type Chart, chartOf, runThrough, squaresKnownAs } from './chart';
import { fitShips, openBerths } from './fit';
import type { Answer } from './fleet';
import { haloOf, type ShipSize, sizeOf } from './ship';
import { cornersOf, sidesOf, type Square } from './square';

/** Why no legal fleet could give some answers. `squares` are the other answers that the newest one conflicts with. */
export type Contradiction = {
  readonly squares: readonly Square[];
  /** Misses that would make room, had they been hits. */
  readonly suspects?: readonly Square[];
} & (
  | { readonly kind: 'touching' | 'too-long' | 'must-sink' | 'stranded' }
  | { readonly kind: 'surplus'; readonly size: ShipSize }
  | { readonly kind: 'no-room'; readonly size?: ShipSize }
);

const MAX_SUSPECTS = 3;
const STEPS_PER_SUSPECT = 40;

/** Never accuses wrongly: when the bounded search cannot decide, the answers stand. */
export function contradictionIn(answers: readonly Answer[], newest: Square): Contradiction | undefined {
  const found = firstBadStrike(answers) ?? unfitting(answers, newest);
  return found && { ...found, squares: found.squares.filter((square) => square !== newest) };
}

function firstBadStrike(answers: readonly Answer[]): Contradiction | undefined {
  const strikes = answers.filter((answer) => answer.result !== 'miss');
  for (const [index, strike] of strikes.entries()) {
    const found = badStrike(chartOf(strikes.slice(0, index)), strike);
    if (found) return found;
  }
  return undefined;
}

function badStrike(chart: Chart, { square, result }: Answer): Contradiction | undefined {
  const touched =
    haloOf([square]).find((other) => chart.squares[other] === 'wreck') ??
    cornersOf(square).find((other) => chart.squares[other] === 'hit');
  if (touched !== undefined) return { kind: 'touching', squares: [touched, square] };
  const run = runThrough(chart.squares, square);
  const size = sizeOf(run);
  if (size === undefined || (size === 4 && result === 'hit')) return { kind: 'too-long', squares: run };
  if (result === 'hit' || chart.afloat.includes(size)) return undefined;
  const sisters = chart.wrecks.filter((wreck) => wreck.length === size).map((wreck) => wreck[0]);
  return { kind: 'surplus', size, squares: [...sisters, square] };
}

function unfitting(answers: readonly Answer[], newest: Square): Contradiction | undefined {
  const chart = chartOf(answers);
  const berths = openBerths(chart);
  const stranded = squaresKnownAs(chart, 'hit').find((hit) => !berths.some(({ ship }) => ship.includes(hit)));
  if (stranded !== undefined) {
    const run = runThrough(chart.squares, stranded);
    const beside = answers.filter(({ square }) => run.flatMap(sidesOf).includes(square));
    return {
      kind: run.includes(newest) ? 'must-sink' : 'stranded',
      squares: run,
      suspects: suspects(answers, beside, newest),
    };
  }
  if (fitShips(chart).kind !== 'none') return undefined;
  const size = chart.afloat.find((afloat) => !berths.some(({ ship }) => ship.length === afloat));
  return { kind: 'no-room', size, squares: [], suspects: suspects(answers, answers, newest) };
}

/** The latest of the candidates that are misses, and without which a fleet fits. */
function suspects(answers: readonly Answer[], candidates: readonly Answer[], newest: Square): readonly Square[] {
  const found: Square[] = [];
  for (const miss of candidates.toReversed()) {
    if (miss.result !== 'miss' || miss.square === newest || found.length === MAX_SUSPECTS) continue;
    const chart = chartOf(answers.filter((answer) => answer !== miss));
    if (fitShips(chart, { steps: STEPS_PER_SUSPECT }).kind === 'fits') found.push(miss.square);
  }
  return found;
}
