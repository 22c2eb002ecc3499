import assert from 'node:assert/strict';
import { sessionOf } from '../../../src/alexa/session';
import { asPlayer, gamesPlayed, PLAYER_COLOURS } from '../../../src/game/player';
import { type Battle, SEATS, winnerOf } from '../../../src/rules/battle';
import { formatFleet } from '../../../src/rules/notation';
import { TEAMS } from '../../../src/rules/view';
import type { Delivery } from '../storm';
import { type Account, changesBetween, nameOf, type Place } from './account';

// What one turn may do to an account. These ask nothing of the skill, so they also catch what it gets wrong without a fault.

/** Only the speakers' own settings may change, and the games that they mean to play. */
export function assertKeptApart(before: Account, after: Account, speakers: readonly Place[]) {
  const theirs = speakers.flatMap((place) => [nameOf(place), `${place.colour} settings`]);
  const strayed = changesBetween(before, after).filter(({ name }) => !theirs.includes(name));
  assert.deepEqual(strayed, [], 'A turn changed what was not its own');
}

/** A record or the running score rises by one in the turn that ends a game, and at no other time. */
export function assertCountedOnce(before: Account, after: Account, deliveries: readonly Delivery[]) {
  type Game = { readonly battle: Battle } | undefined;
  const winnerIn = (game: Game) => game && winnerOf(game.battle);
  const newWinner = (was: Game, is: Game) => (winnerIn(was) === undefined ? winnerIn(is) : undefined);

  for (const colour of PLAYER_COLOURS) {
    const [was, is] = [asPlayer(before.player, colour), asPlayer(after.player, colour)];
    const ended = Number(newWinner(was.solo, is.solo) !== undefined);
    if (!is.match) assert.equal(gamesPlayed(is), gamesPlayed(was) + ended, `${colour}'s record is out`);
  }

  const scoreIn = ({ player: { together } }: Account) =>
    SEATS.map((seat) => (together?.earlierWins[seat] ?? 0) + Number(winnerIn(together) === seat));
  const winner = newWinner(before.player.together, after.player.together);
  const score = scoreIn(before).map((wins, seat) => wins + Number(winner === seat));
  const spoken = deliveries
    .flatMap(({ responses }) => responses.flatMap((response) => sessionOf(response.sessionAttributes).said))
    .flatMap((statement) => (statement.kind === 'running-score' ? [statement.wins] : []));
  for (const wins of [scoreIn(after), ...spoken]) assert.equal(wins.join(), score.join(), 'The running score is out');
}

/** Where two share an Echo, a shot is fired for the side that the Echo last called. */
export function assertFiredAsCalled(before: Account, after: Account, deliveries: readonly Delivery[]) {
  const [was, is] = [before.player.together, after.player.together];
  if (!was || was.id !== is?.id) return;
  const targets = deliveries.map(({ envelope }) => sessionOf(envelope.session?.attributes).seen?.opponent);
  for (const { by } of is.battle.shots.slice(was.battle.shots.length)) {
    assert.ok(
      targets.some((target) => target !== TEAMS[by]),
      `A shot was fired for ${TEAMS[by]}, who had not been called`,
    );
  }
}

/** Everyone has the same fleet and par on one day, and an attempt at it only ever goes forward. */
export function assertOneAttempt(before: Account, after: Account, dailyFleets: Map<number, string>) {
  for (const colour of PLAYER_COLOURS) {
    const [was, is] = [before, after].map(({ player }) => asPlayer(player, colour).challenge);
    if (!is) continue;
    const fleet = `${formatFleet(is.fleet)}, par ${is.par}`;
    if (!dailyFleets.has(is.day)) dailyFleets.set(is.day, fleet);
    assert.equal(fleet, dailyFleets.get(is.day), `${colour} has a daily fleet of their own`);
    if (was?.day !== is.day) continue;
    const { shots } = was.battle;
    const [kept, earlier] =
      winnerOf(was.battle) === undefined ? [is.battle.shots.slice(0, shots.length), shots] : [is.battle, was.battle];
    assert.deepEqual(kept, earlier, `${colour} has a second attempt`);
  }
}
