import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Request } from 'ask-sdk-model';
import { matcherFor } from '../../src/alexa/model/matcher';
import { decode } from '../../src/alexa/request/decode';
import { written } from '../alexa/hearing';
import { LOCALES } from '../support/languages';

describe.each(LOCALES)('in $language', ({ language, grammar }) => {
  const rows = [
    ...readFileSync(join(__dirname, `fixtures/commands-${language}.txt`), 'utf8').matchAll(/^(\w.*?): (.+)$/gm),
  ];
  const said = (words) =>
    written(decode({ type: 'IntentRequest', intent: matcherFor(grammar)(words) } as Request, grammar));

  test.each(rows.map(([, command, sentences]) => [command, sentences.split('; ')]))('%s', (command, sentences) => {
    expect(sentences.map((words) => [words, said(words)])).toEqual(sentences.map((words) => [words, command]));
  });
});
