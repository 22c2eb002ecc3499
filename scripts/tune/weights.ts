import { evaluate, bestShot } from '../../src/bots/admiral/admiral';
import { type Odds, submarinesIn } from '../../src/bots/admiral/evaluation';
import { uniformFleet } from '../../src/bots/placing';
import type { Tuning, Weights } from '../../src/bots/tuning';
import { type Chart, squaresKnownAs } from '../../src/rules/chart';
import type { Fleet } from '../../src/rules/fleet';
import type { Random } from '../../src/rules/random';
import { type Rules, typesOf } from '../../src/rules/rule-sets';
import { countOf, shipAt } from '../../src/rules/ship';
import type { Square } from '../../src/rules/square';
import { shotsToSink } from '../../test/support/shooting';

// Tunes Admiral's weights by natural policy gradient. She plays with exploring shots, each square as likely as e^score.
// The misses still to come after a shot are then regressed on how that shot's terms differed from her average choice,
// and the coefficients are the direction in which the weights do worse. Two more groups of columns only remove noise:
// a baseline from the chart before the shot, and the luck of the shots from then on.

interface Choice {
  readonly difference: readonly number[];
  readonly baseline: readonly number[];
  readonly luck: readonly number[];
  readonly missesBefore: number;
}

export interface Schedule {
  readonly rounds: number;
  readonly games: number;
  /** The first round's step. Later ones shrink towards nothing, so that the noise averages out. */
  readonly step: number;
}

/** Yields the weights after each round, and the mean shots of that round's exploring games. */
export function* tuneWeights(rules: Rules, start: Tuning, { rounds, games, step }: Schedule, random: Random) {
  let { weights } = start;
  for (let round = 0; round < rounds; round++) {
    const regression = new Regression();
    let shots = 0;
    for (let game = 0; game < games; game++) {
      shots += explore(rules, { ...start, weights }, uniformFleet(rules, random), regression, random);
    }
    const slopes = regression.solve();
    const stride = step * (1 - round / rounds);
    weights = mapWeights(weights, (weight) => weight - stride * (slopes.shift() ?? 0));
    yield { weights, shots: shots / games };
  }
}

export function mapWeights(weights: Weights, change: (weight: number) => number): Weights {
  return Object.fromEntries(Object.entries(weights).map(([name, row]) => [name, row.map(change)]));
}

/** Plays one game into the regression, and gives its length. */
function explore(rules: Rules, tuning: Tuning, fleet: Fleet, regression: Regression, random: Random): number {
  const choices: Choice[] = [];
  let misses = 0;
  function aim(chart: Chart): Square {
    const evaluation = evaluate(chart, tuning);
    const { scores, basis } = evaluation;
    let shot = bestShot(evaluation, random);
    if (basis) {
      const options = softmax(scores);
      let drawn = random();
      shot = options.find(({ share }) => (drawn -= share) < 0)?.square ?? shot;
      const difference = [...basis.termsAt(shot)];
      for (const { square, share } of options) {
        basis.termsAt(square).forEach((term, index) => (difference[index]! -= share * term));
      }
      choices.push({ difference, ...noiseOf(chart, basis.odds, shot, fleet), missesBefore: misses });
    }
    if (!shipAt(fleet, shot)) misses++;
    return shot;
  }
  const shots = shotsToSink(rules, { aim }, fleet, random);
  let luckAhead: readonly number[] = [];
  for (const { difference, baseline, luck, missesBefore } of choices.reverse()) {
    luckAhead = luck.map((now, index) => now + (luckAhead[index] ?? 0));
    regression.add([...difference, ...baseline, ...luckAhead], misses - missesBefore);
  }
  return shots;
}

function softmax(scores: ReadonlyMap<Square, number>): readonly { square: Square; share: number }[] {
  const best = Math.max(...scores.values());
  const likely = [...scores].filter(([, score]) => score > best - 7);
  const total = sum(likely.map(([, score]) => Math.exp(score - best)));
  return likely.map(([square, score]) => ({ square, share: Math.exp(score - best) / total }));
}

/** Rough guesses serve: a poor one only leaves more noise. Luck is a result less its chance, so it averages 0. */
function noiseOf(chart: Chart, odds: readonly Odds[], shot: Square, fleet: Fleet): Pick<Choice, 'baseline' | 'luck'> {
  const woundedKinds = new Set(chart.named.values());
  const kinds = typesOf(chart.afloat).map(({ kind, length }) => {
    const berths = odds.filter(({ ship }) => ship.kind === kind);
    const chance = sum(berths.map((berth) => (berth.ship.squares.includes(shot) ? berth.chance : 0)));
    const surprise = Number(shipAt(fleet, shot)?.kind === kind) - chance;
    // About how many shots would cover all its berths.
    const span = 1 + berths.length / Math.min(length ** 2, 4.5);
    return {
      kind,
      length,
      chance,
      surprise,
      span,
      entropy: Math.log(berths.length),
      ships: countOf(chart.afloat, kind),
    };
  });
  const wounded = kinds.filter(({ kind }) => woundedKinds.has(kind));
  const unfound = kinds.filter(({ kind }) => !woundedKinds.has(kind));
  const spans = unfound.flatMap(({ span, ships }) => Array<number>(ships).fill(span));
  const search = longestOf(spans);
  const saving = (span: number): number => search - longestOf(spans.toSpliced(spans.indexOf(span), 1));
  const unknown = squaresKnownAs(chart, 'unknown').length;
  const [ships, submarines] = [spans.length, submarinesIn(chart.afloat)];
  const entropy = sum(wounded.map((ship) => ship.entropy));
  const luckOf = (among: typeof kinds, stake: (ship: (typeof kinds)[number]) => number): number =>
    sum(among.map((ship) => ship.surprise * stake(ship)));
  return {
    baseline: [1, search, search ** 2 / 30, search * ships, ships, submarines, unknown, unknown * ships, entropy],
    luck: [
      luckOf(unfound, () => 1),
      luckOf(unfound, ({ span }) => saving(span)),
      luckOf(unfound, ({ length }) => length),
      luckOf(unfound, () => unknown / 10),
      luckOf(wounded, () => 1),
      luckOf(wounded, ({ chance }) => chance),
    ],
  };
}

/** The mean of the longest of several waits, each uniform from 0 to its span. */
function longestOf(spans: readonly number[]): number {
  const [slices, longest] = [12, Math.max(0, ...spans)];
  let mean = 0;
  for (let slice = 0.5; slice < slices; slice++) {
    const allOver = spans.reduce((all, span) => all * Math.min(1, (slice * longest) / slices / span), 1);
    mean += ((1 - allOver) * longest) / slices;
  }
  return mean;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Least squares, with a ridge in proportion to each column's size, because the measures overlap. */
class Regression {
  private static readonly RIDGE = 1e-3;
  /** The normal equations, with their right side as a last column. */
  private rows: Float64Array[] = [];

  add(inputs: readonly number[], output: number): void {
    const all = [...inputs, output];
    inputs.forEach((input, index) => {
      const row = (this.rows[index] ??= new Float64Array(all.length));
      if (input !== 0) for (let column = 0; column < all.length; column++) row[column]! += input * all[column]!;
    });
  }

  solve(): number[] {
    const rows = this.rows.map((row, index) => row.with(index, row[index]! * (1 + Regression.RIDGE) + 1e-9));
    rows.forEach((pivot, index) => {
      for (const row of rows) {
        const factor = row === pivot ? 0 : row[index]! / pivot[index]!;
        pivot.forEach((value, column) => (row[column]! -= factor * value));
      }
    });
    return rows.map((row, index) => row.at(-1)! / row[index]!);
  }
}
