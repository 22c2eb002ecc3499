import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');

/** Finds a program that `npm run tools` installs, or else one of that name on the PATH. */
export function toolPath(name: string): string {
  const folders = [join(ROOT, '.tools', 'bin'), ...(process.env.PATH ?? '').split(delimiter)];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path === undefined) throw missing(name);
  return path;
}

/** The Node that Lambda runs. */
export function node24Path(): string {
  const path = [toolPath('node'), process.execPath].find((node) =>
    spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout.startsWith('v24.'),
  );
  if (path === undefined) throw missing('Node 24');
  return path;
}

function missing(name: string): Error {
  return new Error(`This test needs ${name}. Install it with: npm run tools`);
}
