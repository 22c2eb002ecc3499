import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { matcherFor } from '../../src/alexa/model/matcher';
import { englishGrammar } from '../../src/locales/en/grammar';
import { ROOT } from '../support/tools';

const VOICE = join(ROOT, 'src/locales/en/voice');

/** The text of every string in a file, with `@` for whatever is put into it. */
function stringsIn(node: ts.Node): string[] {
  const own = ts.isStringLiteralLike(node)
    ? [node.text]
    : ts.isTemplateExpression(node)
      ? [[node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join('@')]
      : [];
  return [...own, ...node.getChildren().flatMap(stringsIn)];
}

const quoted = readdirSync(VOICE)
  .flatMap((file) =>
    stringsIn(ts.createSourceFile(file, readFileSync(join(VOICE, file), 'utf8'), ts.ScriptTarget.Latest, true)),
  )
  .flatMap((text) => [...text.replace(/<[^>]*>/g, '').matchAll(/"([^"]+)"/g)].map(([, phrase]) => phrase!));

const FILLED: Record<string, string[]> = {
  '@ was a @': ['C7 was a hit', 'C7 was a miss'],
  '@ was a hit': ['C7 was a hit'],
  'A1 to A@': ['A1 to A3', 'A1 to A4', 'A1 to A5'],
  'play @': ['play captain', 'play admiral'],
  'join game @': ['join game 482913'],
};

test('the voice quotes many phrases', () => {
  expect(new Set(quoted).size).toBeGreaterThan(30);
});

test.each([...new Set(quoted)].flatMap((phrase) => FILLED[phrase] ?? phrase))('"%s" reaches an intent', (phrase) => {
  const { name, slots = {} } = matcherFor(englishGrammar)(phrase);
  expect(phrase).not.toContain('@');
  expect(name).not.toBe('AMAZON.FallbackIntent');
  expect(JSON.stringify(slots)).not.toContain('NO_MATCH');
});

test('no phrase that the voice teaches holds the wake word', () => {
  expect(quoted.filter((phrase) => /alexa/i.test(phrase))).toEqual([]);
});
