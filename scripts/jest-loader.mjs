// jest-light-runner leaves loading to Node, and Node 20 cannot load TypeScript.
import { readFileSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import transform from './jest-transform.mjs';

process.setSourceMapsEnabled(true);
createRequire(import.meta.url).extensions['.ts'] = (module, path) =>
  module._compile(transform.process(readFileSync(path, 'utf8'), path).code, path);

// The runner imports each test file. This hands it on to `require`.
const hook = `export const load = (url, context, next) =>
  new URL(url).pathname.endsWith('.ts') ? { format: 'commonjs', shortCircuit: true } : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);
