import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { interactionModel } from '../src/alexa/model/interaction-model';
import { skillManifest } from '../src/alexa/model/manifest';
import { LOCALES } from '../src/locales';

const PACKAGE = join(__dirname, '..', 'skill-package');

function write(path: string, content: unknown): void {
  const file = join(PACKAGE, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
}

rmSync(join(PACKAGE, 'interactionModels'), { recursive: true, force: true });
for (const { tags, invocationName, grammar } of LOCALES) {
  const model = interactionModel(invocationName, grammar);
  for (const tag of tags) write(`interactionModels/custom/${tag}.json`, model);
}

const manifestFile = join(PACKAGE, 'skill.json');
const previous = existsSync(manifestFile) ? JSON.parse(readFileSync(manifestFile, 'utf8')).manifest : undefined;
write('skill.json', skillManifest(previous));
