import { execSync } from 'node:child_process';
import { type Bundle, copyBundle } from '../test/support/lambda';
import { ROOT } from '../test/support/tools';

let isBuilt = false;

/** For parts that measure `dist/`. It builds once a run. */
export function buildOnce(): void {
  if (!isBuilt) execSync('npm run --silent build', { cwd: ROOT, stdio: 'inherit' });
  isBuilt = true;
}

/** A fresh copy of the Lambda's folder, which is removed when the run ends. */
export function builtBundle(): Bundle {
  buildOnce();
  const bundle = copyBundle();
  process.once('exit', bundle.remove);
  return bundle;
}
