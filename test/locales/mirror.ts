import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../src/game/match';
import { type Language, tagsOf } from '../../src/locales/languages';
import { pick, seededRandom } from '../../src/rules/random';
import { createWorld, type Echo } from '../support/conversation';

const SQUARE_OR_CODE = /\b[A-K](?:10|[1-9])\b|\b\d{6}\b/g;

/**
 * A language's fixture has a row `english => one way | another way` for each line of the conversations, with `#` for
 * each square or code, and rows `shared: …` of the words that are its own as well as English.
 */
export function phrasebookOf(language: Language) {
  const text = readFileSync(join(__dirname, 'fixtures', `${language}.txt`), 'utf8');
  const rows = [...text.matchAll(/^(.+) => (.+)$/gm)];
  return {
    lines: new Map(rows.map(([, english, ways]) => [english!, ways!.split(' | ')])),
    sharedWords: new Set([...text.matchAll(/^shared: (.+)$/gm)].flatMap(([, words]) => words!.split(' '))),
  };
}

export function patternOf(line: string) {
  return line.replace(SQUARE_OR_CODE, '#');
}

/** Puts an English line of the conversations into a language, in one of the ways that its fixture has. */
export function translator(language: Language, seed: string) {
  const book = language === 'en' ? undefined : phrasebookOf(language).lines;
  const random = seededRandom(`ways ${seed}`);
  return (line: string) => {
    const ways = book && patternOf(line) !== '#' ? book.get(patternOf(line)) : [patternOf(line)];
    assert.ok(ways, `fixtures/${language}.txt has no row for "${patternOf(line)}"`);
    const details = [...(line.match(SQUARE_OR_CODE) ?? [])];
    return pick(ways, random).replaceAll('#', () => details.shift()!);
  };
}

/** What a turn came to, in no language. Ids that follow from the request's own are left out. */
async function meaningAt(echo: Echo) {
  const { response, sessionAttributes } = echo.last().response;
  const stored = JSON.parse((await echo.storedText()) ?? '{}');
  const meaning = {
    sessionAttributes: { ...sessionAttributes?.memory, account: sessionAttributes?.memory.account && 'id' },
    card: response.card?.type,
    ends: response.shouldEndSession,
    // Device ids are random, and each country's day turns at its own hour.
    stored: {
      ...stored,
      stamps: [],
      devices: stored.devices?.map(({ players }) => players),
      calendar: stored.calendar?.day,
    },
  };
  return JSON.parse(JSON.stringify(meaning).replaceAll(stored.id, 'id'), (_, value) =>
    value?.kind === 'next-challenge' ? value.kind : value,
  );
}

/**
 * Two worlds with one seed. Whatever is said in English in one is said in `language` in the other, where it must do
 * and mean just the same. `heard` gets each Echo after its turn.
 */
export function mirroredWorld(language: Language, seed: string, heard: (echo: Echo) => void) {
  const options = { seed, boardImageUrl: 'https://boards.example' };
  const [english, other] = [createWorld(options), createWorld(options)];
  const random = seededRandom(seed);
  const translated = translator(language, seed);

  function echo(userId = 'ann', screen = false): Echo {
    const one = english.echo(userId, { screen });
    const twin = other.echo(userId, { screen, locale: pick(tagsOf(language), random) });
    return {
      ...one,
      async say(...lines) {
        let reply = '';
        for (const line of lines) {
          const said = translated(line);
          reply = await one.say(line);
          const answer = await twin.say(said);
          expect({ said, answer, ...(await meaningAt(twin)) }).toEqual({ said, answer, ...(await meaningAt(one)) });
          heard(twin);
        }
        return reply;
      },
      editPlayer: async (change) => void (await Promise.all([one.editPlayer(change), twin.editPlayer(change)])),
    };
  }

  // Noon in UTC is on the same day in every locale.
  const setClock = (now: number) => (english.clock.now = other.clock.now = now);
  setClock(Date.UTC(2030, 0, 1, 12));
  return { echo, waitDays: (days: number) => setClock(english.clock.now + days * DAY_MS) };
}

export type MirroredWorld = ReturnType<typeof mirroredWorld>;
