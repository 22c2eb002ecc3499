import assert from 'node:assert/strict';
import { haloOf } from '../../../src/rules/berth';
import { shipsMissing } from '../../../src/rules/fleet';
import type { Span } from '../../../src/rules/regions';
import { lengthOf, squaresOf } from '../../../src/rules/rule-sets';
import { countOf, runBetween, shipAt, sternOf } from '../../../src/rules/ship';
import { columnOf, rowOf, sidesOf, type Square } from '../../../src/rules/square';
import type { Side } from '../../../src/rules/view';
import { type Checks, type Facts, type Game, otherSide, sameItems } from '../facts';

const kindsOf = (ships: readonly { kind: string; count?: number }[]) =>
  ships.flatMap(({ kind, count = 1 }) => Array<string>(count).fill(kind));

const openSquares = (game: Game) =>
  squaresOf(game.rules).filter((square) => game.chart('you').squares[square] === 'unknown');

const quarterAt = ({ rules: { size } }: Game, square: Square) =>
  `${rowOf(square) < size / 2 ? 'top' : 'bottom'}-${columnOf(square) < size / 2 ? 'left' : 'right'}`;

const hitsOn = (game: Game, side: Side) =>
  game.afloat(side).flatMap(({ squares }) => squares.filter((square) => game.isShot(side, square)));

const missesAt = (game: Game, side: Side) =>
  game.shots(otherSide(side)).flatMap(({ square }) => (shipAt(game.fleet(side), square) ? [] : square));

function assertLies(game: Game, side: Side, kind: string, [bow, stern]: Span) {
  const ship = shipAt(game.fleet(side), bow)!;
  assert.deepEqual([kind, bow, stern], [ship.kind, ship.squares[0], sternOf(ship.squares)]);
  return ship;
}

function assertMarked(game: Game, side: Side, square: Square, mark: string) {
  const [ship, isShot] = [shipAt(game.fleet(side), square), game.isShot(side, square)];
  if (isShot) assert.equal(mark, ship ? (game.afloat(side).includes(ship) ? 'hit' : 'wreck') : 'miss');
  else assert.ok(['water', 'awaited', ...(ship ? ['ship'] : ['empty', 'clear'])].includes(mark));
}

/** For the statements that are worded from the view. */
function assertSentences({ whose = 'you' }: { kind: string; whose?: Side }, { game, sentences }: Facts) {
  const wrecks = game.fleet(whose).filter((ship) => !game.afloat(whose).includes(ship));
  assert.ok(sentences.length > 0);
  for (const one of sentences) {
    if (one.kind === 'look') assertMarked(game, whose, one.square, one.mark);
    if (one.kind === 'look' && one.ship !== 'ship') assert.equal(one.ship, shipAt(game.fleet(whose), one.square)?.kind);
    if (one.kind === 'marked') for (const square of one.squares) assertMarked(game, whose, square, one.mark);
    if (one.kind === 'untouched-board') assert.deepEqual(game.shots(otherSide(whose)), []);
    if (one.kind === 'hits-at') sameItems(one.squares, hitsOn(game, whose));
    if (one.kind === 'wounded-ships')
      sameItems(
        one.ships.flatMap(({ hits }) => hits),
        hitsOn(game, whose),
      );
    if (one.kind === 'misses-at') sameItems(one.squares, missesAt(game, whose));
    if (one.kind === 'misses') assert.equal(one.count, missesAt(game, whose).length);
    if (one.kind === 'wrecks') sameItems(kindsOf(one.ships), kindsOf(wrecks));
    if (one.kind === 'wrecks-at')
      sameItems(
        one.wrecks.map(({ ship, span }) => assertLies(game, whose, ship, span)),
        wrecks,
      );
    if (one.kind !== 'ships-at') continue;
    assert.equal(one.places.length, countOf(game.fleet(whose), one.ship));
    for (const { span, state } of one.places) {
      const ship = assertLies(game, whose, one.ship, span);
      const isHit = ship.squares.some((square) => game.isShot(whose, square));
      if (game.won === undefined) assert.equal(state, wrecks.includes(ship) ? 'sunk' : isHit ? 'hit' : undefined);
    }
  }
}

/** The ship that is named lies on, or beside, the squares that the player asked for. */
function assertInTheWay({ kind, other }: { kind: string; other: number }, { game, line }: Facts) {
  const ends = [...line.matchAll(/([A-J])(\d+)/g)].map(
    ([, column, row]) => column!.charCodeAt(0) - 75 + 10 * Number(row),
  );
  const { squares } = game.fleet('you')[other]!;
  const taken = kind === 'overlap' ? squares : haloOf(game.rules, squares);
  assert.ok(runBetween(...(ends as [Square, Square]))!.some((square) => taken.includes(square)));
}

const assertComplete = (_: unknown, { game }: Facts) =>
  sameItems(kindsOf(game.fleet('you')), kindsOf(game.rules.fleet));

