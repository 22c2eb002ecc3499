import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

const node = { bundle: true, platform: 'node', format: 'cjs', logLevel: 'warning' };

await rm('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...node, target: 'node20', packages: 'external', entryPoints: { cli: 'src/cli/main.ts' }, outdir: 'dist' }),
]);
