import { inspect } from 'node:util';
import { afterGame } from '../../bots/learning/update';
import { blankMemory } from '../../bots/learning/memory';
import { type BotName, BOTS } from '../../bots/roster';
import { type Chart, chartOf } from '../../rules/chart';
import { type Answer, RESULTS } from '../../rules/fleet';
import { formatShip, formatSquare, parseSquare } from '../../rules/notation';
import { seededRandom } from '../../rules/random';
import { CLASSIC, rulesNamed } from '../../rules/rule-sets';
import { SHIP_KINDS } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { seedFor } from './seed';
import type { Result, Shooter } from './shooter';

const QUESTIONS = new Set(['name', 'place', 'shoot']);

/** The bot's end of the protocol: passes each line to a shooter, and sends the answers. */
export async function passLines(
  shooter: Shooter,
  lines: readonly string[],
  send: (answer: string) => void,
): Promise<void> {
  for (const line of lines) {
    const words = line.toLowerCase().match(/\S+/g) ?? [''];
    const returned = call(shooter, words);
    // Most lines return nothing or a string, and waiting for each would slow a fast bot down.
    const value: unknown = typeof returned === 'object' ? await Promise.resolve(returned) : returned;
    if (QUESTIONS.has(words[0])) send(asLine(value));
  }
}

function call(shooter: Shooter, words: readonly string[]): unknown {
  const [verb, subject = '', outcome] = words;
  if (verb === 'name') return shooter.captainName;
  if (verb === 'place') return shooter.prepareShipsForNewBattle();
  if (verb === 'shoot') return shooter.shoot();
  if (verb === 'rules') return rulesNamed(subject) && shooter.learnRules?.(subject);
  const result = RESULTS.find((known) => known === outcome);
  const [square, ship] = [subject.toUpperCase(), words.slice(3, 4)];
  if (!result || parseSquare(square) === undefined) return undefined;
  if (verb === 'result') return shooter.reportLastShotResult(square, result, ...ship);
  return verb === 'incoming' && shooter.reportOpponentsLastShotResult(square, result, ...ship);
}

/** Whatever a shooter returns makes exactly one line, so that the referee can quote it and stay in step. */
function asLine(answer: unknown): string {
  const textOf = (part: unknown): string => (typeof part === 'string' ? part : inspect(part));
  const text = Array.isArray(answer) ? answer.map(textOf).join(' ') : textOf(answer);
  return text.replace(/\s+/g, ' ').trim() || '""';
}

/** A bot that learns is told each game's shots and answers when the next begins, and nothing else. */
export function builtInShooter(name: BotName, seed: number): Shooter {
  // Two generators, so that a bot's shots do not follow the fleet of a rival with the same seed.
  const placing = seededRandom(seedFor(seed, name, 'placing'));
  const aiming = seededRandom(seedFor(seed, name, 'aiming'));
  const { knowing } = BOTS[name];
  let bot = BOTS[name];
  let memory = blankMemory(CLASSIC);
  let [own, rivals]: [Answer[], Answer[]] = [[], []];
  let chart = chartOf(memory.rules, own);
  return {
    captainName: name,
    learnRules(ruleSet) {
      memory = blankMemory(rulesNamed(ruleSet) ?? memory.rules);
    },
    prepareShipsForNewBattle() {
      if (knowing) {
        memory = afterGame(memory, { own, rivals });
        bot = knowing(memory);
      }
      [own, rivals] = [[], []];
      chart = chartOf(memory.rules, own);
      return bot.place(memory.rules, placing).map(formatShip);
    },
    shoot: () => formatSquare(bot.aim(chart, aiming)),
    reportLastShotResult(...report) {
      const answer = answerIn(...report);
      if (!answer) return;
      own.push(answer);
      // Most shots miss, and a miss changes only its own square.
      chart = answer.result === 'miss' ? withMiss(chart, answer.square) : chartOf(memory.rules, own);
    },
    reportOpponentsLastShotResult(...report) {
      const answer = knowing && answerIn(...report);
      if (answer) rivals.push(answer);
    },
  };
}

/** The fields are listed, because a spread and `with` take longer than the rest of a simple bot's turn. */
function withMiss({ rules, squares: known, named, wrecks, afloat }: Chart, square: Square): Chart {
  const squares = known.slice();
  squares[square] = 'miss';
  return { rules, squares, named, wrecks, afloat };
}

function answerIn(text: string, result: Result, ship?: string): Answer | undefined {
  const square = parseSquare(text);
  return square === undefined ? undefined : { square, result, ship: SHIP_KINDS.find((kind) => kind === ship) };
}
