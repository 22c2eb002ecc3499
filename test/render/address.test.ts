import fc from 'fast-check';
import { imagePath, parseImagePath } from '../../src/render/address';
import { boardsOf, type Scene } from '../../src/render/marks';
import { chartOf, squaresKnownAs } from '../../src/rules/chart';
import { formatFleet, formatSquare, parseFleet } from '../../src/rules/notation';
import { CLASSIC } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { viewOf, type Waters } from '../../src/rules/view';
import { ship } from '../support/drawn';
import { anyView, battleOf, FLEETS, muddledView, VIEWS } from '../support/views';
import frozen from './addresses-v1.json';

const MIDDLE = imagePath(VIEWS.middle, 'large');

function described({ chart, ships, lastShots }: Waters) {
  return {
    misses: squaresKnownAs(chart, 'miss').map(formatSquare).join(' '),
    hits: squaresKnownAs(chart, 'hit').map(formatSquare).join(' '),
    wrecks: formatFleet(chart.wrecks),
    ships: formatFleet(ships),
    lastShots: lastShots.map(formatSquare).join(' '),
  };
}

function drawn(scene: Scene) {
  const boards = Object.values(boardsOf(scene));
  return [scene.winner, ...boards.map((board) => ({ ...board, hulls: new Set(board.hulls) }))];
}

// These addresses are on players' cards. Never change the file; add another for a new version.
test.each(frozen)('the version 1 address $path opens whole', ({ path, ...expected }) => {
  const { scene, size } = parseImagePath(path)!;
  expect({
    size,
    winner: scene.winner,
    awaiting: scene.awaiting === undefined ? undefined : formatSquare(scene.awaiting),
    own: described(scene.own),
    target: described(scene.target),
  }).toEqual(expected);
});

test('an address holds all that is drawn, even of contradictory answers', () => {
  fc.assert(
    fc.property(fc.oneof(anyView, muddledView), (view) => {
      expect(drawn(parseImagePath(imagePath(view, 'small'))!.scene)).toEqual(drawn(view));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('an address is short and needs no escaping', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      expect(imagePath(view, 'large')).toMatch(/^v1\/[\w./-]{1,220}\.png$/);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('the fullest boards imaginable still open', () => {
  const chart = chartOf(
    CLASSIC,
    ALL_SQUARES.map((square) => ({ square, result: 'hit' })),
  );
  const waters = { chart, ships: FLEETS[0], lastShots: ALL_SQUARES };
  expect(parseImagePath(imagePath({ own: waters, target: waters, winner: 'opponent' }, 'large'))).toBeDefined();
});

test('an address says nothing of the ships that are still hidden', () => {
  const other = parseFleet(CLASSIC, 'I3-I6 A10-C10 E1-G1 A1-A2 C3-C4 E9-F9 A6 E3 J1 J10')!;
  const battle = battleOf('I4 I5 H9 B2 A1');
  expect(imagePath(viewOf(battle, [FLEETS[0], other], 0), 'large')).toBe(imagePath(viewOf(battle, FLEETS, 0), 'large'));
});

test.each([
  ['nothing', ''],
  ['another version', MIDDLE.replace('v1', 'v2')],
  ['a leading slash', `/${MIDDLE}`],
  ['another size', MIDDLE.replace('large', 'huge')],
  ['another format', MIDDLE.replace('.png', '.jpg')],
  ['an unknown state', MIDDLE.replace('play', 'K4')],
  ['a lower-case square', MIDDLE.replace('play', 'b4')],
  ['a missing board', MIDDLE.replace(/\/[^/]*/, '')],
  ['an extra field', MIDDLE.replace('/play', './play')],
  ['a character outside the alphabet', MIDDLE.replace('.', '!.')],
  ['a square off the board', imagePath(VIEWS.placing, 'large').replace('.../', '.ZA../')],
  [
    'touching ships',
    imagePath({ ...VIEWS.early, own: { ...VIEWS.early.own, ships: [ship('A1'), ship('B2')] } }, 'large'),
  ],
  ['great length', MIDDLE.replace('.', `.${'A'.repeat(100_000)}`)],
])('an address with %s is refused', (_, path) => {
  expect(parseImagePath(path)).toBeUndefined();
});
