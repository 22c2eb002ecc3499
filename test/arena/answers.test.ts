import { readFleet, readShot } from '../../src/arena/protocol/answers';
import { formatFleet, parseSquare } from '../../src/rules/notation';
import { CLASSIC, FIVE_SHIP, QUICK } from '../../src/rules/rule-sets';
import { FLEET } from './bots';

test.each(['B4', 'b4', ' B4\t', 'B 4', 'b-4', 'B04', 'b 004', '\ufeffB4', 'B\u00a04', 'Ｂ４'])('%j is B4', (answer) => {
  expect(readShot(CLASSIC, answer)).toBe(parseSquare('B4'));
});

test.each(['K1', 'A0', 'A00', 'A011', 'A11', 'A1 0', 'A1 A2', '4B', '1 3', 'debug: B4'])('%j is no shot', (answer) => {
  expect(readShot(CLASSIC, answer)).toMatchObject({ reason: 'bad coordinates' });
});

test.each([
  FLEET.toLowerCase(),
  FLEET.replace(/(?<=[A-J])\d\b/g, '0$&'),
  FLEET.replaceAll(' ', ', '),
  FLEET.replaceAll('-', ' - ').replaceAll(' ', '  '),
  FLEET.replaceAll('-', '–').replaceAll(' ', '\t'),
  FLEET.replace('A1-A4', 'A4-A1').replace('J10', 'J10-J10'),
])('%j is a fleet', (answer) => {
  expect(formatFleet(readFleet(CLASSIC, answer))).toBe(FLEET);
});

test.each([
  ['A1-B2', '"A1-B2" is not a straight ship within A1 to J10'],
  ['J9-J11', '"J9-J11" is not a straight ship within A1 to J10'],
  ['A1-A5', 'A1-A5 is one ship of length 5 too many'],
  ['A1-A4 A2-B2', 'A2-B2 overlaps A1-A4'],
  [`${FLEET} A10`, 'A10 is one ship of length 1 too many'],
  [FLEET.replace('C1-C3 ', ''), 'only 9 of 10 ships; lengths missing: 3'],
])('%j is refused: %s', (answer, detail) => {
  expect(readFleet(CLASSIC, answer)).toEqual({ reason: 'illegal fleet', detail });
});

test('a quick board ends at F6', () => {
  expect(readShot(QUICK, 'G1').detail).toBe('"G1" is not a square from A1 to F6');
  expect(readFleet(QUICK, 'A5-A7').detail).toBe('A5-A7 is not within A1 to F6');
});

test('of five ships, the first of length three is the cruiser', () => {
  const kinds = readFleet(FIVE_SHIP, 'E1-E2 D1-D3 C1-C3 B1-B4 A1-A5').map(({ kind }) => kind);
  expect(kinds).toEqual(['destroyer', 'cruiser', 'submarine', 'battleship', 'carrier']);
});
