import type { BoardStatement } from '../../../dialog/reply';
import { type Board, boardsOf, type Cell, type Mark, MARKS } from '../../../render/marks';
import { type Fleet, shipAt } from '../../../rules/fleet';
import { type Ship, SHIP_SIZES, sizeOf, sternOf } from '../../../rules/ship';
import { columnOf, rowOf, type Square } from '../../../rules/square';
import type { Side, Waters } from '../../../rules/view';
import type { Manner, Wordings } from '../../voice';
import { at, capital, counted, letter, list, number, SHIP, shipList, theirs } from './words';

const MARK: Readonly<Record<Mark, string>> = {
  water: 'untried',
  ship: 'ship',
  miss: 'miss',
  hit: 'hit',
  wreck: 'sunk',
  clear: 'ruled out',
  awaited: 'my shot now',
};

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

function owner(whose: Side, { shown }: Manner): string {
  return whose === 'you' ? 'your' : theirs(shown?.opponent);
}

function nameOf(ship: Ship | undefined): string {
  const size = ship && sizeOf(ship);
  return size ? SHIP[size] : 'ship';
}

function position(ship: Ship, manner: Manner): string {
  return ship.length === 1 ? at(ship[0], manner) : `${at(ship[0], manner)} to ${at(sternOf(ship), manner)}`;
}

function fleetText(fleet: Fleet, manner: Manner): string {
  return SHIP_SIZES.flatMap((size) => {
    const positions = fleet.filter((ship) => ship.length === size).map((ship) => position(ship, manner));
    return positions.length === 0
      ? []
      : `${capital(SHIP[size])}${positions.length > 1 ? 's' : ''}: ${list(positions)}.`;
  }).join(' ');
}

function look(whose: Side, square: Square, manner: Manner): string {
  const board = boardOf(whose, manner);
  const ship = nameOf(shipAt(board?.hulls.map((hull) => hull.ship) ?? [], square));

  const what: Readonly<Record<Mark, string>> = {
    water: markName('water', whose, manner),
    ship: `${owner(whose, manner)} ${ship}`,
    miss: 'a miss',
    hit: `a hit on a ${ship} still afloat`,
    wreck: `a sunk ${ship}`,
    clear: 'ruled out, as ships never touch',
    awaited: "the shot I'm asking about",
  };
  return `On ${owner(whose, manner)} board, ${at(square, manner)} is ${what[board?.cells[square]?.mark ?? 'water']}.`;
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
  'how-to-place': () => 'Name the two ends of each ship, like "A1 to A4", or say "place the rest" at any time.',
  'ship-placed': (_, manner) => {
    const ship = watersOf('you', manner)?.ships.at(-1);
    return ship ? `${capital(nameOf(ship))}, ${position(ship, manner)}.` : '';
  },
  'placed-so-far': ({ ships }) => `You've placed ${ships === 0 ? 'none' : number(ships)} of your ten ships.`,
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
  'no-such-ship': () => "There's no such ship to take back.",
  'ship-removed': ({ size }) => `I've taken back that ${SHIP[size]}.`,
  'not-straight': () => 'Ships are straight, so both ends must be in one row or one column.',
  'runs-off-board': () => 'That would run off the board.',
  overlap: ({ size }) => `That would overlap your ${SHIP[size]}.`,
  touching: ({ size }) => `That would touch your ${SHIP[size]}. Ships can't touch, even at a corner.`,
  'wrong-length': ({ length, size }) =>
    `That's ${counted(length, 'square')} long, but ${size ? `a ${SHIP[size]} is ${number(size)}` : 'the longest ship is four'}.`,
  'all-placed': ({ size }) =>
    `You have no ${SHIP[size]} left to place, so no more ships of ${counted(size, 'square')}.`,
  'no-room-for-rest': () => 'That would leave no room for your other ships.',
  fleet: ({ whose }, manner) => {
    const ships = watersOf(whose, manner)?.ships ?? [];
    return ships.length === 0
      ? 'No ships are placed yet.'
      : `${capital(owner(whose, manner))} fleet. ${fleetText(ships, manner)}`;
  },
  afloat: ({ whose }, manner) => {
    const subject = whose === 'you' ? 'You have' : manner.shown?.opponent === 'person' ? 'Your opponent has' : 'I have';
    return `${subject} ${shipList(watersOf(whose, manner)?.chart.afloat ?? []) || 'no ships'} afloat.`;
  },
  look: ({ whose, square }, manner) => look(whose, square, manner),
  line: ({ whose, line, index }, manner) => lineText(whose, line, index, manner),
};
