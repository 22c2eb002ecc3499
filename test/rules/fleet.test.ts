import { berthsOf } from '../../src/rules/berth';
import { isLegal, newShip } from '../../src/rules/fleet';
import { formatFleet, formatShip, formatSquare, parseFleet, parseRun, parseSquare } from '../../src/rules/notation';
import { CLASSIC, typesOf } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { ship } from '../support/drawn';
import { FLEET } from '../support/players';

test.each([
  ['A3-C3', 'overlap'],
  ['B1-B3', 'touching'],
  ['B5', 'touching'],
  ['D1-D4', 'wrong-length'],
  ['D1-D5', 'wrong-length'],
  ['C1-C3', undefined],
  ['J1-J3', undefined],
])('beside a battleship at A1-A4, %s is %s', (text, kind) => {
  expect(newShip(CLASSIC, [ship('A1-A4')], parseRun(text)!).fault).toBe(kind);
});

test('a fleet is legal until it has an eleventh ship', () => {
  expect([isLegal(CLASSIC, FLEET), isLegal(CLASSIC, [...FLEET, ship('F8')])]).toEqual([true, false]);
});

test('a ship has 140, 160, 180 or 100 berths, by its size', () => {
  expect(typesOf(CLASSIC.fleet).map((type) => berthsOf(CLASSIC, type).length)).toEqual([140, 160, 180, 100]);
});

test('squares, ships and fleets survive their notation', () => {
  const ships = typesOf(CLASSIC.fleet)
    .flatMap((type) => berthsOf(CLASSIC, type))
    .map((berth) => berth.ship);
  expect(ALL_SQUARES.map(formatSquare).map(parseSquare)).toEqual(ALL_SQUARES);
  expect(ships.map(formatShip).map(parseRun)).toEqual(ships.map(({ squares }) => squares));
  expect(parseFleet(CLASSIC, formatFleet(FLEET))).toEqual(FLEET);
  expect(parseRun('a4-a1')).toEqual(ship('A1-A4').squares);
});

test.each(['', 'K1', 'A0', 'A11', 'A01', 'A1-B2', 'A1-', 'A1-A2-A3'])('"%s" is no ship', (text) => {
  expect(parseRun(text)).toBeUndefined();
});
