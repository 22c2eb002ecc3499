import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { localeFor } from '../../src/locales';
import { type Language, tagsOf } from '../../src/locales/languages';
import { ROOT } from '../support/tools';

function stringsIn(node: ts.Node): string[] {
  const own = ts.isStringLiteralLike(node)
    ? [node.text]
    : ts.isTemplateExpression(node)
      ? [[node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join('@')]
      : [];
  return [...own, ...node.getChildren().flatMap(stringsIn)];
}

/** The text of every string in a language's voice, in each region's form, with `@` for whatever is put into it. */
export function stringsOf(language: Language) {
  const folder = join(ROOT, 'src/locales', language, 'voice');
  return readdirSync(folder)
    .flatMap((file) =>
      stringsIn(ts.createSourceFile(file, readFileSync(join(folder, file), 'utf8'), ts.ScriptTarget.Latest, true)),
    )
    .map((text) => text.replace(/<[^>]*>/g, ''))
    .flatMap((text) => [...new Set(tagsOf(language).map((tag) => localeFor(tag).voice.regional?.(text) ?? text))]);
}

/** Those of two letters or more, in lower case. */
export function wordsIn(text: string) {
  return text.toLowerCase().match(/[\p{Script=Latin}]{2,}/gu) ?? [];
}
