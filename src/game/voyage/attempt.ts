import { newBattle } from '../../rules/battle';
import { type Chart, chartOf, squaresKnownAs, woundAt } from '../../rules/chart';
import { openBerths } from '../../rules/fit';
import { type Answer, answerTo, type Fleet, isLegal } from '../../rules/fleet';
import { parseFleet, parseSquare } from '../../rules/notation';
import { pick, type Random, randomDigits } from '../../rules/random';
import type { Span } from '../../rules/regions';
import { type Rules, squaresOf } from '../../rules/rule-sets';
import { type Run, runBetween, shipAt, type ShipKind, type ShipType, sternOf } from '../../rules/ship';
import { columnOf, MAX_SIZE, rowOf, type Square } from '../../rules/square';
import { type AimingMission, MISSIONS } from './missions';
import { type MissionAttempt, type MissionId, REFLECTIONS } from './progress';

/** A mission's position, as it is told. */
export interface MissionPosition {
  readonly waters: readonly Span[];
  readonly afloat: readonly ShipType[];
  /** Those that lie in the waters. */
  readonly wrecks: readonly Span[];
  readonly hits: readonly { readonly squares: readonly Square[]; readonly ship?: ShipKind }[];
}

/** A position with a few ships afloat needs a few dozen. */
const MOST_DRAWS = 10_000;

/** The position is reflected at random, and its fleet drawn afresh, so neither can be learnt by heart. */
export function newAttempt(mission: MissionId, random: Random): MissionAttempt {
  const data = MISSIONS[mission];
  const reflection = Math.floor(random() * REFLECTIONS);
  const { given, wrecks } = 'waters' in data ? laidOut(data, reflection) : { given: [], wrecks: undefined };
  return {
    id: randomDigits(8, 36, random),
    revision: 0,
    mission,
    reflection,
    battle: { ...newBattle(data.rules, data.rules.turns, 0), shots: given.map((answer) => ({ ...answer, by: 0 })) },
    given: given.length,
    fleet: wrecks ? fleetThatFits(chartOf(data.rules, given), wrecks, random) : [],
    isOver: false,
  };
}

/** Undefined for a mission about placing. The hits and the ships afloat are as they stand now. */
export function positionIn({ mission, reflection, battle }: MissionAttempt): MissionPosition | undefined {
  const data = MISSIONS[mission];
  if (!('waters' in data)) return undefined;
  const { waters, wrecks } = laidOut(data, reflection);
  const chart = chartOf(data.rules, battle.shots);
  const wounds = battle.shots
    .filter(({ square }) => chart.squares[square] === 'hit' && woundAt(chart, square)[0] === square)
    .map(({ square }) => ({ squares: woundAt(chart, square), ship: chart.named.get(square) }));
  return {
    waters,
    hits: wounds,
    afloat: chart.afloat,
    wrecks: wrecks.flatMap(({ squares }) =>
      isIn(waters, squares[0]) ? [[squares[0], sternOf(squares)] as const] : [],
    ),
  };
}

/** Reads a mission's position, and writes it as the answers that would have led there. */
function laidOut(
  mission: AimingMission,
  reflection: number,
): Pick<MissionPosition, 'waters'> & { readonly wrecks: Fleet; readonly given: readonly Answer[] } {
  const { rules } = mission;
  const reflect = (square: Square): Square => reflected(rules, square, reflection);
  const squaresIn = (text: string): readonly Square[] =>
    text.split(/[ -]/).map((name) => reflect(parseSquare(name) ?? invalid(name)));
  const waters = mission.waters.split(' ').map((corners) => rectangleAround(squaresIn(corners)));
  const hits = (mission.hits ?? []).map(([names, ship]) => ({ squares: squaresIn(names).toSorted(inOrder), ship }));
  const wrecks = (parseFleet(rules, mission.wrecks) ?? invalid(mission.wrecks)).map(({ kind, squares }) => ({
    kind,
    squares: runBetween(reflect(squares[0]), reflect(sternOf(squares))) as Run,
  }));

  const given: Answer[] = [];
  for (const square of squaresOf(rules))
    if (shipAt(wrecks, square) ?? !isIn(waters, square)) given.push(answerTo(rules, wrecks, given, square));
  for (const { squares, ship } of hits)
    given.push(...squares.map((square): Answer => ({ square, result: 'hit', ...(ship && { ship }) })));
  return { waters: waters.toSorted(([one], [other]) => one - other), wrecks, given };
}

/** Any conflict redraws every ship, so each fleet that fits is equally likely. */
function fleetThatFits(chart: Chart, wrecks: Fleet, random: Random): Fleet {
  const berths = openBerths(chart);
  const choices = chart.afloat.map(({ kind }) => berths.filter(({ ship }) => ship.kind === kind));
  const hits = squaresKnownAs(chart, 'hit');
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const ships = choices.map((ofKind) => pick(ofKind, random).ship);
    if (hits.every((hit) => shipAt(ships, hit)) && isLegal(chart.rules, ships)) return [...wrecks, ...ships];
  }
  throw new RangeError("Found no fleet that fits the mission's position");
}

/** The bits of `reflection` flip the columns, flip the rows, and swap the two. */
function reflected({ size }: Rules, square: Square, reflection: number): Square {
  const column = reflection & 1 ? size - 1 - columnOf(square) : columnOf(square);
  const row = reflection & 2 ? size - 1 - rowOf(square) : rowOf(square);
  return (reflection & 4 ? column * MAX_SIZE + row : row * MAX_SIZE + column) as Square;
}

function rectangleAround(squares: readonly Square[]): Span {
  const corner = (extreme: typeof Math.min): Square =>
    (extreme(...squares.map(rowOf)) * MAX_SIZE + extreme(...squares.map(columnOf))) as Square;
  return [corner(Math.min), corner(Math.max)];
}

function isIn(waters: readonly Span[], square: Square): boolean {
  return waters.some(([from, to]) =>
    [rowOf, columnOf].every((lineOf) => lineOf(from) <= lineOf(square) && lineOf(square) <= lineOf(to)),
  );
}

function inOrder(one: Square, other: Square): number {
  return one - other;
}

function invalid(notation: string): never {
  throw new RangeError(`A mission's position has "${notation}", which is not valid`);
}
