import { matcherFor } from '../../src/alexa/model/matcher';
import { LOCALES } from '../support/languages';
import { stringsOf } from './strings';

// A phrase in double quotes is something that the player can say. Those with a part put in are heard in conversations.

describe.each(LOCALES)('in $language', ({ language, grammar, invocationName, listing }) => {
  const quoted = [...stringsOf(language), listing.description].flatMap((text) =>
    [...text.matchAll(/"([^"]+)"/g)].map(([, phrase]) => phrase!),
  );
  const utterances = [...new Set([...quoted, ...listing.examplePhrases])]
    .filter((phrase) => !phrase.includes('@'))
    .flatMap((phrase) => grammar.withoutInvocation(phrase, invocationName) ?? []);

  test('the voice quotes many phrases', () => {
    expect(utterances.length).toBeGreaterThan(30);
  });

  test.each(utterances)('"%s" reaches an intent', (phrase) => {
    const { name, slots = {} } = matcherFor(grammar)(phrase);
    expect(name).not.toBe('AMAZON.FallbackIntent');
    expect(JSON.stringify(slots)).not.toContain('NO_MATCH');
  });

  test('no phrase that is taught holds the wake word', () => {
    expect(utterances.filter((phrase) => /alexa/i.test(phrase))).toEqual([]);
  });
});
