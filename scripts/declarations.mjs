import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import typescript from 'typescript';

/** Writes each module's .d.ts from that file alone, which is much faster than compiling the project. */
export async function writeDeclarations(modules) {
  for (const module of modules) {
    const [source, target] = [`src/${module}.ts`, `dist/${module}.d.ts`];
    const { outputText, diagnostics } = typescript.transpileDeclaration(await readFile(source, 'utf8'), {});
    if (diagnostics.length > 0) throw new Error(`${source}: ${diagnostics[0].messageText}`);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, outputText);
  }
}
