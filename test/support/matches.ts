import assert from 'node:assert/strict';
import { codeOf } from '../../src/game/matchmaking/notice';
import type { Echo } from './conversation';

export async function codeHeldBy(host: Echo) {
  return codeOf((await host.player()).match!.notice)!;
}

/** The player's match and their seat in it, if they have both. It asks nothing of the skill. */
export async function seatOf(echo: Echo) {
  const pointer = (await echo.storedText()) && (await echo.player()).match;
  if (!pointer) return undefined;
  const match = await echo.match();
  const seat = match.tickets.indexOf(pointer.ticket);
  return seat < 0 || match.calledOff ? undefined : { id: pointer.id, seat, match, full: match.tickets.length === 2 };
}

/** Gives the players of each match, after checking that every taken seat is held by exactly one of `echos`. */
export async function tablesOf(echos: readonly Echo[]) {
  const seats = await Promise.all(echos.map(seatOf));
  return [...new Set(seats.flatMap((held) => held?.id ?? []))].map((id) =>
    seats
      .find((held) => held?.id === id)!
      .match.tickets.map((_, seat) => {
        const holders = echos.filter((_, index) => seats[index]?.id === id && seats[index].seat === seat);
        assert.equal(holders.length, 1, `Seat ${seat} is held by ${holders.length} players`);
        return holders[0]!;
      }),
  );
}

/** Of a player whose matches were all under one rule set. */
export async function tallyOf(echo: Echo) {
  const records = Object.values((await echo.player()).records);
  return records.find(({ against }) => against.people)?.against.people ?? { wins: 0, losses: 0 };
}
