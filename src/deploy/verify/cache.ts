import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Models } from './models';

/** One line of the file. */
const Entry = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ locale: v.string(), build: v.string(), question: v.string(), answer: v.unknown() }),
);

/**
 * What Amazon has said about the models that are deployed now. Each answer is on disk as soon as it arrives. Verdicts
 * are not stored, so a change to the skill's code takes effect without asking again.
 */
export interface AnswerCache {
  has(locale: string, question: string): boolean;
  getOrAsk<Answer>(locale: string, question: string, ask: () => Promise<Answer>): Promise<Answer>;
}

export function openCache(file: string, skillId: string, models: Models): AnswerCache {
  /** Undefined if Amazon does not identify the build, in which case nothing about it is stored. */
  function buildOf(locale: string): string | undefined {
    const { version, eTag } = models[locale] ?? {};
    return (version ?? eTag) && [skillId, version, eTag].join(' ');
  }

  // Rewriting the file drops the answers about earlier builds, and any line that was cut short.
  const entries = (existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []).flatMap((line) => {
    const { success, output } = v.safeParse(Entry, line);
    return success && output.build === buildOf(output.locale) ? output : [];
  });
  writeFileSync(file, entries.map(lineOf).join(''));

  const answers = new Map(entries.map(({ locale, question, answer }) => [`${locale} ${question}`, answer]));
  return {
    has: (locale, question) => answers.has(`${locale} ${question}`),
    async getOrAsk<Answer>(locale: string, question: string, ask: () => Promise<Answer>): Promise<Answer> {
      const stored = answers.get(`${locale} ${question}`);
      if (stored !== undefined) return stored as Answer;
      const [answer, build] = [await ask(), buildOf(locale)];
      if (build) appendFileSync(file, lineOf({ locale, build, question, answer }));
      return answer;
    },
  };
}

function lineOf(entry: v.InferOutput<typeof Entry>): string {
  return `${JSON.stringify(entry)}\n`;
}
