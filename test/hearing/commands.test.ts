import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../src/locales/languages';
import { said } from './readings';

describe.each(LANGUAGES)('in %s', (language) => {
  const text = readFileSync(join(__dirname, `fixtures/commands-${language}.txt`), 'utf8');
  const rows = [...text.matchAll(/^(\w.*?): (.+)$/gm)].map(([, command, sentences]) => [
    command,
    sentences.split('; '),
  ]);

  test.each(rows)('%s', (command, sentences) => {
    expect(sentences.map((words) => [words, said(words, language)])).toEqual(
      sentences.map((words) => [words, command]),
    );
  });
});
