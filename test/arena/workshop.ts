import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../support/tools';

/** A folder outside the checkout with the starter bots and `files` in it, and the built command run from there. */
export function workshop(files: Record<string, string | Buffer>, env = process.env) {
  const folder = mkdtempSync(join(tmpdir(), 'arena workshop '));
  afterAll(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, 'examples'), folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }

  const start = (args: string[]) => spawn(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], { cwd: folder, env });
  const run = async (args: string[], input = '') => {
    const child = start(args);
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, status };
  };
  return { folder, start, run };
}

/** The source of a module that is the starter bot but for some members. */
export function starterWith(members: string, before = '') {
  return `import starter from './starter';\n${before}\nexport default { ...starter, ${members} };`;
}
