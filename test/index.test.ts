import * as library from '../src/index';
import { seededRandom } from '../src/rules/random';
import { FLEET } from './arena/bots';

const { chartOf, fleetFault, neighboursOf, randomFleet, resultOf, rulesOf, squaresOf } = library;
const fleet = FLEET.split(' ');

test('the library exports these names, for ever', () => {
  expect(Object.keys(library).sort()).toEqual(
    'FLEET_SIZES SQUARES chartOf fleetFault neighboursOf randomFleet resultOf rulesOf squaresOf'.split(' '),
  );
});

test('squares and ships are in the notation of the protocol', () => {
  expect([0, 1, 10, 99].map((index) => library.SQUARES[index])).toEqual(['A1', 'B1', 'A2', 'J10']);
  expect(library.FLEET_SIZES).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
  expect(squaresOf('A10-A8')).toEqual(['A8', 'A9', 'A10']);
  expect(neighboursOf('J1')).toEqual(['I1', 'J2']);
});

test('fleets are drawn and checked', () => {
  expect(fleetFault(randomFleet())).toBeUndefined();
  expect(randomFleet(seededRandom(1))).toEqual(randomFleet(seededRandom(1)));
  expect(fleetFault(fleet.with(9, 'B5'))).toBe('B5 touches A1-A4');
});

test('shots are answered and charted', () => {
  const shots = [];
  for (const square of ['I1', 'J1', 'A1', 'B9']) shots.push({ square, result: resultOf(fleet, shots, square) });
  const { unknown, ...known } = chartOf(shots);
  expect(known).toEqual({
    misses: ['B9'],
    hits: ['A1'],
    sunk: ['I1', 'J1'],
    ruledOut: ['H1', 'B2', 'H2', 'I2', 'J2'],
    afloat: [4, 3, 3, 2, 2, 1, 1, 1, 1],
  });
  expect(unknown).toHaveLength(91);
});

test('the same functions follow other rules', () => {
  const [quick, five] = [rulesOf('quick'), rulesOf('five-ship')];
  expect([quick.squares.length, quick.neighboursOf('F6')]).toEqual([36, ['F5', 'E6']]);
  for (const rules of [quick, five]) expect(rules.fleetFault(rules.randomFleet())).toBeUndefined();
  const shots = [
    { square: 'A1', result: 'hit', ship: 'destroyer' },
    { square: 'A2', result: 'hit', ship: 'cruiser' },
    { square: 'B1', result: 'sunk', ship: 'destroyer' },
  ];
  expect(five.chartOf(shots)).toMatchObject({ hits: ['A2'], sunk: ['A1', 'B1'], ruledOut: [], afloat: [5, 4, 3, 3] });
});

test.each([
  [() => squaresOf('A1-B2'), '"A1-B2" is not a straight ship'],
  [() => neighboursOf('K1'), '"K1" is not a square'],
  [() => resultOf(['A1'], [], 'A1'), 'Illegal fleet'],
  [() => chartOf([{ square: 'A1', result: 'kill' }]), '"kill" is not miss, hit or sunk'],
  [() => rulesOf('chess'), '"chess" is none of classic, five-ship, quick'],
  [() => rulesOf('quick').neighboursOf('G1'), '"G1" is not a square from A1 to F6'],
  [() => rulesOf('five-ship').chartOf([{ square: 'A1', result: 'hit' }]), 'the shot at A1 must name its ship'],
])('bad arguments are named (%#)', (call, message) => {
  expect(call).toThrow(message);
});
