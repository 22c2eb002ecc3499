// From what is typed as a BOT to a program that the referee can start.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Entrant } from '../arena/protocol/bot-client';
import { printable } from '../arena/protocol/printable';
import { BOT_NAMES, type BotName } from '../bots/roster';
import { hosted, launcherOf, MODULE, PROJECT, RUNNABLE } from './launchers';

const PROGRAM = 'cmd:';
const MAIN_FILES = ['bot', 'main', 'index', 'run'];
/** Never a bot, and not worth a warning: `.git`, `__pycache__`, `_shared.py`, `types.d.ts`. */
const IGNORED = /^[._]|^node_modules$|\.d\.[cm]?ts$/;

export const BUILT_IN_OR_MODULE = `${BOT_NAMES.join(', ')}, or the path of a JavaScript or TypeScript module`;
export const ANY_BOT = `${BOT_NAMES.join(', ')}, the path of a bot's file or folder, or cmd:COMMAND`;

interface Logging {
  readonly verbose?: boolean;
}

export function isBuiltIn(bot: string): bot is BotName {
  return BOT_NAMES.some((name) => name === bot);
}

/** Checks an argument that names a built-in bot or a module. */
export function hostedBot(bot: string): string {
  const checked = anyBot(bot);
  if (isBuiltIn(checked) || (isFile(bot) && MODULE.test(bot))) return checked;
  throw new InvalidArgumentError('It is no JavaScript or TypeScript module. A program speaks the protocol itself.');
}

/** Checks an argument that names any bot. */
export function anyBot(bot: string): string {
  if (bot.trim() === PROGRAM) throw new InvalidArgumentError('A command must follow cmd:, inside the same quotes.');
  if (bot.startsWith(PROGRAM) || isBuiltIn(bot) || isFolder(bot) || launcherOf(bot)) return bot;
  if (isFile(bot)) {
    throw new InvalidArgumentError(`It is not ${RUNNABLE}. Give the command that runs it: "cmd:PROGRAM ${bot}".`);
  }
  if (isBuiltIn(bot.toLowerCase())) return bot.toLowerCase();
  const advice = /\S\s+\S/.test(bot)
    ? `Add cmd: to run it as a command: "cmd:${bot}".`
    : `The built-in bots are ${BOT_NAMES.join(', ')}.`;
  throw new InvalidArgumentError(`There is no such file. ${advice}`);
}

export function moreBots(bot: string, earlier: readonly string[] = []): string[] {
  return [...earlier, anyBot(bot)];
}

/** One bot. A folder runs in itself, and anything else where the referee does. */
export function entrantOf(bot: string, { verbose }: Logging): Entrant {
  const onLog = (line: string): void => {
    // A flood is dropped rather than queued behind a slow reader.
    if (!process.stderr.writableNeedDrain) process.stderr.write(`[${printable(bot, 40)}] ${line}\n`);
  };
  const entrant = { bot, onLog: verbose ? onLog : undefined };
  if (bot.startsWith(PROGRAM)) return { ...entrant, command: bot.slice(PROGRAM.length) };
  if (isBuiltIn(bot)) return { ...entrant, command: hosted(bot) };
  const file = isFolder(bot) ? mainFileIn(bot) : bot;
  const launcher = launcherOf(file);
  if (!launcher) throw new Error(`${bot} is not ${RUNNABLE}`);
  return { ...entrant, command: launcher.commandFor(file), cwd: file === bot ? undefined : dirname(file) };
}

/** In a list of bots, a folder with a project or a main file is one bot. Any other is a roster. */
export function entrantsOf(bots: readonly string[], logging: Logging): Entrant[] {
  return bots.flatMap((bot) => {
    if (!namesFolder(bot)) return entrantOf(bot, logging);
    const runnable = entriesOf(bot).filter(launcherOf);
    const main = runnable.find((path) => PROJECT.test(path) || isNamedAsMain(path));
    if (main === undefined) return rosterIn(bot, logging);
    // It may have been meant as a roster, in which somebody called their file bot.py.
    if (runnable.length > 1)
      console.error(printable(`Entered ${bot} as one bot, since it holds ${basename(main)}`, 400));
    return entrantOf(bot, logging);
  });
}

/** A tournament needs two bots, so a folder given alone is a roster, whatever its files are called. */
export function fieldOf(bots: readonly string[], logging: Logging): Entrant[] {
  const [only = ''] = bots;
  return bots.length === 1 && namesFolder(only) ? rosterIn(only, logging) : entrantsOf(bots, logging);
}

function rosterIn(folder: string, logging: Logging): Entrant[] {
  const entrants = entriesOf(folder).flatMap((path) => {
    try {
      // The dot keeps a file called "random" from meaning the built-in bot.
      const entrant = entrantOf(dirname(path) === '.' ? `./${path}` : path, logging);
      return { ...entrant, file: basename(path), cwd: entrant.cwd ?? folder };
    } catch (error) {
      console.error(`Left out: ${printable((error as Error).message, 400)}`);
      return [];
    }
  });
  if (entrants.length === 0) throw new Error(`${folder} holds no bots`);
  return entrants;
}

function mainFileIn(folder: string): string {
  const runnable = entriesOf(folder).filter(launcherOf);
  // Unzipping wraps a bot in a second folder, and so does a Visual Studio solution.
  const [inner, ...otherFolders] = entriesOf(folder).filter(isFolder);
  if (runnable.length === 0 && inner !== undefined && otherFolders.length === 0) return mainFileIn(inner);
  const projects = runnable.filter((path) => PROJECT.test(path));
  const named = runnable.filter(isNamedAsMain);
  const [main] = [projects, named, runnable].find((paths) => paths.length === 1) ?? [];
  if (main !== undefined) return main;
  if (runnable.length === 0) throw new Error(`${folder} holds nothing to run: it needs ${RUNNABLE}`);
  const choices = runnable.map((path) => basename(path)).join(', ');
  throw new Error(`${folder} could start from any of ${choices}: call exactly one of them "bot" or "main"`);
}

function isNamedAsMain(path: string): boolean {
  return MAIN_FILES.includes(parse(path).name.toLowerCase());
}

function namesFolder(bot: string): boolean {
  return !isBuiltIn(bot) && isFolder(bot);
}

/** Sorted, because the order of the entrants decides their seeds. */
function entriesOf(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !IGNORED.test(name));
  return names.sort().map((name) => join(folder, name));
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
