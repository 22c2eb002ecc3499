import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import askResources from '../../ask-resources.json';
import { interactionModel } from '../../src/alexa/model/interaction-model';
import { deploymentOf } from '../../src/deploy/ask-cli';
import { skillManifest } from '../../src/deploy/manifest';
import { ROOT } from '../support/tools';
import { LOCALES } from '../support/languages';

const PACKAGE = join(ROOT, askResources.profiles.default.skillMetadata.src);
const MODELS = join(PACKAGE, 'interactionModels', 'custom');
const read = (folder: string, file: string) => JSON.parse(readFileSync(join(folder, file), 'utf8'));

test('the build leaves a model for each locale, and no other, where ask-cli reads them', () => {
  const built = Object.fromEntries(readdirSync(MODELS).map((file) => [file, read(MODELS, file)]));
  const models = LOCALES.flatMap(({ tags, invocationName, grammar }) =>
    tags.map((tag) => [`${tag}.json`, interactionModel(invocationName, grammar)]),
  );
  expect(built).toEqual(Object.fromEntries(models));
});

test('the build leaves the manifest beside them', () => {
  expect(read(PACKAGE, 'skill.json')).toEqual(skillManifest(deploymentOf(ROOT)?.endpoint));
});