export const CHECKS: Checks = {
  board: assertSentences,
  look: assertSentences,
  line: assertSentences,
  fleet: assertSentences,
  afloat(_, { game, sentences }) {
    for (const one of sentences) {
      const sides = { afloat: ['opponent'], 'also-afloat': ['you'], 'each-afloat': ['you', 'opponent'] } as const;
      for (const side of sides[one.kind as 'afloat'])
        sameItems(kindsOf((one as { ships: [] }).ships), kindsOf(game.afloat(side)));
    }
  },
  damage({ whose, ship, states }, { game }) {
    const afloat = game.afloat(whose).filter(({ kind }) => kind === ship);
    assert.equal(states.length, countOf(game.rules.fleet, ship));
    assert.equal(states.filter((state) => state !== 'sunk').length, afloat.length);
    const hits = hitsOn(game, whose).filter((square) => shipAt(afloat, square));
    if (!states.includes('afloat'))
      sameItems(
        states.flatMap((state) => (state === 'sunk' ? [] : state)),
        hits,
      );
  },
  wound({ hits, leads, ship }, { game, said }) {
    sameItems(
      said.flatMap((one) => (one.kind === 'wound' ? one.hits : [])),
      hitsOn(game, 'opponent'),
    );
    const wounded = shipAt(game.afloat('opponent'), hits[0])!;
    assert.ok(hits.every((square) => wounded.squares.includes(square) && game.isShot('opponent', square)));
    assert.ok(leads.every((square) => openSquares(game).includes(square)));
    assert.ok(leads.some((square) => wounded.squares.includes(square)));
    if (ship) assert.equal(ship, wounded.kind);
  },
  guidance({ squares, isBesideHit }, { game }) {
    const isBeside = (square: Square) => sidesOf(square).some((side) => hitsOn(game, 'opponent').includes(side));
    assert.ok(squares.every((square) => openSquares(game).includes(square) && isBeside(square) === isBesideHit));
  },
  'nothing-wounded': (_, { game }) => assert.deepEqual(hitsOn(game, 'opponent'), []),
  outlook({ afloat, quarter }, { game }) {
    sameItems(kindsOf(afloat), kindsOf(game.afloat('opponent')));
    const quarters = openSquares(game).map((square) => quarterAt(game, square));
    const openIn = (name: string) => quarters.filter((one) => one === name).length;
    assert.equal(openIn(quarter), Math.max(0, ...quarters.map(openIn)));
  },
  around: ({ square, open }, { game }) =>
    sameItems(
      open,
      openSquares(game).filter((one) => sidesOf(square).includes(one)),
    ),
  'open-line'({ line, index, spans }, { game }) {
    const open = openSquares(game).filter((square) => (line === 'row' ? rowOf : columnOf)(square) === index);
    sameItems(
      spans.flatMap((span) => runBetween(...span)!),
      open,
    );
  },
  'none-open'(_, { game, line }) {
    const isAsked = (square: Square) => !line.includes('top left') || quarterAt(game, square) === 'top-left';
    assert.deepEqual(openSquares(game).filter(isAsked), []);
  },
  'largest-gap'({ span }, { game }) {
    const [all, open] = [squaresOf(game.rules), openSquares(game)];
    const inside = ([from, to]: Span) =>
      all.filter((one) => one >= from && one <= to && columnOf(one) >= columnOf(from) && columnOf(one) <= columnOf(to));
    const areaOf = (gap: Span) => (inside(gap).every((square) => open.includes(square)) ? inside(gap).length : 0);
    assert.equal(areaOf(span), Math.max(...open.flatMap((from) => open.map((to) => areaOf([from, to])))));
  },

  'ship-placed'(_, { game, before, sentences: [one] }) {
    assert.ok(one?.kind === 'ship-placed');
    assertLies(game, 'you', one.ship, one.span);
    const earlier = before!.games[game.focus]!;
    assert.equal(shipAt(earlier.solo?.recited ?? earlier.fleet('you'), one.span[0]), undefined);
  },
  'ship-removed'({ ship }, { game, before }) {
    assert.equal(countOf(game.fleet('you'), ship), countOf(before!.games[game.focus]!.fleet('you'), ship) - 1);
  },
  'placed-so-far': ({ ships }, { game }) => assert.equal(ships, game.fleet('you').length),
  'left-to-place'(_, { game, sentences: [one] }) {
    assert.ok(one?.kind === 'left-to-place');
    sameItems(kindsOf(one.ships), kindsOf(shipsMissing(game.rules, game.fleet('you'))));
  },
  'all-placed': ({ ship }, { game }) => assert.equal(countOf(game.fleet('you'), ship), countOf(game.rules.fleet, ship)),
  'ship-length'({ ship }, { game, sentences: [one] }) {
    assert.equal(one?.kind === 'ship-length' ? one.length : undefined, lengthOf(game.rules, ship));
  },
  overlap: assertInTheWay,
  touching: assertInTheWay,
  'fleet-ready': assertComplete,
  'fleet-dealt': assertComplete,
  'rest-placed': assertComplete,
  shuffled: assertComplete,
  'same-fleet'(_, { game, finished }) {
    sameItems(game.fleet('you'), finished.findLast(({ rules }) => rules === game.rules)!.fleet('you'));
  },
  'no-last-fleet': (_, { game, finished }) => assert.ok(finished.every(({ rules }) => rules !== game.rules)),
};
