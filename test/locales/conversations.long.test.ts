import { check } from 'ssml-check-core';
import { routerFor } from '../../src/alexa/model/interaction-model';
import { spokenText } from '../../src/simulator/spoken';
import { type Echo, median, ssmlOf, wordCount } from '../support/conversation';
import { LOCALES } from '../support/languages';
import { CONVERSATIONS } from './conversations';
import { mirroredWorld, phrasebookOf } from './mirror';
import { stringsOf, wordsIn } from './strings';

const ENGLISH = new Set(
  stringsOf('en')
    .filter((text) => text.includes(' '))
    .flatMap(wordsIn),
);

/** All that a response says or shows. */
function textOf(echo: Echo) {
  const { outputSpeech, reprompt, card, directives } = echo.response();
  const screen = directives?.[0]?.datasources.screen;
  const boards = [screen?.main, screen?.side].flatMap((board) => [board?.title, board?.caption]);
  const labels = [...(screen?.legend ?? []), ...(screen?.faces ?? [])].map(([, label]) => label);
  const buttons = screen?.buttons.map(([, , label]) => label) ?? [];
  return [
    ssmlOf(outputSpeech),
    ssmlOf(reprompt?.outputSpeech),
    card?.title,
    card?.text,
    card?.content,
    screen?.title,
    screen?.score,
    ...boards,
    ...labels,
    ...buttons,
  ]
    .join(' ')
    .replace(/<[^>]*>|&#\d+;/g, '');
}

describe.each(LOCALES.filter(({ language }) => language !== 'en'))(
  'in $language',
  ({ language, tags, grammar, voice, labels, page, listing, terminal }) => {
    const { sharedWords } = phrasebookOf(language);
    const englishIn = (texts: Iterable<string>) =>
      [...new Set([...texts].flatMap(wordsIn))].filter((word) => ENGLISH.has(word) && !sharedWords.has(word));

    test.each(Object.keys(CONVERSATIONS))(
      '%s goes as in English, with no English word, and teaches only what is understood',
      async (name) => {
        const texts = new Set<string>();
        await CONVERSATIONS[name]!(mirroredWorld(language, name, (echo) => texts.add(textOf(echo))));
        expect(englishIn(texts)).toEqual([]);
        const taught = new Set(
          [...texts].flatMap((text) => [...text.matchAll(/"([^"]+)"/g)].map(([, phrase]) => phrase!)),
        );
        expect([...taught].filter((phrase) => !routerFor(grammar).spelled(phrase))).toEqual([]);
      },
    );

    test('the median reply is 14 words or fewer, in valid SSML', async () => {
      const responses: ReturnType<Echo['last']>['response'][] = [];
      await CONVERSATIONS['solo.txt']!(
        mirroredWorld(language, 'solo.txt', (echo) => responses.push(echo.last().response)),
      );
      expect(median(responses.map((response) => wordCount(spokenText(response))))).toBeLessThanOrEqual(14);
      for (const { response } of responses)
        expect(await check(ssmlOf(response.outputSpeech), { platform: 'amazon', locale: tags[0] })).toBeUndefined();
    });

    test('no English word is in its sentences, labels, page, listing or terminal', () => {
      const values = (tree: unknown): string[] =>
        typeof tree === 'string' ? [tree] : Object.values(tree ?? {}).flatMap(values);
      const written = values([voice.captions, labels, page, listing, terminal]).map((text) =>
        text.replace(/\{\w+\}/g, ''),
      );
      expect(englishIn([...written, ...stringsOf(language).filter((text) => text.includes(' '))])).toEqual([]);
    });
  },
);
