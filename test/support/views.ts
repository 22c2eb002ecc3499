import fc from 'fast-check';
import {
  type Battle,
  newBattle,
  otherSeat,
  type Seat,
  shotsBy,
  turnOf,
  winnerOf,
  withShot,
} from '../../src/rules/battle';
import { chartOf, squaresKnownAs } from '../../src/rules/chart';
import { type Fleet, RESULTS } from '../../src/rules/fleet';
import { parseFleet, parseSquare } from '../../src/rules/notation';
import { pick, seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { ALL_SQUARES, sidesOf } from '../../src/rules/square';
import { type View, viewOf } from '../../src/rules/view';

export const FLEETS: readonly [Fleet, Fleet] = [
  parseFleet(CLASSIC, 'B2-E2 H1-H3 B6-B8 E5-F5 J6-J7 E9-F9 A4 J2 H7 I10')!,
  parseFleet(CLASSIC, 'I3-I6 B9-D9 C3-E3 A5-A6 F6-F7 G1-H1 A1 D6 G10 J9')!,
];

/** The first shots of a game between two players who fire at random but follow up a hit. */
export function battleAfter(shots: number, seed: number, fleets = FLEETS): Battle {
  const random = seededRandom(seed);
  let battle = newBattle(CLASSIC, 'hit-again', 0);
  while (battle.shots.length < shots && winnerOf(battle) === undefined) {
    const chart = chartOf(CLASSIC, shotsBy(battle, turnOf(battle)));
    const open = squaresKnownAs(chart, 'unknown');
    const leads = open.filter((square) => sidesOf(square).some((side) => chart.squares[side] === 'hit'));
    battle = withShot(battle, fleets[otherSeat(turnOf(battle))], pick(leads.length > 0 ? leads : open, random));
  }
  return battle;
}

/** A battle from the squares fired at, such as `A1 B1`, by whoever has the turn. */
export function battleOf(squares: string, fleets = FLEETS): Battle {
  return (squares.match(/\S+/g) ?? []).reduce(
    (battle, square) => withShot(battle, fleets[otherSeat(turnOf(battle))], parseSquare(square)!),
    newBattle(CLASSIC, 'hit-again', 0),
  );
}

const MIDDLE = battleOf(
  'E5 C4 C7 G6 D3 E3 F3 E5 E6 C3 G8 F5 A9 H5 D6 B7 D7 F6 F5 J4 F7 J2 G4 I8 A10 A1 C10 F1 I9 D9 I4 I5 H9 C2 D2 D1',
);
const ENDED = battleAfter(Infinity, 3);
const WINNER = winnerOf(ENDED)!;

/** One view of each stage of a game. */
export const VIEWS = {
  placing: viewOf(battleOf(''), [FLEETS[0].slice(0, 4), []], 0),
  early: viewOf(battleOf('E5 C4 C7 G6'), FLEETS, 0),
  middle: viewOf(MIDDLE, FLEETS, 0),
  paper: { ...viewOf(MIDDLE, [[], FLEETS[1]], 0), awaiting: parseSquare('E2') },
  won: viewOf(ENDED, FLEETS, WINNER),
  lost: viewOf(ENDED, FLEETS, otherSeat(WINNER)),
};

/** Any moment of a game, from either side, with the fleet stored or on paper. */
export const anyView = fc
  .record({ shots: fc.nat(140), seed: fc.nat(), seat: fc.constantFrom<Seat>(0, 1), paper: fc.boolean() })
  .map(({ shots, seed, seat, paper }): View => {
    const view = viewOf(battleAfter(shots, seed), FLEETS, seat);
    if (!paper) return view;
    const awaiting = view.winner ? undefined : squaresKnownAs(view.own.chart, 'unknown')[0];
    return { ...view, own: { ...view.own, ships: [] }, awaiting };
  });

/** Waters after answers that no fleet need fit, as a muddled paper player might give. */
export const muddledView = fc
  .array(fc.record({ square: fc.constantFrom(...ALL_SQUARES), result: fc.constantFrom(...RESULTS) }), {
    size: 'medium',
  })
  .map((answers): View => ({ ...VIEWS.paper, own: { chart: chartOf(CLASSIC, answers), ships: [], lastShots: [] } }));
