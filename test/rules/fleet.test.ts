import { isLegal, placementFault } from '../../src/rules/fleet';
import { formatFleet, formatShip, formatSquare, parseShip, parseShips, parseSquare } from '../../src/rules/notation';
import { berthsOf, SHIP_SIZES } from '../../src/rules/ship';
import { SQUARES } from '../../src/rules/square';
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
  expect(placementFault([ship('A1-A4')], ship(text))?.kind).toBe(kind);
});

test('a fleet is legal until it has an eleventh ship', () => {
  expect([isLegal(FLEET), isLegal([...FLEET, ship('F8')])]).toEqual([true, false]);
});

test('a ship has 140, 160, 180 or 100 berths, by its size', () => {
  expect(SHIP_SIZES.map((size) => berthsOf(size).length)).toEqual([140, 160, 180, 100]);
});

test('squares, ships and fleets survive their notation', () => {
  const ships = SHIP_SIZES.flatMap(berthsOf).map((berth) => berth.ship);
  expect(SQUARES.map(formatSquare).map(parseSquare)).toEqual(SQUARES);
  expect(ships.map(formatShip).map(parseShip)).toEqual(ships);
  expect(parseShips(formatFleet(FLEET))).toEqual(FLEET);
  expect(parseShip('a4-a1')).toEqual(ship('A1-A4'));
});

test.each(['', 'K1', 'A0', 'A11', 'A01', 'A1-B2', 'A1-', 'A1-A2-A3'])('"%s" is no ship', (text) => {
  expect(parseShip(text)).toBeUndefined();
});
