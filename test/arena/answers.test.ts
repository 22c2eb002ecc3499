import { readFleet, readShot } from '../../src/arena/protocol/answers';
import { formatFleet, parseSquare } from '../../src/rules/notation';
import { FLEET } from './bots';

test.each(['B4', 'b4', ' B4\t', 'B 4', 'b-4', '\ufeffB4', 'B\u00a04', 'Ｂ４'])('%j is B4', (answer) => {
  expect(readShot(answer)).toBe(parseSquare('B4'));
});

test.each(['K1', 'A0', 'A11', 'A1 0', 'A1 A2', '4B', '1 3', 'debug: B4'])('%j is no shot', (answer) => {
  expect(readShot(answer)).toMatchObject({ reason: 'bad coordinates' });
});

test.each([
  FLEET.toLowerCase(),
  FLEET.replaceAll(' ', ', '),
  FLEET.replaceAll('-', ' - ').replaceAll(' ', '  '),
  FLEET.replaceAll('-', '–').replaceAll(' ', '\t'),
  FLEET.replace('A1-A4', 'A4-A1').replace('J10', 'J10-J10'),
])('%j is a fleet', (answer) => {
  expect(formatFleet(readFleet(answer))).toBe(FLEET);
});

test.each([
  ['A1-B2', '"A1-B2" is not a straight ship within A1 to J10'],
  ['J9-J11', '"J9-J11" is not a straight ship within A1 to J10'],
  ['A1-A5', 'A1-A5 is one ship of length 5 too many'],
  ['A1-A4 A2-B2', 'A2-B2 overlaps A1-A4'],
  [`${FLEET} A10`, 'A10 is one ship of length 1 too many'],
  [FLEET.replace('C1-C3 ', ''), 'only 9 of 10 ships; lengths missing: 3'],
])('%j is refused: %s', (answer, detail) => {
  expect(readFleet(answer)).toEqual({ reason: 'illegal fleet', detail });
});
