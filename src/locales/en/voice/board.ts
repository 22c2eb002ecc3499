import type { SpeechContext, Wordings } from '../../wording';
import { capital, longestLength } from '../../phrases';
import type { BoardSentence, LocatedShip, SeenMark } from '../../sentences/board';
import type { Party } from '../../sentences/parts';
import { RULE_SET } from './rules';
import {
  along,
  howMany,
  lineName,
  list,
  number,
  numberOrNone,
  shipList,
  span,
  spoken,
  squareList,
  SUBJECT,
  WHOSE,
} from './words';

const MARK: Readonly<Record<SeenMark, string>> = {
  water: 'untried',
  empty: 'open water',
  ship: 'ship',
  miss: 'miss',
  hit: 'hit',
  wreck: 'sunk',
  clear: 'ruled out',
  awaited: 'my shot now',
  chosen: 'the shot that was chosen',
  better: 'a better shot',
};

function ownShip(other: LocatedShip | undefined, context: SpeechContext): string {
  return other ? `your ${other.ship} at ${span(other.span, context)}` : 'another ship';
}

function has(owner: Party): string {
  return `${SUBJECT[owner]} ${owner === 'you' || owner === 'alexa' ? 'have' : 'has'}`;
}

export const BOARD: Wordings<BoardSentence> = {
  'how-to-place': (_, { rules }) =>
    `Name the two ends of each ship, like "A1 to A${longestLength(rules)}", or say "place the rest" at any time.`,
  'ship-length': ({ ship, length }) => `A ${ship} is ${howMany(length, 'square')} long.`,
  'unknown-ship': ({ ship, fleet }, { rules }) =>
    `There's no ${typeof ship === 'number' ? `ship of ${howMany(ship, 'square')}` : ship} in a ${RULE_SET[rules.name]} game. The fleet is ${shipList(fleet)}.`,
  'ship-placed': (placed, context) => `${capital(placed.ship)}, ${span(placed.span, context)}.`,
  'placed-so-far': ({ ships }, { rules }) =>
    `You've placed ${numberOrNone(ships)} of your ${number(rules.fleet.length)} ships.`,
  'fleet-ready': () => 'Your fleet is ready.',
  'fleet-dealt': () => 'I\'ve placed your ships. To hear them, say "where are my ships".',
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
  overlap: ({ other }, context) => `That would overlap ${ownShip(other, context)}.`,
  touching: ({ other }, context) => `That would touch ${ownShip(other, context)}. Ships can't touch, even at a corner.`,
  'wrong-length': ({ length, ship, needs }) =>
    `That's ${howMany(length, 'square')} long, but a ${ship} is ${number(needs)}.`,
  'too-long': ({ length, longest }) =>
    `That's ${howMany(length, 'square')} long, but the longest ship is ${number(longest)}.`,
  'too-short': ({ length }) => `That's ${howMany(length, 'square')} long, but no ship is that short.`,
  'all-placed': ({ ship, length }) =>
    `You have no ${ship} left to place${length ? `, and that's the only ship ${howMany(length, 'square')} long` : ''}.`,
  'no-room-for-rest': () => 'That would leave no room for your other ships.',
  'left-to-place': ({ ships }) => `You still have to place ${shipList(ships)}.`,
  'none-placed': ({ ship }) => `No ${ship} is placed yet.`,
  'whose-fleet': ({ owner }) => `${capital(WHOSE[owner])} fleet.`,
  'ships-at': ({ ship, places }, context) =>
    `${capital(ship)}${places.length > 1 ? 's' : ''}: ${list(places.map((place) => span(place.span, context) + (place.state ? ` (${place.state})` : '')))}.`,
  'each-afloat': ({ ships }) => `Each side has ${shipList(ships)} afloat.`,
  afloat: ({ owner, ships }) => `${has(owner)} ${shipList(ships)} afloat.`,
  'also-afloat': ({ owner, ships }) => `${has(owner)} ${shipList(ships)}.`,
  'untouched-board': ({ owner }) => `No shot has fallen on ${WHOSE[owner]} board.`,
  'whose-board': ({ owner }) => `On ${WHOSE[owner]} board.`,
  'wounded-ships': ({ ships }, context) =>
    `Hit and still afloat: ${list(ships.map(({ ship, hits }) => `the ${ship} at ${squareList(hits, context)}`))}.`,
  'hits-at': ({ squares }, context) => `Hit and still afloat: ${squareList(squares, context)}.`,
  wrecks: ({ ships }) => `Sunk: ${shipList(ships)}.`,
  'wrecks-at': ({ wrecks }, context) =>
    `Sunk: ${list(wrecks.map((wreck) => `a ${wreck.ship} at ${span(wreck.span, context)}`))}.`,
  misses: ({ count }) => `Misses: ${number(count)}.`,
  'misses-at': ({ squares }, context) => `Misses: ${squareList(squares, context)}.`,
  'next-for-open': () => 'For the open squares, say "next".',
  look: ({ owner, square, mark, ship }, context) => {
    const what: Readonly<Record<SeenMark, string>> = {
      ...MARK,
      ship: `${WHOSE[owner]} ${ship}`,
      miss: 'a miss',
      hit: `a hit on a ${ship} still afloat`,
      wreck: `a sunk ${ship}`,
      clear: 'ruled out, as ships never touch',
      awaited: "the shot I'm asking about",
    };
    return `On ${WHOSE[owner]} board, ${spoken(square, context)} is ${what[mark]}.`;
  },
  line: ({ owner, line, index }, context) =>
    `${capital(line)} ${lineName(line, index, context)}, on ${WHOSE[owner]} board.`,
  marked: ({ mark, line, squares }, context) =>
    `${capital(MARK[mark])}: ${list(squares.map((square) => along(line, square, context)))}.`,
  'rest-of-line': ({ mark }) => `The rest is ${MARK[mark]}.`,
  'whole-line': ({ mark }) => `It's all ${MARK[mark]}.`,
};
