import { existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Entrant, TimeLimits } from '../arena/protocol/bot-client';
import { printable } from '../arena/protocol/printable';
import { BOT_NAMES, type BotName } from '../bots/roster';
import { wholeNumber } from './options';

const PROGRAM = 'cmd:';
const MODULE = /^\.[cm]?[jt]s$/i;
const LONGEST_LIMIT_MS = 86_400_000;

export const BUILT_IN_OR_MODULE = `${BOT_NAMES.join(', ')}, or the path of a JavaScript or TypeScript module`;
export const ANY_BOT = `${BOT_NAMES.join(', ')}, the path of a JavaScript or TypeScript module, or cmd:COMMAND`;

export function isBuiltIn(bot: string): bot is BotName {
  return BOT_NAMES.some((name) => name === bot);
}

/** Checks an argument that names a built-in bot or a module. */
export function hostedBot(bot: string): string {
  if (isBuiltIn(bot)) return bot;
  const isFile = existsSync(bot) && statSync(bot).isFile();
  if (isFile && MODULE.test(extname(bot))) return bot;
  if (!isFile) throw new InvalidArgumentError(`There is no such file. The built-in bots are ${BOT_NAMES.join(', ')}.`);
  const interpreter = extname(bot) === '.py' ? 'python3 ' : '';
  throw new InvalidArgumentError(
    `It is no JavaScript or TypeScript module. To run a program: "cmd:${interpreter}${bot}".`,
  );
}

/** Checks an argument that names any bot. */
export function anyBot(bot: string): string {
  if (bot.trim() === PROGRAM) throw new InvalidArgumentError('A command must follow cmd:, inside the same quotes.');
  return bot.startsWith(PROGRAM) ? bot : hostedBot(bot);
}

export interface RefereeOptions {
  readonly seed?: number;
  readonly timeout: number;
  readonly startupTimeout: number;
  readonly verbose?: boolean;
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'repeat an earlier run').argParser(wholeNumber(0));
}

export function withRefereeOptions(command: Command): Command {
  const milliseconds = wholeNumber(1, LONGEST_LIMIT_MS);
  return command
    .addOption(seedOption())
    .option('--timeout <ms>', 'milliseconds allowed for each answer', milliseconds, 2000)
    .option('--startup-timeout <ms>', 'milliseconds allowed for a bot to start and give its name', milliseconds, 10_000)
    .option('--verbose', "show the bots' standard error, and what module bots log");
}

export function limitsOf({ timeout, startupTimeout }: RefereeOptions): TimeLimits {
  return { answerMs: timeout, startUpMs: startupTimeout };
}

/** Built-in bots and modules run as `battleship bot` (once bundled, this file), so every bot is a process. */
export function entrantOf(bot: string, { verbose }: RefereeOptions): Entrant {
  const command = bot.startsWith(PROGRAM)
    ? bot.slice(PROGRAM.length)
    : ([process.execPath, __filename, 'bot', '--', bot] as const);
  const onLog = (text: string): void => {
    // A flood is dropped rather than queued behind a slow reader.
    if (process.stderr.writableNeedDrain) return;
    const lines = text.split('\n').filter((line) => line.trim());
    process.stderr.write(lines.map((line) => `[${printable(bot, 40)}] ${printable(line, 1000)}\n`).join(''));
  };
  return { bot, command, onLog: verbose ? onLog : undefined };
}
