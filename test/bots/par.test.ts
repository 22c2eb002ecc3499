import { parFor } from '../../src/bots/par';
import { uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { seededRandom } from '../../src/rules/random';
import { QUICK } from '../../src/rules/rule-sets';
import { shotsToSink } from '../support/shooting';
import { meanOf } from './drawn';

test("the challenge's par is Admiral's average on random fleets", () => {
  const random = seededRandom('par');
  const shots = Array.from({ length: 300 }, () =>
    shotsToSink(QUICK, BOTS.admiral, uniformFleet(QUICK, random), random),
  );
  expect(Math.abs(meanOf(shots) - parFor(QUICK))).toBeLessThan(0.75);
});
