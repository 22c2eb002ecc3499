import { type BotName, BOTS } from '../bots/roster';
import { chartOf } from '../rules/chart';
import type { Answer } from '../rules/fleet';
import { formatShip, formatSquare, parseSquare } from '../rules/notation';
import { seededRandom } from '../rules/random';
import { seedFor } from './seed';
import type { Shooter } from './shooter';

export function builtInShooter(name: BotName, seed: number): Shooter {
  // Apart, so that two bots given one seed do not aim by the draws that placed the other's fleet.
  const placing = seededRandom(seedFor(seed, name, 'placing'));
  const aiming = seededRandom(seedFor(seed, name, 'aiming'));
  let answers: Answer[] = [];
  return {
    captainName: name,
    prepareShipsForNewBattle() {
      answers = [];
      return BOTS[name].place(placing).map(formatShip);
    },
    shoot: () => formatSquare(BOTS[name].aim(chartOf(answers), aiming)),
    reportLastShotResult(text, result) {
      const square = parseSquare(text);
      if (square !== undefined) answers.push({ square, result });
    },
    reportOpponentsLastShotResult: () => undefined,
  };
}
