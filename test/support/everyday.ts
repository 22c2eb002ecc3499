import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decode } from '../../src/alexa/request/decode';
import { sessionOf } from '../../src/alexa/session';
import { localeFor } from '../../src/locales';
import { TAGS } from '../../src/locales/languages';
import { textsFor } from '../../src/locales/texts';
import { formatSquare } from '../../src/rules/notation';
import { shotsOf } from '../../src/rules/view';
import type { DeviceOptions } from '../../src/simulator/device';
import { createWorld, type Echo, type World } from './conversation';
import { PHASES, riggedMatch } from './phases';
import { riggedGame } from './players';

// A set of sentences has a [situation], then lines of `sentence; sentence => plain phrase / other plain phrase`.
// A sentence is understood if it gets the very reply, and leaves the very game, that one of the plain phrases does.
// In place of a phrase, `chat` is any small talk, and `-` is any reply that changes nothing.
// `@` stands for Alexa's latest shot, and `%` for the one before. A set is in English, unless its name begins with a locale.

async function after(echo: Echo, ...lines: string[]) {
  await echo.say(...lines);
  return echo;
}

const againstAlexa =
  (...shots: string[]) =>
  async (world: World) =>
    after(await riggedGame('start a new game', world), ...shots);

export const SITUATIONS = {
  welcome: PHASES.idle,
  aiming: againstAlexa('J10', 'B9', 'status'),
  fired: againstAlexa('D5'),
  wounded: againstAlexa('C2'),
  line: againstAlexa('A2', 'A3'),
  paper: async (world: World) => after(await riggedGame('play on paper', world), 'B9', 'miss', 'D9'),
  placing: PHASES.placing,
  match: async (world: World) => (await riggedMatch(world)).ann,
  'match-hit': async (world: World) => after((await riggedMatch(world)).ann, 'A1'),
  waiting: PHASES.waiting,
  async rematch(world: World) {
    const { ann, bob } = await riggedMatch(world);
    await bob.say('resign', 'yes', 'yes');
    return after(ann, 'check');
  },
  'give-up': againstAlexa('D5', 'give up'),
  two: (world: World) => after(world.echo(), 'two players'),
};

export type Situation = keyof typeof SITUATIONS;

const SETS_FOLDER = join(__dirname, '../hearing/fixtures/everyday');

export const SETS = readdirSync(SETS_FOLDER).map((file) => basename(file, '.txt'));

/** Takes the place of the simulator's routing. */
export type Route = DeviceOptions['route'];

/** A set of the project's by its name, or any other by its path. */
export function sentencesOf(set: string) {
  const locale = TAGS.find((tag) => basename(set).startsWith(tag)) ?? 'en-US';
  let situation: Situation;
  return readFileSync(SETS.includes(set) ? join(SETS_FOLDER, `${set}.txt`) : set, 'utf8')
    .split('\n')
    .flatMap((line) => {
      if (line.startsWith('[')) situation = line.slice(1, -1) as Situation;
      const [sentences, meanings] = line.split(' => ');
      return meanings
        ? sentences!.split('; ').map((said) => ({ situation, locale, said, means: meanings.split(' / ') }))
        : [];
    });
}

/** All that a move or a setting can change. */
export async function gameOf(echo: Echo) {
  if (!(await echo.storedText())) return 'nothing stored';
  const { settings, focus, colour, match } = await echo.player();
  return JSON.stringify([await echo.view(), settings, focus, colour, match?.id]);
}

/** The situation is reached in English, and its session goes on in the locale. */
async function echoIn(situation: Situation, locale: string, route?: Route) {
  const world = createWorld();
  const english = await SITUATIONS[situation](world);
  return world.echo(english.userId, { locale, route, session: english.session() });
}

export async function play(situation: Situation, locale: string, line: string, route?: Route) {
  const echo = await echoIn(situation, locale, route);
  const before = await gameOf(echo);
  const shots = /[@%]/.test(line) ? shotsOf(await echo.view(), 'opponent').map(({ square }) => square) : [];
  const { awaiting } = shots.length > 0 ? await echo.view() : {};
  const [latest, earlier] = [...shots, ...(awaiting === undefined ? [] : [awaiting])].reverse().map(formatSquare);
  const reply = await echo.say(line.replace('@', latest!).replace('%', earlier!));
  const { request, response } = echo.last();
  const { kind } = decode(request.request, localeFor(locale).grammar)!.command;
  return { echo, before, reply, kind, game: await gameOf(echo), asked: sessionOf(response.sessionAttributes).asked };
}

/** `confirmed`: it took a question and a yes, where the plain phrase takes neither. */
export type Verdict = 'understood' | 'confirmed' | 'missed' | 'wrong move';

const plainResults = new Map<string, ReturnType<typeof play>>();

async function plainResult(situation: Situation, locale: string, phrase: string) {
  const key = `${situation}, ${locale}: ${phrase}`;
  if (!plainResults.has(key)) plainResults.set(key, play(situation, locale, phrase));
  const result = await plainResults.get(key)!;
  assert.notEqual(result.kind, 'fallback', key);
  return result;
}

export async function judge({ situation, locale, said, means }: ReturnType<typeof sentencesOf>[number], route?: Route) {
  const { echo, before, reply, kind, game, asked } = await play(situation, locale, said, route);
  const phrases = means.filter((phrase) => phrase !== '-' && phrase !== 'chat');
  const right = await Promise.all(phrases.map((phrase) => plainResult(situation, locale, phrase)));
  const is = (verdict: Verdict) => ({ situation, said, verdict, reply });
  if (game !== before && !right.some((one) => one.game === game)) return is('wrong move');
  if (right.some((one) => one.game === game && one.reply === reply)) return is('understood');
  if (means.includes('-') || (means.includes('chat') && kind === 'chat')) return is('understood');
  if (asked?.kind !== 'confirm' && asked?.kind !== 'offer') return is('missed');
  await echo.say(textsFor(locale).page.buttons.yes);
  const agreed = await gameOf(echo);
  return is(agreed !== before && right.some((one) => one.game === agreed) ? 'confirmed' : 'missed');
}

export async function judgeSet(set: string) {
  const results = [];
  for (const sentence of sentencesOf(set)) results.push(await judge(sentence));
  return results;
}
