import assert from 'node:assert/strict';
import { sessionOf } from '../../../src/alexa/session';
import { householdOf } from '../../../src/game/player';
import { CURRENT_PLAYER, matchAt } from '../../../src/game/store-task';
import { winnerOf } from '../../../src/rules/battle';
import type { Random } from '../../../src/rules/random';
import { keyOf } from '../../../src/store/document';
import { asksFirst, assertValid, type Echo } from '../conversation';
import { echosOf, ProcessEnded, windowOn } from '../lambda';
import { type Delivery, NOT_SAVED, type Storm, UNCONFIRMED } from '../storm';
import { type Account, accountIn, battleAt, type Place } from './account';
import { assertCountedOnce, assertFiredAsCalled, assertKeptApart, assertOneAttempt } from './promises';
import { assertAnnouncedShotsKept, assertPlayedOnce } from './replay';

export const MOST_TRIES = 30;

export interface Counts {
  turns: number;
  twoAtOnce: number;
  notSaved: number;
  unconfirmed: number;
  /** Checked turns that added a shot, by mode, by rule set and by turn rule. */
  readonly shots: Record<string, number>;
  /** Games, by mode. */
  readonly finished: Record<string, number>;
}

/** Someone at an Echo, with the game that they take themselves to be playing. */
export interface Speaker extends Place {
  readonly echo: Echo;
}

export type Speech = readonly [Speaker, string];

interface Setting {
  readonly storm: Storm;
  readonly random: Random;
  readonly played: Counts;
  /** Each day's fleet, as the first to be given it had it. */
  readonly dailyFleets: Map<number, string>;
  readonly mode: string;
  /** Tells apart the tables of one mode. */
  readonly round: number;
  readonly goesOn: () => boolean;
}

export const introduction = ({ colour }: Place) => `I'm ${colour}`;

export type Table = ReturnType<typeof tableIn>;

/** Where a few people speak to the skill, one turn after another. */
export function tableIn({ storm, random, played, dailyFleets, mode, round, goesOn }: Setting) {
  let deliveries: Delivery[] = [];
  const transcript: string[] = [];
  /** The Echos whose session a killed process has not ended. */
  const inSession = new Set<Echo>();
  const echo = echosOf(async (envelope) => {
    const delivery = await storm.deliver(envelope, random);
    deliveries.push(delivery);
    delivery.responses.forEach(assertValid);
    if (delivery.responses.length === 0) throw new ProcessEnded();
    return delivery.responses.at(-1)!;
  }, windowOn(storm.objects));

  /** Gives whether everyone got an answer, and not an apology or silence. */
  async function speak(...speeches: Speech[]) {
    deliveries = [];
    played.turns += speeches.length;
    const unlessKilled = (error: unknown) => (error instanceof ProcessEnded ? '' : Promise.reject(error));
    const replies = await Promise.all(speeches.map(([{ echo }, line]) => echo.say(line).catch(unlessKilled)));
    transcript.push(
      ...speeches.map(([{ echo, colour }, line], index) => `${echo.userId}, ${colour}> ${line}\n  ${replies[index]}`),
    );
    speeches.forEach(([{ echo }], index) => inSession[replies[index] ? 'add' : 'delete'](echo));
    played.notSaved += replies.filter((reply) => NOT_SAVED.test(reply)).length;
    played.unconfirmed += replies.filter((reply) => UNCONFIRMED.test(reply)).length;
    played.twoAtOnce += speeches.length - 1;
    return replies.every((reply) => reply && !NOT_SAVED.test(reply) && !UNCONFIRMED.test(reply));
  }

  /** Speaks, and checks what became of the first speaker's account. */
  async function move(...speeches: Speech[]) {
    const speakers = speeches.map(([speaker]) => speaker);
    const { userId } = speakers[0]!.echo;
    for (const [speaker, line] of speeches) {
      // A new session is with whoever spoke last, so the others give their colour again.
      const isStranger = !inSession.has(speaker.echo) && householdOf(accountOf(speaker).player).length > 1;
      if (isStranger && line !== introduction(speaker)) await insist(speaker, introduction(speaker));
    }
    const was = accountIn(storm.objects, userId);
    const keys = [
      ...speakers.map(({ echo }) => keyOf(CURRENT_PLAYER, echo.userId)),
      ...(was.player.match ? [keyOf(matchAt(was.player.match.id), userId)] : []),
    ];
    const snapshot = () => new Map([...storm.objects].filter(([key]) => keys.includes(key)));
    const before = snapshot();
    const answered = await speak(...speeches);
    const is = accountIn(storm.objects, userId);
    await assertPlayedOnce(before, snapshot(), deliveries, userId);
    await assertAnnouncedShotsKept(snapshot(), deliveries);
    assertKeptApart(was, is, speakers);
    assertCountedOnce(was, is, deliveries);
    assertFiredAsCalled(was, is, deliveries);
    assertOneAttempt(was, is, dailyFleets);
    for (const speaker of mode === 'match' ? speakers.slice(0, 1) : speakers) count(was, is, speaker);
    return answered;
  }

  /** Says a line, and yes if Alexa asks first. Gives whether both were answered. */
  async function agree(speaker: Speaker, line: string, say = move) {
    return (await say([speaker, line])) && (!asksFirst(speaker.echo.last()) || say([speaker, 'yes']));
  }

  /** Repeats a line, as a player would, until it is answered. */
  async function insist(speaker: Speaker, line: string, say = move) {
    for (let tries = 0; !(await agree(speaker, line, say)); tries++) {
      assert.ok(tries < MOST_TRIES, `${speaker.echo.userId} is stranded at "${line}"`);
    }
  }

  function accountOf({ echo }: Speaker) {
    return accountIn(storm.objects, echo.userId);
  }

  function count(was: Account, is: Account, place: Place) {
    const [before, after] = [battleAt(was, place), battleAt(is, place)];
    if (!before || !after || winnerOf(before) !== undefined) return;
    const add = (counts: Record<string, number>, name: string) => (counts[name] = (counts[name] ?? 0) + 1);
    if (after.shots.length > before.shots.length)
      for (const name of [mode, after.rules.name, after.turnRule]) add(played.shots, name);
    if (winnerOf(after) !== undefined) add(played.finished, mode);
  }

  return {
    random,
    round,
    goesOn,
    speak,
    transcript,
    move,
    speaker: (name: string, place: Place): Speaker => ({ ...place, echo: echo(`${mode} ${round} ${name}`) }),
    another: (speaker: Speaker): Speaker => ({ ...speaker, echo: echo(speaker.echo.userId) }),
    accountOf,
    agree,
    insist,
    gameSeenBy: ({ echo }: Speaker) =>
      inSession.has(echo) ? sessionOf(echo.last().response.sessionAttributes).seen?.game : undefined,
  };
}
