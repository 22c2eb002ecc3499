// From what is typed as a BOT to a program that the referee can start.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, parse, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Entrant } from '../arena/protocol/bot-client';
import { printable } from '../arena/protocol/printable';
import type { CommandLine } from '../arena/protocol/process-tree';
import { BOT_NAMES, type BotName } from '../bots/roster';

const PROGRAM = 'cmd:';
const MODULE = /\.[cm]?[jt]s$/i;
const PROJECT = /\.csproj$/i;
const MAIN_FILES = ['bot', 'main', 'index', 'run'];
/** Never a bot, and not worth a warning: `.git`, `__pycache__`, `_shared.py`. */
const IGNORED = /^[._]|^node_modules$/;

export const BUILT_IN_OR_MODULE = `${BOT_NAMES.join(', ')}, or the path of a JavaScript or TypeScript module`;
export const ANY_BOT = `${BOT_NAMES.join(', ')}, the path of a bot's file or folder, or cmd:COMMAND`;

interface Logging {
  readonly verbose?: boolean;
}

interface Launcher {
  readonly accepts: (path: string) => boolean;
  readonly commandFor: (path: string) => CommandLine;
}

const LAUNCHERS: readonly Launcher[] = [
  { accepts: (path) => MODULE.test(path), commandFor: hosted },
  { accepts: (path) => /\.py$/i.test(path), commandFor: (path) => ['python3', path] },
  { accepts: (path) => PROJECT.test(path), commandFor: (path) => ['dotnet', builtAssembly(path)] },
  // Every file that comes from a memory stick is marked executable, so the name must look like a program's too.
  { accepts: (path) => /^(\.sh|\.exe)?$/i.test(extname(path)) && isExecutable(path), commandFor: (path) => [path] },
];
const RUNNABLE = 'a JavaScript or TypeScript module, a .py file, a .csproj or an executable';

export function isBuiltIn(bot: string): bot is BotName {
  return BOT_NAMES.some((name) => name === bot);
}

/** Checks an argument that names a built-in bot or a module. */
export function hostedBot(bot: string): string {
  if (isBuiltIn(anyBot(bot)) || (isFile(bot) && MODULE.test(bot))) return bot;
  throw new InvalidArgumentError('It is no JavaScript or TypeScript module. A program speaks the protocol itself.');
}

/** Checks an argument that names any bot. */
export function anyBot(bot: string): string {
  if (bot.trim() === PROGRAM) throw new InvalidArgumentError('A command must follow cmd:, inside the same quotes.');
  if (bot.startsWith(PROGRAM) || isBuiltIn(bot) || isFolder(bot) || launcherOf(bot)) return bot;
  if (isFile(bot)) {
    throw new InvalidArgumentError(`It is not ${RUNNABLE}. Give the command that runs it: "cmd:PROGRAM ${bot}".`);
  }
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
  const cwd = isFolder(bot) ? bot : undefined;
  const file = cwd ? mainFileIn(cwd) : bot;
  const launcher = launcherOf(file);
  if (!launcher) throw new Error(`${bot} is not ${RUNNABLE}`);
  return { ...entrant, command: launcher.commandFor(resolve(file)), cwd };
}

/** In a list of bots, a folder holds a bot in each file and subfolder, unless it is a C# project. */
export function entrantsOf(bots: readonly string[], logging: Logging): Entrant[] {
  const isRoster = (bot: string): boolean =>
    !isBuiltIn(bot) && isFolder(bot) && !entriesOf(bot).some((path) => PROJECT.test(path));
  return bots.flatMap((bot) => (isRoster(bot) ? rosterIn(bot, logging) : entrantOf(bot, logging)));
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
  const projects = runnable.filter((path) => PROJECT.test(path));
  const named = runnable.filter((path) => MAIN_FILES.includes(parse(path).name.toLowerCase()));
  const [main] = [projects, named, runnable].find((paths) => paths.length === 1) ?? [];
  if (main !== undefined) return main;
  if (runnable.length === 0) throw new Error(`${folder} holds nothing to run: it needs ${RUNNABLE}`);
  const choices = runnable.map((path) => basename(path)).join(', ');
  throw new Error(`${folder} could start from any of ${choices}: call exactly one of them "bot" or "main"`);
}

/** Built-in bots and modules run as `battleship bot` (once bundled, this file), so every bot is a process. */
function hosted(bot: string): CommandLine {
  return [process.execPath, __filename, 'bot', '--', bot];
}

/** Built once, beforehand: `dotnet run` would build in every pairing at once, and print to the protocol's pipe. */
function builtAssembly(project: string): string {
  const flags = ['-c', 'Release', '--disable-build-servers', '-t:Build', '--getProperty:TargetPath'];
  const { status, error, stdout, stderr } = spawnSync('dotnet', ['build', project, ...flags], { encoding: 'utf8' });
  if (error) throw new Error(`${project} needs the .NET SDK, 8 or later (${error.message})`);
  if (status === 0) return stdout.trim().replace(/^.*\n/s, '');
  const complaint = /[^/\\\n]*error [^[\n]*/.exec(stderr + stdout)?.[0] ?? stderr;
  throw new Error(`${project} does not build: ${complaint.trim()}`);
}

function launcherOf(path: string): Launcher | undefined {
  return isFile(path) ? LAUNCHERS.find(({ accepts }) => accepts(path)) : undefined;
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

function isExecutable(path: string): boolean {
  return (statSync(path).mode & 0o111) !== 0;
}
