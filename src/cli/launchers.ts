// From a bot's file to the command that runs it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { CommandLine } from '../arena/protocol/process-tree';

export const MODULE = /\.[cm]?[jt]s$/i;
export const PROJECT = /\.csproj$/i;
export const RUNNABLE = 'a JavaScript or TypeScript module, a .py file, a .csproj, a #! script or an executable';

interface Launcher {
  readonly accepts: (path: string) => boolean;
  readonly commandFor: (path: string) => CommandLine;
}

const LAUNCHERS: readonly Launcher[] = [
  { accepts: (path) => MODULE.test(path), commandFor: (path) => hosted(resolve(path)) },
  { accepts: (path) => /\.py$/i.test(path), commandFor: (path) => ['python3', resolve(path)] },
  { accepts: (path) => PROJECT.test(path), commandFor: (path) => ['dotnet', builtAssembly(path)] },
  { accepts: (path) => isNamedAsProgram(path) && /^\s*#!/.test(readFileSync(path, 'utf8')), commandFor: interpreted },
  { accepts: (path) => isNamedAsProgram(path) && isExecutable(path), commandFor: (path) => [resolve(path)] },
];

export function launcherOf(path: string): Launcher | undefined {
  return existsSync(path) && statSync(path).isFile() ? LAUNCHERS.find(({ accepts }) => accepts(path)) : undefined;
}

/** Built-in bots and modules run as `battleship bot` (once bundled, this file), so every bot is a process. */
export function hosted(bot: string): CommandLine {
  return [process.execPath, __filename, 'bot', '--', bot];
}

/** Every file that comes from a memory stick is marked executable, so the name must look like a program's too. */
function isNamedAsProgram(path: string): boolean {
  return /^(\.sh|\.exe)?$/i.test(extname(path));
}

function isExecutable(path: string): boolean {
  return (statSync(path).mode & 0o111) !== 0;
}

/** The system would refuse a script that came by mail or from Windows, with no right to execute or with CRLF. */
function interpreted(script: string): CommandLine {
  const [firstLine = ''] = readFileSync(script, 'utf8').trimStart().split('\n');
  if (/sh( +-\w+)* *\r$/.test(firstLine)) {
    throw new Error(`${script} has Windows line ends, which a shell cannot read: save it with LF`);
  }
  const [interpreter = '', ...flags] = firstLine.slice('#!'.length).trim().split(/\s+/);
  return [interpreter, ...flags, resolve(script)];
}

/** Built once, beforehand: `dotnet run` would build in every pairing at once, and print to the protocol's pipe. */
function builtAssembly(project: string): string {
  // It takes some seconds, and a roster may hold many.
  if (process.stderr.isTTY) console.error(`Building ${project}`);
  const flags = ['-c', 'Release', '--disable-build-servers', '-t:Build', '--getProperty:TargetPath'];
  const { status, error, stdout, stderr } = spawnSync('dotnet', ['build', resolve(project), ...flags], {
    encoding: 'utf8',
  });
  if (error) throw new Error(`${project} needs the .NET SDK, 8 or later (${error.message})`);
  if (status === 0) return stdout.trim().replace(/^.*\n/s, '');
  const complaint = /[^/\\\n]*error [^[\n]*/.exec(stderr + stdout)?.[0] ?? stderr;
  throw new Error(`${project} does not build: ${complaint.trim()}`);
}
