import type { BoardStatement } from '../../../dialog/reply/statement';
import { type Board, boardsOf, type Cell, type Mark, MARKS } from '../../../render/marks';
import { chartOf, type Knowledge, squaresKnownAs, type Wreck } from '../../../rules/chart';
import { type Fleet, shipsMissing } from '../../../rules/fleet';
import { lengthOf, typesOf } from '../../../rules/rule-sets';
import { type Ship, shipAt, sternOf } from '../../../rules/ship';
import { columnOf, rowOf, type Square } from '../../../rules/square';
import type { Side, Waters } from '../../../rules/view';
import type { Manner, Wordings } from '../../voice';
import { RULE_SET } from './rules';
import {
  capital,
  howMany,
  letter,
  list,
  longestLength,
  number,
  owner,
  shipLength,
  shipList,
  spoken,
  squareList,
} from './words';

const MARK: Readonly<Record<Mark, string>> = {
  water: 'untried',
  ship: 'ship',
  miss: 'miss',
  hit: 'hit',
  wreck: 'sunk',
  clear: 'ruled out',
  awaited: 'my shot now',
  chosen: 'the shot that was chosen',
  better: 'a better shot',
};

/** More than these are counted and not listed, as nobody could follow the list. */
const [MOST_WRECKS_PLACED, MOST_MISSES_NAMED] = [2, 5];

function watersOf(whose: Side, { shown }: Manner): Waters | undefined {
  return shown?.view[whose === 'you' ? 'own' : 'target'];
}

function boardOf(whose: Side, { shown }: Manner): Board | undefined {
  return shown && boardsOf(shown.view)[whose === 'you' ? 'own' : 'target'];
}

/** Where the ships are in view, a square without one is known to be water. */
function markName(mark: Mark, whose: Side, manner: Manner): string {
  const shipsInView = manner.shown?.phase === 'placing' || (watersOf(whose, manner)?.ships.length ?? 0) > 0;
  return mark === 'water' && shipsInView ? 'open water' : MARK[mark];
}

function nameOf(ship: Wreck | undefined): string {
  return ship?.kind ?? 'ship';
}

function position({ squares }: Wreck, manner: Manner): string {
  const bow = spoken(squares[0], manner);
  return squares.length === 1 ? bow : `${bow} to ${spoken(sternOf(squares), manner)}`;
}

function fleetText(fleet: Fleet, whose: Side, manner: Manner): string {
  const squares = manner.shown?.view.winner ? undefined : watersOf(whose, manner)?.chart.squares;
  const state = (ship: Ship): string => {
    if (squares?.[ship.squares[0]] === 'wreck') return ' (sunk)';
    return ship.squares.some((square) => squares?.[square] === 'hit') ? ' (hit)' : '';
  };
  return typesOf(manner.rules.fleet)
    .flatMap(({ kind }) => {
      const places = fleet.filter((ship) => ship.kind === kind).map((ship) => position(ship, manner) + state(ship));
      return places.length === 0 ? [] : `${capital(kind)}${places.length > 1 ? 's' : ''}: ${list(places)}.`;
    })
    .join(' ');
}

function boardText(whose: Side, manner: Manner): string {
  const chart = watersOf(whose, manner)?.chart ?? chartOf(manner.rules, []);
  const byColumn = (known: Knowledge): string =>
    squareList(
      squaresKnownAs(chart, known).toSorted((one, other) => columnOf(one) - columnOf(other)),
      manner,
    );
  const misses = squaresKnownAs(chart, 'miss').length;
  const wounded = chart.afloat.flatMap(({ kind }) => {
    const hits = [...chart.named.keys()].filter((square) => chart.named.get(square) === kind);
    return hits.length > 0 ? `the ${kind} at ${squareList(hits, manner)}` : [];
  });
  const parts = Object.entries({
    'Hit and still afloat': list(wounded) || byColumn('hit'),
    Sunk:
      chart.wrecks.length > MOST_WRECKS_PLACED
        ? shipList(chart.wrecks, manner)
        : list(chart.wrecks.map((wreck) => `a ${nameOf(wreck)} at ${position(wreck, manner)}`)),
    Misses: misses > MOST_MISSES_NAMED ? number(misses) : byColumn('miss'),
  }).flatMap(([label, items]) => (items ? `${label}: ${items}.` : []));
  const board = `${owner(whose, manner)} board`;
  return parts.length === 0
    ? `No shot has fallen on ${board}.`
    : `On ${board}. ${parts.join(' ')}${whose === 'you' ? '' : ' For the open squares, say "next".'}`;
}

function ownShip(index: number, manner: Manner): string {
  const ship = watersOf('you', manner)?.ships[index];
  return ship ? `your ${nameOf(ship)} at ${position(ship, manner)}` : 'another ship';
}

function look(whose: Side, square: Square, manner: Manner): string {
  const board = boardOf(whose, manner);
  const ship = nameOf(shipAt(board?.hulls ?? [], square));

  const mark = board?.cells.find((cell) => cell.square === square)?.mark ?? 'water';
  const what: Readonly<Record<Mark, string>> = {
    water: markName('water', whose, manner),
    ship: `${owner(whose, manner)} ${ship}`,
    miss: 'a miss',
    hit: `a hit on a ${watersOf(whose, manner)?.chart.named.get(square) ?? ship} still afloat`,
    wreck: `a sunk ${ship}`,
    clear: 'ruled out, as ships never touch',
    awaited: "the shot I'm asking about",
    chosen: MARK.chosen,
    better: MARK.better,
  };
  return `On ${owner(whose, manner)} board, ${spoken(square, manner)} is ${what[mark]}.`;
}

