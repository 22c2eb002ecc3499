import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, stop } from 'esbuild';
import type { Shooter } from './shooter';

const METHODS = ['prepareShipsForNewBattle', 'shoot', 'reportLastShotResult', 'reportOpponentsLastShotResult'];

/** A bot may import the library wherever its file lies, with nothing installed beside it. */
const ownLibrary: Plugin = {
  name: 'battleship-classic',
  setup(builder) {
    builder.onResolve({ filter: /^battleship-classic$/ }, () => ({ path: require.resolve('battleship-classic') }));
  },
};

/** Runs a JavaScript or TypeScript module, ES or CommonJS, in this process, and returns its default export. */
export async function loadShooter(path: string, onException: (thrown: unknown) => never): Promise<Shooter> {
  const bundle = join(tmpdir(), `battleship-${randomUUID()}.mjs`);
  await compile(resolve(path), bundle);
  process.setSourceMapsEnabled(true);
  const exported: unknown = await import(pathToFileURL(bundle).href).catch(onException);
  const shooter = defaultOf(defaultOf(exported));
  const missing = [
    ...(typeof memberOf(shooter, 'captainName') === 'string' ? [] : ['captainName']),
    ...METHODS.filter((method) => typeof memberOf(shooter, method) !== 'function').map((method) => `${method}()`),
  ];
  if (missing.length === 0) return shooter as Shooter;
  if (typeof shooter === 'function') throw new Error(`${path} must export an object: export default new MyBot()`);
  throw new Error(`the default export of ${path} lacks ${missing.join(', ')}`);
}

async function compile(file: string, bundle: string): Promise<void> {
  const url = JSON.stringify(pathToFileURL(file).href);
  const [filename, folder] = [JSON.stringify(file), JSON.stringify(dirname(file))];
  try {
    await build({
      entryPoints: [file],
      bundle: true,
      outfile: bundle,
      platform: 'node',
      format: 'esm',
      target: `node${process.versions.node}`,
      logLevel: 'silent',
      sourcemap: 'inline',
      sourcesContent: false,
      plugins: [ownLibrary],
      // esbuild knows extensions only in lower case.
      loader: { [extname(file)]: /ts$/i.test(file) ? 'ts' : 'js' },
      // The bundle poses as the module, and deletes itself before the module can hang or exit.
      banner: {
        js: `globalThis.require = (await import('node:module')).createRequire(${url});
          require('node:fs').rmSync(${JSON.stringify(bundle)});`,
      },
      define: {
        'import.meta.url': url,
        'import.meta.filename': filename,
        'import.meta.dirname': folder,
        __filename: filename,
        __dirname: folder,
      },
    });
  } finally {
    await stop();
  }
}

function memberOf(value: unknown, name: string): unknown {
  return (Object(value) as Record<string, unknown>)[name];
}

/** CommonJS that was compiled from an ES module wraps its default export twice. */
function defaultOf(module: unknown): unknown {
  return memberOf(module, 'default') ?? module;
}
