import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

/** A line for the shell, or a program and its arguments. */
export type CommandLine = string | readonly [string, ...string[]];

interface SpawnOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
}

/** A program together with every process that it starts. */
export interface ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  kill(): void;
}

/**
 * Leaves a watcher in the program's process group, reading a pipe that only we hold. However we die, even by
 * SIGKILL, the pipe closes and the watcher kills the group. No signal handler could promise that.
 */
const WITH_WATCHER = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

function startGroup(command: CommandLine, options: SpawnOptions): ProcessTree {
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  const root = spawn('/bin/sh', ['-c', WITH_WATCHER, 'sh', ...words], {
    ...options,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  let killed = false;
  return {
    root,
    kill() {
      // Once the group is gone, its number may be given to somebody else's.
      if (killed || root.pid === undefined) return;
      killed = true;
      try {
        process.kill(-root.pid, 'SIGKILL');
      } catch {
        // The program has already killed its own group.
      }
    },
  };
}

/** Windows has no process groups, but its console passes Ctrl-C to every process. */
function startOnWindows(command: CommandLine, options: SpawnOptions): ProcessTree {
  const root =
    typeof command === 'string'
      ? spawn(command, { ...options, shell: true })
      : spawn(command[0], command.slice(1), options);
  return {
    root,
    kill() {
      if (root.exitCode === null) spawnSync('taskkill', ['/pid', String(root.pid), '/t', '/f']);
    },
  };
}

export const startProcessTree = process.platform === 'win32' ? startOnWindows : startGroup;
