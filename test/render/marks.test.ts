import { type Board, boardsOf, rowsOf } from '../../src/render/marks';
import { formatShip, formatSquare } from '../../src/rules/notation';
import { VIEWS } from '../support/views';

const SYMBOLS = { water: '~', ship: '#', miss: 'o', hit: '*', wreck: 'X', clear: '.', awaited: '?' };

const topOf = (board: Board) =>
  rowsOf(board)
    .slice(0, 6)
    .map((cells) => cells.map(({ mark }) => SYMBOLS[mark]).join(' '));
const hullsOf = (board: Board, sunk: boolean) => board.hulls.filter((hull) => hull.sunk === sunk).map(formatShip);

test('your own board shows your ships under the shots at them', () => {
  const { own } = boardsOf(VIEWS.middle);
  expect(topOf(own)).toEqual([
    '~ . . o . o ~ # ~ ~',
    '~ # * * # ~ ~ # ~ #',
    '~ . . . . ~ ~ # ~ ~',
    '# ~ o . . . o ~ ~ o',
    '~ ~ ~ . X X . ~ ~ ~',
    '~ # ~ o o . o ~ ~ #',
  ]);
  expect(hullsOf(own, true)).toEqual(['E5-F5']);
  expect(hullsOf(own, false)).toHaveLength(9);
  expect(own.cells.filter(({ latest }) => latest).map(({ square }) => formatSquare(square))).toEqual([
    'D1',
    'C2',
    'D2',
  ]);
});

test('the enemy board shows wrecks, but not the hull of a ship that is only hit', () => {
  const { target } = boardsOf(VIEWS.middle);
  expect(topOf(target)).toEqual([
    'X . ~ ~ ~ ~ ~ ~ ~ ~',
    '. . . . . . ~ ~ ~ o',
    '~ . X X X o ~ . ~ .',
    '~ . . . . . ~ . * .',
    '~ ~ ~ ~ o o . o * .',
    '~ ~ ~ ~ . X . . ~ .',
  ]);
  expect(hullsOf(target, false)).toEqual([]);
  expect(target.afloat.map(({ length }) => length)).toEqual([4, 3, 2, 2, 1, 1, 1]);
});

test('on paper your board shows only your answers and the shot awaiting one', () => {
  const { own, target } = boardsOf(VIEWS.paper);
  expect(topOf(own)[1]).toBe('~ ~ * * ? ~ ~ ~ ~ ~');
  expect(hullsOf(own, false)).toEqual([]);
  expect(target).toEqual(boardsOf(VIEWS.middle).target);
});

test('the survivors are shown once the game is lost', () => {
  expect(hullsOf(boardsOf(VIEWS.lost).target, false)).toEqual(['G10']);
});
