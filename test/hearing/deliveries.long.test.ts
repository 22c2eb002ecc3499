import { languageModelOf, routerFor } from '../../src/alexa/model/interaction-model';
import { CATCH_ALL } from '../../src/alexa/model/types';
import { ELICITED } from '../../src/alexa/response/elicitation';
import { pick, seededRandom } from '../../src/rules/random';
import { LOCALES } from '../support/languages';
import { decodeIntent, written } from './readings';

// Alexa can deliver one sentence in several ways. What is left of one that she trims is in policy.long.test.ts.

describe.each(LOCALES)('in $language', ({ language, grammar }) => {
  const router = routerFor(grammar);
  const { intents, types } = languageModelOf(grammar);
  const random = seededRandom(language);
  const FILLINGS = {
    square: 'B4',
    end: 'B6',
    wrong: 'D7',
    row: '7',
    distance: '2',
    code: '482913',
    column: 'B',
    spelt: 'bravo',
  };
  const sentences = intents
    .filter(({ name }) => name !== CATCH_ALL.intent)
    .flatMap(({ name, slots, samples }) =>
      samples.map((sample) => ({
        name,
        words: sample.replace(/\{(\w+)\}/g, (_, slot) => {
          const { type } = slots.find((one) => one.name === slot)!;
          const values = types.find((one) => one.name === type)?.values;
          return FILLINGS[slot] ?? (values ? pick(values, random).name.value : '3');
        }),
      })),
    );
  const reading = (intent: unknown) => written(decodeIntent(intent, language));
  const differing = (some: typeof sentences, { intent, slot }: { intent: string; slot: string }) =>
    some.flatMap(({ words }) => {
      const [spelled, captured] = [reading(router.route(words)), reading(router.capture(intent, slot, words))];
      return spelled === captured ? [] : `${words}: ${spelled}, but ${captured}`;
    });

  test('every sample reaches its own intent, and is sure', () => {
    expect(sentences.filter(({ name, words }) => router.route(words).name !== name)).toEqual([]);
    expect(sentences.filter(({ words }) => /^(near|fallback)/.test(reading(router.route(words))))).toEqual([]);
  });

  test('every sample means the same in the catch-all slot', () => {
    expect(differing(sentences, CATCH_ALL)).toEqual([]);
  });

  test.each([ELICITED.shot!, ELICITED.answer!])('a spread of them mean the same when $slot is elicited', (elicited) => {
    expect(
      differing(
        sentences.filter((_, index) => index % 5 === 0),
        elicited,
      ),
    ).toEqual([]);
  });
});
