import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { interactionModel } from '../src/alexa/model';
import { LOCALES } from '../src/locales';

function write(path: string, content: unknown): void {
  const file = join(__dirname, '..', 'skill-package', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
}

for (const { tags, invocationName, ears } of LOCALES) {
  const model = interactionModel(invocationName, ears);
  for (const tag of tags) write(`interactionModels/custom/${tag}.json`, model);
}
