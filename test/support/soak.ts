import assert from 'node:assert/strict';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { sessionOf } from '../../src/alexa/session';
import { gamesPlayed } from '../../src/game/player';
import { CURRENT_PLAYER, matchAt } from '../../src/game/store-task';
import { formatSquare } from '../../src/rules/notation';
import { pick, type Random, seededRandom } from '../../src/rules/random';
import { spokenText } from '../../src/simulator/spoken';
import { keyOf } from '../../src/store/document';
import { assertValid, createWorld, type Echo } from './conversation';
import { echosOf, ProcessEnded, windowOn } from './lambda';
import { codeHeldBy, seatOf, tablesOf, tallyOf } from './matches';
import { captainsShot, FLEET, honestAnswer } from './players';
import { type Delivery, NOT_SAVED, startStorm, type Storm, type StormOptions, UNCONFIRMED } from './storm';

const CHANCE = { twoAtOnce: 0.15, undo: 0.03, relaunch: 0.03, oneShot: 0.1 };
const MOST_TRIES = 30;

export interface SoakOptions extends StormOptions {
  readonly turns: number;
  /** Games in play at once. A third each are solo, paper and match games. */
  readonly tables: number;
}

/** Plays games through the built bundle in a storm of faults, and throws at the first turn that goes wrong. */
export async function soak(options: SoakOptions) {
  const storm = await startStorm(options);
  const played = { turns: 0, twoAtOnce: 0, notSaved: 0, unconfirmed: 0, solo: 0, paper: 0, match: 0 };
  let failed = false;
  const goesOn = () => !failed && played.turns < options.turns;
  const tables = Array.from({ length: options.tables }, async (_, index) => {
    const table = tableIn(storm, seededRandom(`${options.seed} table ${index}`), played);
    const mode = (['solo', 'paper', 'match'] as const)[index % 3]!;
    const finished = await (mode === 'match'
      ? playMatches(table, `host ${index}`, `guest ${index}`, goesOn)
      : playAlexa(table, `player ${index}`, mode, goesOn));
    played[mode] += finished;
  });
  try {
    await Promise.all(tables);
  } finally {
    failed = true;
    await Promise.allSettled(tables);
    await storm.stop();
  }
  return { played, ...storm.summary() };
}

type Table = ReturnType<typeof tableIn>;
type Speech = readonly [Echo, string];

function tableIn(storm: Storm, random: Random, played: Record<string, number>) {
  let deliveries: Delivery[] = [];
  const echo = echosOf(async (envelope) => {
    const delivery = await storm.deliver(envelope, random);
    deliveries.push(delivery);
    delivery.responses.forEach(assertValid);
    if (delivery.responses.length === 0) throw new ProcessEnded();
    return delivery.responses.at(-1)!;
  }, windowOn(storm.objects));

  async function speak(...speeches: Speech[]) {
    deliveries = [];
    played.turns! += speeches.length;
    const unlessKilled = (error: unknown) => (error instanceof ProcessEnded ? '' : Promise.reject(error));
    const replies = await Promise.all(speeches.map(([speaker, line]) => speaker.say(line).catch(unlessKilled)));
    played.notSaved! += replies.filter((reply) => NOT_SAVED.test(reply)).length;
    played.unconfirmed! += replies.filter((reply) => UNCONFIRMED.test(reply)).length;
    played.twoAtOnce! += speeches.length - 1;
  }

  return {
    echo,
    random,
    speak,
    /** Speaks, and checks what became of the game. */
    async move(...speeches: Speech[]) {
      const [first] = speeches[0]!;
      const pointer = (await first.player()).match;
      const keys = [
        ...speeches.map(([{ userId }]) => keyOf(CURRENT_PLAYER, userId)),
        ...(pointer ? [keyOf(matchAt(pointer.id), '')] : []),
      ];
      const snapshot = () => new Map(keys.map((key) => [key, storm.objects.get(key)!]));
      const before = snapshot();
      await speak(...speeches);
      await assertPlayedOnce(before, snapshot(), deliveries, first.userId);
    },
    /** Repeats a line, as a player would, until it has had its effect. */
    async insist(speaker: Echo, line: string, done: () => Promise<unknown>) {
      for (let tries = 0; !(await done()); tries++) {
        assert.ok(tries < MOST_TRIES, `${speaker.userId} is stranded at "${line}"`);
        await speak([speaker, line]);
      }
    },
  };
}

type Documents = Map<string, string>;

/**
 * The game must be as a faultless store would have left it, had the requests come one by one in some order: with each
 * that was answered played once, each that was "not saved" left out, and each of the rest either way.
 */
async function assertPlayedOnce(before: Documents, after: Documents, deliveries: Delivery[], userId: string) {
  const inspect = (documents: Documents, user = userId) => echosOf(undefined!, windowOn(documents))(user);
  const gameId = (await inspect(before).player()).solo?.id;
  async function stateOf(documents: Documents) {
    const player = await inspect(documents).player();
    const { solo, records } = player;
    if (solo?.id !== gameId) return `a new game after ${gamesPlayed(player)}`;
    const { shots, awaiting } = await inspect(documents).view();
    const log = shots.map(({ by, square, result }) => `${by}:${formatSquare(square)}:${result}`);
    return JSON.stringify([log.join(' '), awaiting, solo && records]);
  }
  async function faultless(envelopes: readonly RequestEnvelope[]) {
    const documents = new Map(before);
    const { skill } = createWorld({ store: windowOn(documents), now: Date.now });
    for (const envelope of envelopes) await skill(envelope);
    return stateOf(documents);
  }

  const heard = deliveries.map(({ responses }) => responses.map(spokenText));
  const state = await stateOf(after);
  let explained = false;
  for (const order of ordersOf(deliveries)) explained ||= state === (await faultless(order));
  assert.ok(explained, `${userId} heard ${JSON.stringify(heard)}, but\n${await stateOf(before)} became\n${state}`);

  if (state.startsWith('a new game')) return;
  for (const { envelope, responses } of deliveries) {
    const { shots } = await inspect(after, envelope.context.System.user.userId).view();
    for (const { square, result, own } of responses.filter(isAnswer).flatMap(announcedIn)) {
      const kept = shots.some(
        (shot) => (shot.by === 'you') === own && shot.square === square && shot.result === result,
      );
      assert.ok(kept, `${userId} heard ${JSON.stringify(heard)}, but ${formatSquare(square)} is not in the log`);
    }
  }
}

