import { inspect } from 'node:util';
import { RESULTS } from '../rules/fleet';
import { formatSquare, parseSquare } from '../rules/notation';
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
