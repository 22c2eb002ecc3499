import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options';
import { championRates, strengthsOf } from '../test/support/simulated-events';
import { report } from './figures';

const GAMES = 100;

/** A strength of 4 against 1 wins 80% of the games, and 1.5 wins 60%. */
const EQUAL_LEADERS = {
  '2 equal bots': strengthsOf(2),
  '5 equal bots': strengthsOf(5),
  '2 equal bots, 3 weak': strengthsOf(5, 4, 4),
};
const ONE_BETTER = [
  ['a 60% bot of 2', strengthsOf(2, 1.5), 90],
  ['a 60% bot of 5', strengthsOf(5, 1.5), 90],
  ['a 55% bot of 2', strengthsOf(2, 55 / 45), undefined],
  ['a 55% bot of 5', strengthsOf(5, 55 / 45), undefined],
] as const;

export const verdict = new Command('verdict')
  .description("How often the arena's verdict names a champion, in simulated events")
  .option('--events <count>', 'events a row', wholeNumber(1), 10_000)
  .action(measure);

function measure({ events }: { events: number }): void {
  for (const [label, strengths] of Object.entries(EQUAL_LEADERS)) {
    const { roundRobin, withFinal } = championRates({ strengths, games: GAMES }, events);
    report(
      { name: `${label}: a champion`, value: 100 * roundRobin.anybody, unit: '%', atMost: 5 },
      { name: `${label}: a champion, with a final`, value: 100 * withFinal.anybody, unit: '%', atMost: 5 },
    );
  }
  for (const [label, strengths, atLeast] of ONE_BETTER) {
    const { roundRobin, withFinal } = championRates({ strengths, games: GAMES }, events);
    report(
      { name: `${label}: found`, value: 100 * roundRobin.first, unit: '%' },
      { name: `${label}: found, with a final`, value: 100 * withFinal.first, unit: '%', atLeast },
    );
  }
}
