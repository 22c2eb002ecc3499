import type { BattleStatement } from '../../dialog/reply/statement';
import type { Outcome } from '../../game/news';
import type { Bare } from '../../hearing/command';
import type { Answer } from '../../rules/fleet';
import type { ShipKind } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { otherTeam, type Team } from '../../rules/view';
import type { SpeechContext } from '../wording';
import {
  asParty,
  countByKind,
  type Party,
  partyOf,
  type Sentences,
  type ShipCount,
  type ShipNoun,
  type Splits,
  watersOf,
} from './parts';

/** One thing that a run of shots did. `by` fired them, at the fleet of `at`. */
export type ShotGroup = { readonly by: Party; readonly at: Party } & (
  | { readonly kind: 'missed' | 'hit' | 'salvo-hit'; readonly squares: readonly Square[] }
  | { readonly kind: 'hit-ship'; readonly ship: ShipKind; readonly squares: readonly Square[] }
  | { readonly kind: 'sank'; readonly ship: ShipNoun; readonly squares: readonly Square[] }
  | { readonly kind: 'sank-ships'; readonly ships: readonly ShipCount[] }
  | { readonly kind: 'hit-ships'; readonly ships: readonly ShipKind[] }
  | { readonly kind: 'hit-times'; readonly times: number }
);

type Part =
  | Bare<'nothing-sunk' | 'her-win' | 'you-gave-up'>
  | { readonly kind: 'own-miss' | 'own-hit' | 'her-miss'; readonly square: Square }
  | { readonly kind: 'own-named-hit'; readonly square: Square; readonly owner: Party; readonly ship: ShipKind }
  | { readonly kind: 'own-sinking'; readonly square: Square; readonly owner: Party; readonly ship: ShipNoun }
  | { readonly kind: 'to-go'; readonly ships: number }
  | { readonly kind: 'volley'; readonly by: Party; readonly groups: readonly ShotGroup[] }
  /** With no groups, every shot missed. */
  | { readonly kind: 'salvo'; readonly by: Party; readonly shots: number; readonly groups: readonly ShotGroup[] }
  | { readonly kind: 'score'; readonly opponent: Party; readonly sunk: number; readonly lost: number }
  | {
      readonly kind: 'team-score';
      readonly team: Team;
      readonly other: Team;
      readonly sunk: number;
      readonly lost: number;
    }
  | { readonly kind: 'team-win' | 'team-gave-up'; readonly winner: Team; readonly loser: Team; readonly shots: number }
  | ({ readonly kind: 'match-outcome' | 'challenge-outcome' | 'mission-outcome' } & Outcome)
  | { readonly kind: 'your-win'; readonly shots: number };

type Split = 'fired' | 'volley' | 'score' | 'outcome';
export type BattleSentence = Sentences<BattleStatement, Split, Part>;

/** Beyond these, shots are summed up. */
const [LONGEST_VOLLEY_TOLD, MOST_HITS_NAMED] = [5, 3];

type Sides = Pick<ShotGroup, 'by' | 'at'>;

function sinkings(shots: readonly Answer[], sides: Sides, { rules }: SpeechContext): readonly ShotGroup[] {
  const ships = countByKind(
    shots.flatMap(({ result, ship }) => (result === 'sunk' ? { kind: ship } : [])),
    rules,
  );
  return ships.length > 0 ? [{ kind: 'sank-ships', ships, ...sides }] : [];
}

/** Shots in a row that did the same are one group. */
function groupsOf(shots: readonly Answer[], sides: Sides): readonly ShotGroup[] {
  const [first] = shots;
  if (!first) return [];
  const { result, ship } = first;
  const change = shots.findIndex((shot) => shot.result !== result || shot.ship !== ship);
  const squares = (change < 0 ? shots : shots.slice(0, change)).map(({ square }) => square);
  const groups = {
    miss: { kind: 'missed' },
    hit: ship ? ({ kind: 'hit-ship', ship } as const) : ({ kind: 'hit' } as const),
    sunk: { kind: 'sank', ship: ship ?? 'ship' },
  } as const;
  return [{ ...groups[result], squares, ...sides }, ...groupsOf(shots.slice(squares.length), sides)];
}

/** A salvo is mostly misses, so only what it struck is told. */
function salvoHits(hits: readonly Answer[], sides: Sides): readonly ShotGroup[] {
  if (hits.length === 0) return [];
  const ships = [...new Set(hits.flatMap(({ ship }) => ship ?? []))];
  if (ships.length > 0) return [{ kind: 'hit-ships', ships, ...sides }];
  return hits.length > MOST_HITS_NAMED
    ? [{ kind: 'hit-times', times: hits.length, ...sides }]
    : [{ kind: 'salvo-hit', squares: hits.map(({ square }) => square), ...sides }];
}

export const BATTLE_SPLITS: Splits<BattleStatement, Split, Part> = {
  fired: ({ shot: { square, result, ship }, shipsLeft, by }, context) => {
    const owner = by ? otherTeam(by) : partyOf('opponent', context);
    if (result === 'miss') return [{ kind: 'own-miss', square }];
    if (result === 'hit') return [ship ? { kind: 'own-named-hit', square, owner, ship } : { kind: 'own-hit', square }];
    return [
      { kind: 'own-sinking', square, owner, ship: ship ?? 'ship' },
      shipsLeft > 0 && !context.brief && { kind: 'to-go', ships: shipsLeft },
    ];
  },
  volley: ({ by: shooter, shots, live, inFull, salvo }, context) => {
    const target = shooter === 'you' ? 'opponent' : 'you';
    const sides = { by: shooter === 'you' ? partyOf('you', context) : asParty(shooter), at: partyOf(target, context) };
    const { by } = sides;
    const [first, second] = shots;
    if (salvo && second) {
      const hits = shots.filter(({ square }) => watersOf(target, context)?.chart.squares[square] === 'hit');
      return [
        {
          kind: 'salvo',
          by,
          shots: shots.length,
          groups: [...sinkings(shots, sides, context), ...salvoHits(hits, sides)],
        },
      ];
    }
    if (live && by === 'alexa' && first?.result === 'miss' && !second)
      return [{ kind: 'her-miss', square: first.square }];
    const summed =
      inFull || shots.length <= LONGEST_VOLLEY_TOLD ? 0 : shots.findLastIndex(({ result }) => result === 'sunk') + 1;
    return [
      {
        kind: 'volley',
        by,
        groups: [...sinkings(shots.slice(0, summed), sides, context), ...groupsOf(shots.slice(summed), sides)],
      },
    ];
  },
  score: ({ opponent, sunk, lost }) => {
    if (sunk + lost === 0) return [{ kind: 'nothing-sunk' }];
    return opponent === 'red' || opponent === 'blue'
      ? [{ kind: 'team-score', team: otherTeam(opponent), other: opponent, sunk, lost }]
      : [{ kind: 'score', opponent: asParty(opponent), sunk, lost }];
  },
  outcome: (outcome) => {
    const { opponent, won, how, shots } = outcome;
    if (opponent === 'red' || opponent === 'blue')
      return [
        { kind: how === 'sunk' ? 'team-win' : 'team-gave-up', winner: otherTeam(opponent), loser: opponent, shots },
      ];
    if (opponent !== 'alexa')
      return [{ ...outcome, kind: opponent === 'person' ? 'match-outcome' : `${opponent}-outcome` }];
    return [won ? { kind: 'your-win', shots } : { kind: how === 'sunk' ? 'her-win' : 'you-gave-up' }];
  },
};