function lineText(whose: Side, line: 'row' | 'column', index: number, manner: Manner): string {
  const [along, name] = line === 'row' ? [rowOf, number(index + 1)] : [columnOf, letter(index, manner)];
  const cells = boardOf(whose, manner)?.cells.filter(({ square }) => along(square) === index) ?? [];
  const across = ({ square }: Cell): string =>
    line === 'row' ? letter(columnOf(square), manner) : number(rowOf(square) + 1);
  const marked = MARKS.filter((mark) => mark !== 'water').flatMap((mark) => {
    const squares = cells.filter((cell) => cell.mark === mark).map(across);
    return squares.length > 0 ? `${capital(MARK[mark])}: ${list(squares)}.` : [];
  });
  const rest = cells.some(({ mark }) => mark === 'water')
    ? [`${marked.length > 0 ? 'The rest is' : "It's all"} ${markName('water', whose, manner)}.`]
    : [];
  return [`${capital(line)} ${name}, on ${owner(whose, manner)} board.`, ...marked, ...rest].join(' ');
}

export const BOARD: Wordings<BoardStatement> = {
  'how-to-place': (_, { rules }) =>
    `Name the two ends of each ship, like "A1 to A${longestLength(rules)}", or say "place the rest" at any time.`,
  'unknown-ship': ({ ship }, manner) =>
    `There's no ${ship} in a ${RULE_SET[manner.rules.name]} game. The fleet is ${shipList(manner.rules.fleet, manner)}.`,
  'ship-placed': (_, manner) => {
    const ship = watersOf('you', manner)?.ships.at(-1);
    return ship ? `${capital(nameOf(ship))}, ${position(ship, manner)}.` : '';
  },
  'placed-so-far': ({ ships }, { rules }) =>
    `You've placed ${ships === 0 ? 'none' : number(ships)} of your ${number(rules.fleet.length)} ships.`,
  'fleet-ready': () => 'Your fleet is ready.',
  'rest-placed': () => 'I\'ve placed the rest. To hear them, say "where are my ships".',
  shuffled: () => "I've shuffled your fleet.",
  'same-fleet': () => 'Your ships are where they were last time.',
  'no-last-fleet': () => "I don't have an earlier fleet of yours.",
  'place-first': () => "Let's place your ships first.",
  'already-placed': () => 'Your fleet is already placed. To place it afresh, say "I\'ll place my ships".',
  'too-late-to-arrange': () => 'The shooting has started, so the ships stay where they are.',
  'ships-on-paper': () => "Your ships are on your paper, where I can't see them.",
  'fleet-secret': () => 'That stays secret until the game is over.',
  'no-such-ship': () => "There's no such ship on your board.",
  'ship-removed': ({ ship }) => `I've taken back that ${ship}.`,
  'not-straight': () => 'Ships are straight, so both ends must be in one row or one column.',
  'runs-off-board': () => 'That would run off the board.',
  overlap: ({ other }, manner) => `That would overlap ${ownShip(other, manner)}.`,
  touching: ({ other }, manner) => `That would touch ${ownShip(other, manner)}. Ships can't touch, even at a corner.`,
  'wrong-length': ({ length, ship }, { rules }) => {
    const limit =
      length > longestLength(rules) ? `the longest ship is ${number(longestLength(rules))}` : 'no ship is that short';
    return `That's ${howMany(length, 'square')} long, but ${ship ? `a ${ship} is ${number(lengthOf(rules, ship) ?? 0)}` : limit}.`;
  },
  'all-placed': ({ ship }, manner) => {
    const alike = typesOf(manner.rules.fleet).filter(({ length }) => length === lengthOf(manner.rules, ship));
    return `You have no ${ship} left to place${alike.length > 1 ? '' : `, and that's the only ship ${shipLength(ship, manner)} long`}.`;
  },
  'no-room-for-rest': () => 'That would leave no room for your other ships.',
  'left-to-place': (_, manner) =>
    `You still have to place ${shipList(shipsMissing(manner.rules, watersOf('you', manner)?.ships ?? []), manner)}.`,
  fleet: ({ whose, ship }, manner) => {
    const ships = watersOf(whose, manner)?.ships.filter(({ kind }) => kind === (ship ?? kind)) ?? [];
    if (ships.length === 0) return `No ${ship ?? 'ship'} is placed yet.`;
    return `${ship ? '' : `${capital(owner(whose, manner))} fleet. `}${fleetText(ships, whose, manner)}`;
  },
  afloat: (_, manner) => {
    const [yours, others] = (['you', 'opponent'] as const).map(
      (whose) => shipList(watersOf(whose, manner)?.chart.afloat ?? [], manner) || 'no ships',
    );
    if (manner.shown?.view.solitaire) return `I have ${others} afloat.`;
    if (yours === others) return `Each side has ${yours} afloat.`;
    const { opponent = 'alexa', view } = manner.shown ?? {};
    const they = {
      alexa: 'I have',
      challenge: 'I have',
      person: 'Your opponent has',
      red: 'Red has',
      blue: 'Blue has',
    }[opponent];
    return `${they} ${others} afloat. ${view?.team ? `${capital(view.team)} has` : 'You have'} ${yours}.`;
  },
  board: ({ whose }, manner) => boardText(whose, manner),
  look: ({ whose, square }, manner) => look(whose, square, manner),
  line: ({ whose, line, index }, manner) => lineText(whose, line, index, manner),
};
