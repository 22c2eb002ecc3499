// Runs a JavaScript or TypeScript bot, ES or CommonJS, in this process.
import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, stop } from 'esbuild';
import type { Shooter } from './shooter';

const METHODS = ['prepareShipsForNewBattle', 'shoot', 'reportLastShotResult', 'reportOpponentsLastShotResult'];
const READS_INPUT = /\bstdin\b|\bread(File)?(Sync)?\)?\(\s*0\b/;

type OnException = (thrown: unknown) => never;

/** A module exports a shooter. A script speaks the protocol itself. */
export type CompiledBot =
  { loadShooter(onException: OnException): Promise<Shooter> } | { runScript(onException: OnException): Promise<void> };

interface Bundle {
  readonly format: 'esm' | 'cjs';
  readonly code: string;
  /** Where to write it. It deletes itself as it starts. */
  readonly path: string;
  readonly hasExports: boolean;
}

/** Tells a script from a module by its code, because running a script to find out may block on its input. */
export async function compileBot(path: string): Promise<CompiledBot> {
  const file = resolve(path);
  try {
    const bundle = await bundleOf(file, 'esm');
    const exportsShooter = bundle.hasExports && METHODS.every((method) => bundle.code.includes(method));
    if (exportsShooter || !READS_INPUT.test(bundle.code)) {
      return { loadShooter: async (onException) => shooterIn(await run(bundle).catch(onException), path) };
    }
    // CommonJS keeps sloppy mode and `require.main`, but cannot await at the top level.
    const script = await bundleOf(file, 'cjs').catch(() => bundle);
    return {
      async runScript(onException) {
        process.argv = [process.execPath, file];
        await run(script).catch(onException);
      },
    };
  } finally {
    await stop();
  }
}

async function run({ format, code, path }: Bundle): Promise<unknown> {
  writeFileSync(path, code);
  process.setSourceMapsEnabled(true);
  if (format === 'esm') return import(pathToFileURL(path).href);
  Module.runMain(path);
  return undefined;
}

function shooterIn(exported: unknown, path: string): Shooter {
  const shooter = defaultOf(defaultOf(exported));
  const missing = [
    ...(typeof memberOf(shooter, 'captainName') === 'string' ? [] : ['captainName']),
    ...METHODS.filter((method) => typeof memberOf(shooter, method) !== 'function').map((method) => `${method}()`),
  ];
  const name = basename(path);
  if (missing.length === 0) return shooter as Shooter;
  if (typeof shooter === 'function') throw new Error(`${name} must export an object: export default new MyBot()`);
  if (missing.length <= METHODS.length) throw new Error(`the default export of ${name} lacks ${missing.join(', ')}`);
  throw new Error(`${name} neither exports a bot nor reads standard input: end it with "export default myBot"`);
}

async function bundleOf(file: string, format: Bundle['format']): Promise<Bundle> {
  const path = join(tmpdir(), `battleship-${randomUUID()}.${format === 'esm' ? 'mjs' : 'cjs'}`);
  const url = JSON.stringify(pathToFileURL(file).href);
  const [filename, folder] = [JSON.stringify(file), JSON.stringify(dirname(file))];
  const defineRequire = `globalThis.require = (await import('node:module')).createRequire(${url});`;
  const sources: string[] = [];
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    bundle: true,
    outfile: path,
    write: false,
    metafile: true,
    platform: 'node',
    format,
    target: `node${process.versions.node}`,
    logLevel: 'silent',
    sourcemap: 'inline',
    sourcesContent: false,
    plugins: [botPlugin(sources)],
    // esbuild knows extensions only in lower case.
    loader: { [extname(file)]: /ts$/i.test(file) ? 'ts' : 'js' },
    // The bundle deletes itself before the bot can hang or exit.
    banner: { js: `${format === 'esm' ? defineRequire : ''} require('node:fs').rmSync(${JSON.stringify(path)});` },
    define: {
      'import.meta.url': url,
      'import.meta.filename': filename,
      'import.meta.dirname': folder,
      __filename: filename,
      __dirname: folder,
    },
  }).catch((error: unknown) => {
    requireUtf8(sources);
    throw error;
  });
  const code = outputFiles[0]?.text ?? '';
  // A byte that is not UTF-8 does no harm in a comment. In a string, it becomes the replacement character.
  if (code.includes('\\uFFFD')) requireUtf8(sources);
  return { format, code, path, hasExports: Object.values(metafile.outputs).some(({ exports }) => exports.length > 0) };
}

/** Lets a bot import the library with nothing installed beside it, and adds each file that is read to `sources`. */
function botPlugin(sources: string[]): Plugin {
  return {
    name: 'battleship-classic',
    setup(builder) {
      builder.onResolve({ filter: /^battleship-classic$/ }, () => ({ path: require.resolve('battleship-classic') }));
      builder.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => void sources.push(path));
    },
  };
}

function requireUtf8(sources: readonly string[]): void {
  for (const source of sources) {
    const bytes = readFileSync(source);
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${basename(source)} is not UTF-8 text: save it as UTF-8`);
  }
}

function memberOf(value: unknown, name: string): unknown {
  return (Object(value) as Record<string, unknown>)[name];
}

/** CommonJS that was compiled from an ES module wraps its default export twice. */
function defaultOf(module: unknown): unknown {
  return memberOf(module, 'default') ?? module;
}
