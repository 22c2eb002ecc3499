import { copyFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { writeDeclarations } from './declarations.mjs';
import { FONT_LICENCE, writeGlyphs } from './glyphs.mjs';
import { LAMBDA_OPTIONS } from './lambda-options.mjs';
import { buildInParts } from './lambda-parts.mjs';

const node = { bundle: true, platform: 'node', format: 'cjs', logLevel: 'warning' };
const page = { bundle: true, minify: true, logLevel: 'warning' };

await rm('dist', { recursive: true, force: true });
await writeGlyphs();
await Promise.all([
  build({ ...node, target: 'node20', packages: 'external', entryPoints: { cli: 'src/cli/main.ts' }, outdir: 'dist' }),
  build({ ...node, target: 'node20', entryPoints: ['src/index.ts'], outdir: 'dist' }),
  writeDeclarations(['index', 'arena/protocol/shooter']),
  build({
    ...page,
    entryPoints: ['src/arena/report/page/main.ts', 'src/arena/report/page/style.css'],
    outdir: 'dist/report',
  }),
  build({
    ...page,
    entryPoints: [
      'src/simulator/browser/page/main.ts',
      'src/simulator/browser/page/style.css',
      'src/simulator/browser/page/index.html',
      'scripts/icon.svg',
    ],
    entryNames: '[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'dist/browser',
  }),
  buildInParts('src/lambda/index.ts', 'dist/lambda'),
  build({ ...LAMBDA_OPTIONS, entryPoints: ['src/lambda/board-image.ts'], outdir: 'dist/lambda' }),
]);
await copyFile(FONT_LICENCE, 'dist/lambda/font-licence.txt');
