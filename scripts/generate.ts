import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { interactionModel } from '../src/alexa/model/interaction-model';
import { deploymentOf } from '../src/deploy/ask-cli';
import { skillManifest } from '../src/deploy/manifest';
import { localeFor } from '../src/locales';
import { LANGUAGES, tagsOf } from '../src/locales/languages';

const ROOT = join(__dirname, '..');
const PACKAGE = join(ROOT, 'skill-package');

function write(path: string, content: unknown): void {
  const file = join(PACKAGE, path);
  mkdirSync(dirname(file), { recursive: true });
  // The same bytes as ask-cli writes. Otherwise it sees a change, and Amazon rebuilds every model.
  writeFileSync(file, JSON.stringify(content, null, 2));
}

rmSync(join(PACKAGE, 'interactionModels'), { recursive: true, force: true });
for (const language of LANGUAGES) {
  const { invocationName, grammar } = localeFor(language);
  const model = interactionModel(invocationName, grammar);
  for (const tag of tagsOf(language)) write(`interactionModels/custom/${tag}.json`, model);
}

write('skill.json', skillManifest(deploymentOf(ROOT)?.endpoint));
