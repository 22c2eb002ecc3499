import type { BoardStatement } from '../../dialog/reply/statement';
import type { Bare } from '../../hearing/command';
import { type Board, boardsOf, type Mark, MARKS } from '../../render/marks';
import { chartOf, type Knowledge, squaresKnownAs, type Wreck } from '../../rules/chart';
import { shipsMissing } from '../../rules/fleet';
import type { Span } from '../../rules/regions';
import { lengthOf, typesOf } from '../../rules/rule-sets';
import { shipAt, type ShipKind, sternOf } from '../../rules/ship';
import { columnOf, rowOf, type Square } from '../../rules/square';
import type { Side } from '../../rules/view';
import { longestLength } from '../phrases';
import type { SpeechContext } from '../wording';
import {
  countByKind,
  type Party,
  partyOf,
  type Sentences,
  type ShipCount,
  type ShipNoun,
  type Splits,
  watersOf,
} from './parts';

export interface LocatedShip {
  readonly ship: ShipNoun;
  readonly span: Span;
}

/** `water` is untried. Where the ships are in view, a square without one is known to be `empty`. */
export type SeenMark = Mark | 'empty';

type Line = 'row' | 'column';

type Part =
  | Bare<'next-for-open'>
  | ({ readonly kind: 'ship-placed' } & LocatedShip)
  | { readonly kind: 'overlap' | 'touching'; readonly other?: LocatedShip }
  | { readonly kind: 'too-long' | 'too-short'; readonly length: number; readonly longest: number }
  | { readonly kind: 'wrong-length'; readonly length: number; readonly ship: ShipKind; readonly needs: number }
  /** With `length`, no other kind is that long. */
  | { readonly kind: 'all-placed'; readonly ship: ShipKind; readonly length?: number }
  | { readonly kind: 'ship-length'; readonly ship: ShipKind; readonly length: number }
  | { readonly kind: 'unknown-ship'; readonly ship: ShipKind | number; readonly fleet: readonly ShipCount[] }
  | { readonly kind: 'left-to-place' | 'each-afloat' | 'wrecks'; readonly ships: readonly ShipCount[] }
  | { readonly kind: 'afloat'; readonly owner: Party; readonly ships: readonly ShipCount[] }
  /** Follows `afloat`, for the other side. */
  | { readonly kind: 'also-afloat'; readonly owner: Party; readonly ships: readonly ShipCount[] }
  | { readonly kind: 'none-placed'; readonly ship: ShipNoun }
  | { readonly kind: 'whose-fleet' | 'whose-board' | 'untouched-board'; readonly owner: Party }
  | {
      readonly kind: 'ships-at';
      readonly ship: ShipKind;
      readonly places: readonly { readonly span: Span; readonly state?: 'hit' | 'sunk' }[];
    }
  | {
      readonly kind: 'wounded-ships';
      readonly ships: readonly { readonly ship: ShipKind; readonly hits: readonly Square[] }[];
    }
  | { readonly kind: 'hits-at' | 'misses-at'; readonly squares: readonly Square[] }
  | { readonly kind: 'wrecks-at'; readonly wrecks: readonly LocatedShip[] }
  | { readonly kind: 'misses'; readonly count: number }
  | {
      readonly kind: 'look';
      readonly owner: Party;
      readonly square: Square;
      readonly mark: SeenMark;
      readonly ship: ShipNoun;
    }
  | { readonly kind: 'line'; readonly owner: Party; readonly line: Line; readonly index: number }
  | { readonly kind: 'marked'; readonly mark: Mark; readonly line: Line; readonly squares: readonly Square[] }
  | { readonly kind: 'rest-of-line' | 'whole-line'; readonly mark: SeenMark };

type Split =
  | 'ship-placed'
  | 'overlap'
  | 'touching'
  | 'wrong-length'
  | 'all-placed'
  | 'unknown-ship'
  | 'ship-length'
  | 'left-to-place'
  | 'fleet'
  | 'afloat'
  | 'board'
  | 'look'
  | 'line';
export type BoardSentence = Sentences<BoardStatement, Split, Part>;

/** More than these are counted and not listed, as nobody could follow the list. */
const [MOST_WRECKS_PLACED, MOST_MISSES_NAMED] = [2, 5];

function boardOf(whose: Side, { shown }: SpeechContext): Board | undefined {
  return shown && boardsOf(shown.view)[whose === 'you' ? 'own' : 'target'];
}

function seen(mark: Mark, whose: Side, context: SpeechContext): SeenMark {
  const shipsInView = context.shown?.phase === 'placing' || (watersOf(whose, context)?.ships.length ?? 0) > 0;
  return mark === 'water' && shipsInView ? 'empty' : mark;
}

function placed({ kind, squares }: Wreck): LocatedShip {
  return { ship: kind ?? 'ship', span: [squares[0], sternOf(squares)] };
}

function inTheWay(
  { kind, other }: BoardStatement & { readonly kind: 'overlap' | 'touching' },
  context: SpeechContext,
): readonly Part[] {
  const ship = watersOf('you', context)?.ships[other];
  return [{ kind, other: ship && placed(ship) }];
}

