import { inspect } from 'node:util';
import { type BotName, BOTS } from '../../bots/roster';
import { chartOf } from '../../rules/chart';
import { type Answer, RESULTS } from '../../rules/fleet';
import { formatShip, formatSquare, parseSquare } from '../../rules/notation';
import { seededRandom } from '../../rules/random';
import { CLASSIC } from '../../rules/rule-sets';
import { seedFor } from './seed';
import type { Shooter } from './shooter';

/** The bot's end of the protocol: yields a shooter's answer to each line that needs one. */
export async function* answersOf(
  shooter: Shooter,
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  for await (const line of lines) {
    const [verb, ...rest] = line.trim().toLowerCase().split(/\s+/);
    if (verb === 'name') yield asLine(shooter.captainName);
    else if (verb === 'place') yield asLine(await shooter.prepareShipsForNewBattle());
    else if (verb === 'shoot') yield asLine(await shooter.shoot());
    else if (verb === 'result' || verb === 'incoming') {
      const square = parseSquare(rest[0] ?? '');
      const result = RESULTS.find((known) => known === rest[1]);
      const report = verb === 'result' ? 'reportLastShotResult' : 'reportOpponentsLastShotResult';
      if (square !== undefined && result) await shooter[report](formatSquare(square), result);
    }
  }
}

/** Whatever a shooter returns makes exactly one line, so that the referee can quote it and stay in step. */
function asLine(answer: unknown): string {
  const textOf = (part: unknown): string => (typeof part === 'string' ? part : inspect(part));
  return [answer].flat().map(textOf).join(' ').replace(/\s+/g, ' ').trim() || '""';
}

export function builtInShooter(name: BotName, seed: number): Shooter {
  // Apart, so that two bots given one seed do not aim by the draws that placed the other's fleet.
  const placing = seededRandom(seedFor(seed, name, 'placing'));
  const aiming = seededRandom(seedFor(seed, name, 'aiming'));
  let answers: Answer[] = [];
  return {
    captainName: name,
    prepareShipsForNewBattle() {
      answers = [];
      return BOTS[name].place(CLASSIC, placing).map(formatShip);
    },
    shoot: () => formatSquare(BOTS[name].aim(chartOf(CLASSIC, answers), aiming)),
    reportLastShotResult(text, result) {
      const square = parseSquare(text);
      if (square !== undefined) answers.push({ square, result });
    },
    reportOpponentsLastShotResult: () => undefined,
  };
}