function isAnswer(response: ResponseEnvelope) {
  return ![NOT_SAVED, UNCONFIRMED].some((apology) => apology.test(spokenText(response)));
}

function ordersOf(deliveries: readonly Delivery[]): RequestEnvelope[][] {
  const wasAnswered = ({ responses }: Delivery) => responses.some(isAnswer);
  const wasRefused = ({ responses, times }: Delivery) =>
    responses.filter((response) => NOT_SAVED.test(spokenText(response))).length === times;
  const longer = deliveries
    .filter((first) => !wasRefused(first))
    .flatMap((first) => ordersOf(deliveries.filter((one) => one !== first)).map((rest) => [first.envelope, ...rest]));
  return deliveries.some(wasAnswered) ? longer : [...longer, []];
}

/** The shots that a reply tells of. */
export function announcedIn(response: ResponseEnvelope) {
  const { said } = sessionOf(response.sessionAttributes);
  assert.ok(said.length > 0 || !/^[A-J]\d/.test(spokenText(response)), 'The statements of a reply could not be read');
  return said.flatMap((statement) => {
    if (statement.kind === 'volley') return statement.shots.map((shot) => ({ ...shot, own: statement.by === 'you' }));
    if (statement.kind !== 'fired' && statement.kind !== 'answered') return [];
    return [{ ...statement.shot, own: statement.kind === 'fired' }];
  });
}

/** Gives the number of games finished. */
async function playAlexa(table: Table, userId: string, mode: 'solo' | 'paper', goesOn: () => boolean) {
  const { random } = table;
  const [kitchen, bedroom] = [table.echo(userId), table.echo(userId)];
  await table.insist(kitchen, mode === 'paper' ? 'play on paper' : 'start a new game', kitchen.storedText);
  const finished = new Set<string>();
  while (goesOn()) {
    const view = await kitchen.view();
    const line = () => {
      const shot = `fire at ${captainsShot(view, random)}`;
      if (view.awaiting === undefined) return shot;
      const answer = honestAnswer(view, FLEET);
      return answer === 'miss' ? pick([answer, `miss, ${captainsShot(view, random)}`], random) : answer;
    };
    // A fresh device has no session, so nothing but the stored game can tell it that an answer comes too late.
    const speaker = random() < CHANCE.oneShot ? table.echo(userId) : kitchen;
    if (view.winner) {
      finished.add((await kitchen.player()).solo!.id);
      await table.move([speaker, 'start a new game']);
    } else if (random() < CHANCE.undo) await table.move([speaker, 'undo']);
    else if (random() < CHANCE.relaunch) await table.move([kitchen, 'open']);
    else if (view.awaiting === undefined && random() < CHANCE.twoAtOnce) {
      await table.move([speaker, line()], [bedroom, line()]);
    } else await table.move([speaker, line()]);
  }
  return finished.size;
}

/** Gives the number of matches finished. */
async function playMatches(table: Table, hostId: string, guestId: string, goesOn: () => boolean) {
  const { random, insist } = table;
  const [host, guest] = [table.echo(hostId), table.echo(guestId)];
  const isPlaying = async (echo: Echo) => (await seatOf(echo))?.full && !(await echo.view()).winner;
  const hasCode = async () => /code is/.test(host.last() ? spokenText(host.last().response) : '');
  await insist(host, 'play a friend', hasCode);
  await insist(guest, `join game ${await codeHeldBy(host)}`, () => isPlaying(guest));

  const tally = { wins: 0, losses: 0 };
  while (goesOn()) {
    const { winner, shots } = await host.view();
    const shot = async (echo: Echo): Promise<Speech> => [echo, `fire at ${captainsShot(await echo.view(), random)}`];
    if (winner) {
      tally[winner === 'you' ? 'wins' : 'losses']++;
      const isPaired = async () => (await isPlaying(host)) && isPlaying(guest);
      for (let tries = 0; !(await isPaired()); tries++) {
        assert.ok(tries < MOST_TRIES, `${hostId} is stranded at the rematch`);
        await table.speak([host, 'rematch'], [guest, 'rematch']);
      }
      assert.equal((await tablesOf([host, guest])).length, 1);
      assert.deepEqual(await tallyOf(host), tally);
      assert.deepEqual(await tallyOf(guest), { wins: tally.losses, losses: tally.wins });
    } else if (shots.length === 0 || random() < CHANCE.twoAtOnce) await table.move(await shot(host), await shot(guest));
    else
      await table.move(await shot((shots.at(-1)!.by === 'you') === (shots.at(-1)!.result === 'miss') ? guest : host));
  }
  return tally.wins + tally.losses;
}
