import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { LAMBDA_OPTIONS } from './lambda-options.mjs';

/**
 * Modules that a launch or a plain shot does not need. Each gets a file of its own, with whatever only it imports.
 * That file is loaded when one of the module's functions is first called, or one of its constants first read.
 */
const ON_DEMAND = [
  /^src\/alexa\/(request\/(rehearing\/index|taps)|response\/screen)\.ts$/,
  /^src\/bots\/admiral\/admiral\.ts$/,
  /^src\/bots\/learning\/(impression|lesson|rival)\.ts$/,
  /^src\/dialog\/handlers\/(?!(fire|place|queries|resume|steps)\.ts)/,
  /^src\/game\/(matchmaking\/(lobby|seating)|tables\/(challenge|match|paper|together))\.ts$/,
  /^src\/locales\/\w\w\/index\.ts$/,
  /^src\/locales\/\w+\/grammar\/samples\/index\.ts$/,
  /^src\/locales\/hearing\/(squares|word-index)\.ts$/,
  /^src\/render\/(address|text)\.ts$/,
];

const isOnDemand = (module) => ON_DEMAND.some((pattern) => pattern.test(module));
const fileOf = (module) => `on-demand-${module.replace(/^src\/|(\/index)?\.ts$/g, '').replaceAll('/', '-')}`;

/** Bundles a module as `index.js`, which loads one more file at once and the rest on demand. No code is in two files. */
export async function buildInParts(entry, outdir) {
  const { inputs } = await survey([entry]);
  const modules = importOrder(inputs, entry);
  const eager = new Set(importOrder(inputs, entry, isOnDemand));
  const parts = modules.filter(isOnDemand);
  const { outputs } = await survey(parts);

  // Every entry point imports all the eager modules, which makes esbuild keep them in one chunk. They run in the
  // order that they would have in a single file, so a part that is needed while they run finds its imports ready.
  const imports = modules.filter((module) => eager.has(module)).map((module) => `import './${module}';`);
  const generated = {
    name: 'on-demand',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^entry:/ }, ({ path }) => ({ namespace: 'entry', path: path.slice('entry:'.length) }));
      onLoad({ namespace: 'entry', filter: /./ }, ({ path }) => ({
        contents: `${imports.join('')} export * from './${path}${isOnDemand(path) ? '?itself' : ''}';`,
        resolveDir: '.',
      }));
      onLoad({ namespace: 'file', filter: /\.ts$/ }, ({ path, suffix }) => {
        const part = Object.values(outputs).find(({ entryPoint }) => resolve(entryPoint) === path);
        return part && !suffix ? standInFor(part) : undefined;
      });
    },
  };

  const { outputFiles } = await build({
    ...LAMBDA_OPTIONS,
    entryPoints: [
      { in: `entry:${entry}`, out: 'index' },
      ...parts.map((part) => ({ in: `entry:${part}`, out: fileOf(part) })),
    ],
    plugins: [...LAMBDA_OPTIONS.plugins, generated],
    // Only the AWS SDK's code for browsers imports bowser, but splitting would give it a file all the same.
    external: ['./on-demand-*', 'bowser'],
    format: 'esm',
    splitting: true,
    write: false,
    outdir,
  });
  await mkdir(outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    // esbuild splits only ES modules, and Node loads CommonJS sooner.
    const { code } = await transform(text, { format: 'cjs', platform: 'node', minify: true });
    await writeFile(path, asAscii(code));
  }
}

/** What some modules import and export. */
async function survey(entryPoints) {
  const options = { bundle: true, packages: 'external', format: 'esm', outdir: '.', write: false, metafile: true };
  return (await build({ ...options, entryPoints })).metafile;
}

/** A module and all that it imports, each after its own imports. */
function importOrder(inputs, module, isSkipped = () => false, seen = new Set()) {
  if (!inputs[module] || seen.has(module) || isSkipped(module)) return [];
  seen.add(module);
  return [...inputs[module].imports.flatMap(({ path }) => importOrder(inputs, path, isSkipped, seen)), module];
}

/** A module with the same exports, which loads the real one when it must. A function can go in a table without that. */
async function standInFor({ entryPoint, exports }) {
  const source = await readFile(entryPoint, 'utf8');
  const members = exports.map((name) =>
    new RegExp(`^export (async )?function\\*? ${name}\\b`, 'm').test(source)
      ? `${name}: (...args) => load().${name}(...args)`
      : `get ${name}() { return load().${name}; }`,
  );
  const load = `let part; const load = () => (part ??= require('./${fileOf(entryPoint)}.js'));`;
  return { contents: `${load} module.exports = { ${members.join()} };` };
}

/** One other character, which esbuild leaves in a regular expression, makes Node decode the whole file the slow way. */
function asAscii(code) {
  return code.replace(/[\x80-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
