import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { routerFor } from '../../src/alexa/model/interaction-model';
import { CATCH_ALL } from '../../src/alexa/model/types';
import { deploymentOf } from '../../src/deploy/ask-cli';
import { ICONS, skillManifest } from '../../src/deploy/manifest';
import { english } from '../../src/locales/en';
import { englishListing, SUGGESTED_PHRASES, TESTING_INSTRUCTIONS } from '../../src/locales/en/listing';
import { textsFor } from '../../src/locales/texts';
import { withoutInvocation } from '../../src/simulator/invocation';
import { smapiErrors } from '../support/smapi';
import { ROOT } from '../support/tools';
import { ENDPOINT, ownersFolder, stateWith } from './owner';
import { LOCALES } from '../support/languages';

const packaged = (path: string) => readFileSync(join(ROOT, 'skill-package', path));
const generated = JSON.parse(JSON.stringify(skillManifest()));
const { publishingInformation, privacyAndCompliance, apis } = generated.manifest;
const manifestErrors = (envelope: unknown) => smapiErrors('v1.skill.Manifest.SkillManifestEnvelope', envelope);

test("it passes Amazon's schema", () => {
  expect(manifestErrors(generated)).toEqual([]);
  // The schema reaches an interface's own fields through a discriminator, which the validator does not follow.
  expect(smapiErrors('v1.skill.Manifest.AlexaPresentationAplInterface', apis.custom.interfaces[0])).toEqual([]);
});

test('it lists every locale that has a model', () => {
  const tags = LOCALES.flatMap((locale) => locale.tags);
  expect(Object.keys(publishingInformation.locales)).toEqual(tags);
  expect(Object.keys(privacyAndCompliance.locales)).toEqual(tags);
});

describe('the endpoint', () => {
  const manifestAfter = (state: object | null) => skillManifest(deploymentOf(ownersFolder({ state }))?.endpoint);

  test('is the function that ask-cli last deployed, for requests and for events', () => {
    const { manifest } = manifestAfter(stateWith());
    const endpoint = { uri: ENDPOINT };
    expect(manifest.apis!.custom!.endpoint).toEqual(endpoint);
    expect(manifest.events).toEqual({ endpoint, subscriptions: [{ eventName: 'SKILL_DISABLED' }] });
    expect(manifestErrors({ manifest })).toEqual([]);
  });

  test.each([
    ['with no .ask/, when ask-cli makes a new skill', null],
    ['after a first upload failed', { deploymentStatus: 'COMPLETE' }],
    ['after the first stack failed', stateWith({})],
    ["when the skill's id has been removed, and not the stack's", { ...stateWith(), skillId: undefined }],
    ['when only the ids have been restored', stateWith({ stackId: 'arn:aws:cloudformation:stack' })],
  ])('is left out %s', (_, state) => {
    expect(JSON.stringify(manifestAfter(state))).not.toMatch(/"(endpoint|events)"/);
  });
});

test.each([
  ['smallIconUri', ICONS.small, 108],
  ['largeIconUri', ICONS.large, 512],
])('%s is a PNG of the size that the store asks for', (field, { path }, size) => {
  expect(publishingInformation.locales['en-US'][field]).toBe(`file://${path}`);
  const png = packaged(path);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', size, size]);
});

describe('what the listing tells a player to say', () => {
  const phrases: string[] = Object.values(SUGGESTED_PHRASES);

  test('the examples open the skill, start a game and fire', () => {
    expect(englishListing.examplePhrases).toEqual([
      `Alexa, open ${english.name}`,
      `Alexa, ask ${english.name} to start a new game`,
      `Alexa, ask ${english.name} to fire at C5`,
    ]);
  });

  test('nothing is quoted but an example or a suggested phrase', () => {
    const quoted = [...`${englishListing.description} ${TESTING_INSTRUCTIONS}`.matchAll(/"(.*?)"/g)];
    const known = [...phrases, ...englishListing.examplePhrases];
    expect(known).toEqual(expect.arrayContaining(quoted.map(([, phrase]) => phrase)));
  });

  test.each(phrases)('"%s" is in the model, with listed slot values', (phrase) => {
    expectSample(phrase, english.grammar);
  });

  test.each(LOCALES)('the examples for $tags open the skill by name, and go on with a sample', ({ tags, grammar }) => {
    const { name, examplePhrases } = textsFor(tags[0]).listing;
    expect(examplePhrases).toEqual(Array(3).fill(expect.stringMatching(`^Alexa, \\S+ ${name}`)));
    const [launch, ...requests] = examplePhrases.map((example) => withoutInvocation(example, tags[0]));
    expect(launch).toBeUndefined();
    for (const request of requests) expectSample(request!, grammar);
  });

  /** Certification wants a sample of the phrase's own intent. The catch-all slot is not enough. */
  function expectSample(phrase: string, grammar) {
    const intent = routerFor(grammar).spelled(phrase);
    expect([undefined, CATCH_ALL.intent]).not.toContain(intent?.name);
    expect(JSON.stringify(intent)).not.toMatch(/NO_MATCH|"\?"/);
  }
});
