import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Request } from 'ask-sdk-model';
import type { v1 } from 'ask-smapi-model';
import { matcherFor } from '../../alexa/model/matcher';
import { decode } from '../../alexa/request/decode';
import { localeFor } from '../../locales';
import type { Grammar } from '../../locales/grammar';
import { formatSquare } from '../../rules/notation';
import { ALL_SQUARES } from '../../rules/square';
import { explain, statusOf } from './api';
import { type CheckContext, type CheckResult, STAGE } from './check';

const DOCS = join(__dirname, '..', '..', '..', 'docs');
const PROGRESS_EVERY = 25;
const BAD_REQUEST = 400;

/** An intent as the skill would receive it, less whatever names the skill. */
interface HeardIntent {
  readonly name: string;
  readonly slots?: Readonly<Record<string, { readonly value?: string }>>;
}

/** What Alexa made of an utterance. A saved file has one on each line. */
export interface SavedAnswer {
  readonly locale: string;
  readonly utterance: string;
  readonly intent: HeardIntent;
  /** Whether it ended as the terminal's command on the day that it was saved. */
  readonly agreed: boolean;
}

/** The page that lists a locale's phrases: phrases.md for English, and phrases.de.md for de-DE. */
function pageOf(locale: string): string {
  const { language } = new Intl.Locale(locale);
  return join(DOCS, language === 'en' ? 'phrases.md' : `phrases.${language}.md`);
}

/** Whatever is quoted in the first column of a table on the locale's page, and then every square. */
export function utterancesOf(locale: string): readonly string[] {
  const page = pageOf(locale);
  if (!existsSync(page)) throw new Error(`${page} is missing, so there are no phrases to send for ${locale}.`);
  const cells = readFileSync(page, 'utf8').match(/^\|[^|]*/gm) ?? [];
  const phrases = cells.flatMap((cell) => cell.match(/"[^"]+"/g) ?? []).map((quoted) => quoted.slice(1, -1));
  return [...new Set([...phrases, ...ALL_SQUARES.map(formatSquare)])];
}

/** Asks Alexa's language model about each utterance, and lists those that end as another command than the terminal's. */
export async function checkHearing(context: CheckContext, locale: string, saveTo?: string): Promise<CheckResult> {
  const { api, skillId, progress } = context;
  const utterances = utterancesOf(locale);
  const findings: string[] = [];
  for (const [index, utterance] of utterances.entries()) {
    if (index % PROGRESS_EVERY === 0) progress(`${index} of ${utterances.length}`);
    try {
      const intent = intentIn(await api.profileNluV1({ utterance }, skillId, STAGE, locale));
      const heard = { locale, utterance, intent };
      const difference = differenceIn(heard);
      if (difference) findings.push(difference);
      if (saveTo)
        appendFileSync(saveTo, `${JSON.stringify({ ...heard, agreed: !difference } satisfies SavedAnswer)}\n`);
    } catch (error) {
      if (statusOf(error) === BAD_REQUEST) findings.push(`"${utterance}": ${explain(error)}`);
      else return { passed: false, summary: `Stopped after ${index}. ${explain(error)}`, findings };
    }
  }
  const summary = `${utterances.length - findings.length} of ${utterances.length} phrases and squares mean what they do in the terminal`;
  return { passed: findings.length === 0, summary, findings };
}

/** The profiler gives a slot's matches bare, where a request to the skill wraps each in `value`. */
function intentIn({ selectedIntent, sessionEnded }: v1.skill.evaluations.ProfileNluResponse): HeardIntent {
  // Alexa keeps "exit" and its like for herself. The player leaves with the game saved, just as on "stop".
  if (sessionEnded) return { name: 'AMAZON.StopIntent' };
  const slots = Object.entries(selectedIntent?.slots ?? {}).map(([slot, { value, resolutions }]) => {
    const resolutionsPerAuthority = resolutions?.resolutionsPerAuthority?.map(({ status, values }) => ({
      status,
      values: values?.map((match) => ({ value: match })),
    }));
    return [slot, { value, resolutions: resolutionsPerAuthority && { resolutionsPerAuthority } }] as const;
  });
  return { name: selectedIntent?.name ?? 'AMAZON.FallbackIntent', slots: Object.fromEntries(slots) };
}

/** Says how the command that Alexa's answer leads to differs from the terminal's, if it does. */
export function differenceIn({ locale, utterance, intent }: Omit<SavedAnswer, 'agreed'>): string | undefined {
  const { grammar } = localeFor(locale);
  const alexa = readingOf(intent, grammar);
  const terminal = readingOf(matcherFor(grammar)(utterance), grammar);
  if (isDeepStrictEqual(alexa.meaning, terminal.meaning)) return undefined;
  return `"${utterance}" is ${alexa.text} to Alexa, but ${terminal.text} in the terminal`;
}

function readingOf(intent: HeardIntent, grammar: Grammar): { readonly meaning: unknown; readonly text: string } {
  const command = decode({ type: 'IntentRequest', intent } as Request, grammar);
  const slots = Object.entries(intent.slots ?? {}).flatMap(([name, { value }]) => (value ? `${name} "${value}"` : []));
  return {
    // As JSON, a field that is undefined equals one that is left out.
    meaning: JSON.parse(JSON.stringify(command)),
    text: `${command?.kind ?? 'nothing'} (${[intent.name, ...slots].join(', ')})`,
  };
}
