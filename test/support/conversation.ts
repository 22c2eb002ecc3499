import assert from 'node:assert/strict';
import type { ResponseEnvelope } from 'ask-sdk-model';
import { currentView } from '../../src/alexa/current-view';
import type { Report } from '../../src/alexa/report';
import { sessionOf } from '../../src/alexa/session';
import { createSkill, type SkillOptions } from '../../src/alexa/skill';
import type { Match } from '../../src/game/match';
import type { Player } from '../../src/game/player';
import { CURRENT_PLAYER, type Documents, matchAt } from '../../src/game/store-task';
import { textsFor } from '../../src/locales/texts';
import { seededRandom } from '../../src/rules/random';
import { createDevice, type DeviceOptions, type Exchange, LOCAL_SKILL_ID } from '../../src/simulator/device';
import { spokenText } from '../../src/simulator/spoken';
import { documentText, keyOf, openDocument } from '../../src/store/document';
import { memoryStore } from '../../src/store/memory';

export const NEVER = new AbortController().signal;

/** The real skill on a store of its own, with a clock that only the test moves. */
export function createWorld({ seed = 1, ...options }: Partial<SkillOptions> & { seed?: number | string } = {}) {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const reports: Report[] = [];
  const store = options.store ?? memoryStore();
  const skill = createSkill({
    skillId: LOCAL_SKILL_ID,
    random: seededRandom(seed),
    now: () => clock.now,
    log: (report) => reports.push(report),
    ...options,
    store,
  });

  /** One Echo. Each of its verbs checks the response against Alexa's limits, and gives the words spoken. */
  function echo(userId = 'ann', device: Partial<DeviceOptions> = {}) {
    const { launch, say, tap, fallSilent, session } = createDevice({ skill, userId, ...device });
    let last: Exchange;
    const heard = (exchange: Exchange) => {
      last = exchange;
      assertValid(exchange.response);
      assert.notEqual(reports.at(-1)?.outcome, 'fault', `"${exchange.said}" failed: ${reports.at(-1)?.error}`);
      return spokenText(exchange.response);
    };

    async function load<K extends 'player' | 'match'>(kind: K, key: string) {
      const stored = (await store.read(key, NEVER))!;
      const { found, writeIds } = openDocument(kind, stored.text);
      const replace = (document: Documents[K]) =>
        store.write(key, documentText(kind, document, writeIds), stored.version, NEVER);
      return { document: found as Documents[K], replace };
    }
    const loadPlayer = () => load('player', keyOf(CURRENT_PLAYER, userId));
    const loadMatch = async () => load('match', keyOf(matchAt((await loadPlayer()).document.match!.id), userId));

    return {
      userId,
      open: async () => heard(await launch()),
      /** Says each line in turn, and gives the last reply. */
      async say(...lines: string[]) {
        let reply = '';
        for (const line of lines) reply = heard(await say(line));
        return reply;
      },
      /** The same, with a yes wherever Alexa asks first because the line is out of turn. */
      async insist(...lines: string[]) {
        let reply = '';
        for (const line of lines) {
          reply = heard(await say(line));
          if (asksFirst(last)) reply = heard(await say(textsFor(device.locale).page.buttons.yes));
        }
        return reply;
      },
      tap: async (args: readonly unknown[]) => heard(await tap(args)),
      fallSilent,
      session,
      last: () => last,
      response: () => last.response.response,
      view: async () => (await currentView(store, userId, clock.now))!,
      storedText: async () => (await store.read(keyOf(CURRENT_PLAYER, userId), NEVER))?.text,
      player: async () => (await loadPlayer()).document,
      match: async () => (await loadMatch()).document,
      async editPlayer(change: (player: Player) => Player) {
        const { document, replace } = await loadPlayer();
        await replace(change(document));
      },
      async editMatch(change: (match: Match) => Match) {
        const { document, replace } = await loadMatch();
        await replace(change(document));
      },
    };
  }

  return { store, skill, clock, reports, echo };
}

export type World = ReturnType<typeof createWorld>;
export type Echo = ReturnType<World['echo']>;

export function asksFirst({ response }: Exchange) {
  return sessionOf(response.sessionAttributes).asked?.kind === 'confirm';
}

export function ssmlOf(speech: ResponseEnvelope['response']['outputSpeech']) {
  return speech?.type === 'SSML' ? speech.ssml : '';
}

/** Alexa's limits, and certification's rule that the microphone opens after a question and only then. */
export function assertValid(envelope: ResponseEnvelope) {
  const { outputSpeech, reprompt, shouldEndSession, card } = envelope.response;
  const [ssml, spoken] = [ssmlOf(outputSpeech), spokenText(envelope)];
  assert.match(ssml, /^<speak>.+<\/speak>$/);
  assert.doesNotMatch(spoken, /undefined|NaN|\[object|[<>&]| [,.]/);
  assert.ok(ssml.length <= 8000 && JSON.stringify(card ?? '').length <= 8000);
  assert.ok(Buffer.byteLength(JSON.stringify(envelope)) < 24_000);
  assert.ok(ssml.split('<audio').length - 1 <= 5, ssml);
  assert.equal(shouldEndSession, !spoken.endsWith('?'), spoken);
  assert.equal(/\?(<\/prosody>)?<\/speak>$/.test(ssmlOf(reprompt?.outputSpeech)), !shouldEndSession, spoken);
}

export function wordCount(text: string) {
  return text.split(/\s+/).length;
}

export function median(values: readonly number[]) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]!;
}