export const BOARD_SPLITS: Splits<BoardStatement, Split, Part> = {
  'ship-placed': ({ kind }, context) =>
    watersOf('you', context)
      ?.ships.slice(-1)
      .map((ship) => ({ kind, ...placed(ship) })) ?? [],
  overlap: inTheWay,
  touching: inTheWay,
  'wrong-length': ({ kind, length, ship }, { rules }) => {
    const longest = longestLength(rules);
    return ship
      ? [{ kind, length, ship, needs: lengthOf(rules, ship) ?? 0 }]
      : [{ kind: length > longest ? 'too-long' : 'too-short', length, longest }];
  },
  'all-placed': ({ kind, ship }, { rules }) => {
    const [one, another] = typesOf(rules.fleet).filter(({ length }) => length === lengthOf(rules, ship));
    return [{ kind, ship, length: another ? undefined : one?.length }];
  },
  'unknown-ship': ({ kind, ship }, { rules }) => [{ kind, ship, fleet: countByKind(rules.fleet, rules) }],
  'ship-length': ({ kind, ship }, { rules }) => {
    const length = lengthOf(rules, ship);
    return [length ? { kind, ship, length } : { kind: 'unknown-ship', ship, fleet: countByKind(rules.fleet, rules) }];
  },
  'left-to-place': ({ kind }, context) => [
    { kind, ships: countByKind(shipsMissing(context.rules, watersOf('you', context)?.ships ?? []), context.rules) },
  ],
  fleet: ({ whose, ship }, context) => {
    const waters = watersOf(whose, context);
    const ships = waters?.ships.filter(({ kind }) => kind === (ship ?? kind)) ?? [];
    if (ships.length === 0) return [{ kind: 'none-placed', ship: ship ?? 'ship' }];
    const has = ({ squares }: Wreck, known: Knowledge): boolean =>
      !context.shown?.view.winner && squares.some((square) => waters?.chart.squares[square] === known);
    return [
      !ship && { kind: 'whose-fleet', owner: partyOf(whose, context) },
      ...countByKind(ships, context.rules).map(({ kind }): Part => ({
        kind: 'ships-at',
        ship: kind,
        places: ships
          .filter((one) => one.kind === kind)
          .map((one) => ({ ...placed(one), state: has(one, 'wreck') ? 'sunk' : has(one, 'hit') ? 'hit' : undefined })),
      })),
    ];
  },
  afloat: (_, context) => {
    const afloatOf = (side: Side): { owner: Party; ships: readonly ShipCount[] } => ({
      owner: partyOf(side, context),
      ships: countByKind(watersOf(side, context)?.chart.afloat ?? [], context.rules),
    });
    const [own, target] = [afloatOf('you'), afloatOf('opponent')];
    if (context.shown?.view.solitaire) return [{ kind: 'afloat', ...target }];
    return JSON.stringify(own.ships) === JSON.stringify(target.ships)
      ? [{ kind: 'each-afloat', ships: own.ships }]
      : [
          { kind: 'afloat', ...target },
          { kind: 'also-afloat', ...own },
        ];
  },
  board: ({ whose }, context) => {
    const owner = partyOf(whose, context);
    const chart = watersOf(whose, context)?.chart ?? chartOf(context.rules, []);
    const { wrecks, named } = chart;
    const byColumn = (known: Knowledge): readonly Square[] =>
      squaresKnownAs(chart, known).toSorted((one, other) => columnOf(one) - columnOf(other));
    const [hits, misses] = [byColumn('hit'), byColumn('miss')];
    if (hits.length + wrecks.length + misses.length === 0) return [{ kind: 'untouched-board', owner }];
    const wounded = chart.afloat
      .map(({ kind }) => ({ ship: kind, hits: [...named.keys()].filter((square) => named.get(square) === kind) }))
      .filter((ship) => ship.hits.length > 0);
    return [
      { kind: 'whose-board', owner },
      wounded.length > 0
        ? { kind: 'wounded-ships', ships: wounded }
        : hits.length > 0 && { kind: 'hits-at', squares: hits },
      wrecks.length > MOST_WRECKS_PLACED
        ? { kind: 'wrecks', ships: countByKind(wrecks, context.rules) }
        : wrecks.length > 0 && { kind: 'wrecks-at', wrecks: wrecks.map(placed) },
      misses.length > MOST_MISSES_NAMED
        ? { kind: 'misses', count: misses.length }
        : misses.length > 0 && { kind: 'misses-at', squares: misses },
      whose !== 'you' && { kind: 'next-for-open' },
    ];
  },
  look: ({ kind, whose, square }, context) => {
    const board = boardOf(whose, context);
    const mark = seen(board?.cells.find((cell) => cell.square === square)?.mark ?? 'water', whose, context);
    const ship =
      shipAt(board?.hulls ?? [], square)?.kind ?? watersOf(whose, context)?.chart.named.get(square) ?? 'ship';
    return [{ kind, owner: partyOf(whose, context), square, mark, ship }];
  },
  line: ({ kind, whose, line, index }, context) => {
    const cells =
      boardOf(whose, context)?.cells.filter(({ square }) => (line === 'row' ? rowOf : columnOf)(square) === index) ??
      [];
    const marked = MARKS.filter((mark) => mark !== 'water')
      .map((mark) => ({
        kind: 'marked' as const,
        mark,
        line,
        squares: cells.filter((cell) => cell.mark === mark).map(({ square }) => square),
      }))
      .filter(({ squares }) => squares.length > 0);
    return [
      { kind, owner: partyOf(whose, context), line, index },
      ...marked,
      cells.some(({ mark }) => mark === 'water') && {
        kind: marked.length > 0 ? 'rest-of-line' : 'whole-line',
        mark: seen('water', whose, context),
      },
    ];
  },
};
