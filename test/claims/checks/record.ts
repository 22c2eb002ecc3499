import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/rules/level';
import { RULE_SETS, type RuleSetName } from '../../../src/rules/rule-sets';
import { type Checks, type Facts, type Game, medalsIn } from '../facts';

// The record is worked out afresh from the games that the test saw end.

const hintsTaken = (game: Game) => game.shots('you').filter(({ square }) => game.solo?.hinted?.includes(square)).length;

const isAssisted = (game: Game) => game.solo?.tookBack === true || hintsTaken(game) > 2;

const tallyOf = (games: readonly Game[]) => ({
  wins: games.filter(({ won }) => won).length,
  losses: games.filter(({ won }) => !won).length,
});

function gamesUnder(ruleSet: RuleSetName, { finished }: Pick<Facts, 'finished'>) {
  return finished.filter(({ focus, rules }) => rules.name === ruleSet && (focus === 'alexa' || focus === 'match'));
}

/** The unassisted wins since the last loss. */
function streakIn(games: readonly Game[]) {
  return games.slice(games.findLastIndex(({ won }) => !won) + 1).filter((game) => !isAssisted(game));
}

function bestIn(games: readonly Game[]) {
  const wins = games.filter((game) => game.solo && game.won && !isAssisted(game));
  const [best] = wins
    .map((game) => ({ shots: game.shots('you').length, level: game.solo!.level }))
    .sort((one, other) => one.shots - other.shots);
  return best;
}

function masteredIn(finished: readonly Game[]) {
  const runs = finished.map(({ rules }, index) =>
    streakIn(gamesUnder(rules.name, { finished: finished.slice(0, index + 1) }).filter(({ solo }) => solo)).slice(-3),
  );
  return LEVELS.findLast(
    (level, index) =>
      medalsIn(finished).size >= 4 * (index + 1) ||
      runs.some((run) => run.length === 3 && run.every(({ solo }) => solo!.level === level)),
  );
}

function assertTeamWins({ wins }: { wins: readonly number[] }, { finished }: Facts) {
  const winners = finished.filter(({ focus }) => focus === 'together').map(({ seat }) => seat);
  assert.deepEqual(
    wins,
    [0, 1].map((seat) => winners.filter((winner) => winner === seat).length),
  );
}

export const CHECKS: Checks = {
  record({ records }, facts) {
    const isEmpty = facts.sentences[0]?.kind === 'no-record';
    if (isEmpty)
      assert.deepEqual(
        facts.finished.filter(({ attempt, won }) => !attempt || won),
        [],
      );
    for (const { name } of RULE_SETS) {
      const games = gamesUnder(name, facts);
      const rivalOf = ({ solo }: Game) => solo?.level ?? 'people';
      const tallies = games.map((game) => [
        rivalOf(game),
        tallyOf(games.filter((one) => rivalOf(one) === rivalOf(game))),
      ]);
      const { against = {}, streak = 0, best } = records[name] ?? {};
      assert.deepEqual(
        { against, streak, best },
        { against: Object.fromEntries(tallies), streak: streakIn(games).length, best: bestIn(games) },
      );
    }
  },
  'new-best'(_, facts) {
    const games = gamesUnder(facts.game.rules.name, facts);
    assert.ok(bestIn(games)!.shots < bestIn(games.slice(0, -1))!.shots);
  },
  streak: ({ wins }, facts) => assert.equal(wins, streakIn(gamesUnder(facts.game.rules.name, facts)).length),
  'on-a-streak': ({ wins }, facts) =>
    assert.equal(wins, streakIn(gamesUnder(facts.player.settings.ruleSet, facts)).length),
  promotion({ mastered }, { finished }) {
    assert.equal(mastered, masteredIn(finished));
    assert.notEqual(mastered, masteredIn(finished.slice(0, -1)));
  },
  rank: ({ mastered }, { finished }) => assert.equal(mastered, masteredIn(finished)),
  greeting: ({ mastered }, { finished }) => assert.equal(mastered, masteredIn(finished)),
  'kept-from-records': (_, { game }) => assert.ok(isAssisted(game)),
  'hint-limit': (_, { game }) => assert.equal(hintsTaken(game), 2),
  'won-on-hints': (_, { game }) => assert.ok(game.won && hintsTaken(game) > 2),
  'challenge-record'({ finished, givenUp, best }, facts) {
    const games = facts.finished.filter(({ focus }) => focus === 'challenge');
    const scores = games.filter(({ won }) => won).map(({ battle }) => battle.shots.length);
    assert.deepEqual({ wins: finished, losses: givenUp }, tallyOf(games));
    assert.equal(best ?? Infinity, Math.min(...scores));
  },
  'together-record': assertTeamWins,
  'running-score': assertTeamWins,
  'run-score'({ wins, losses }, { finished, games: { match } }) {
    const isUncounted = match!.won !== undefined && !finished.some(({ id }) => id === match!.id);
    assert.deepEqual(
      { wins, losses },
      tallyOf([...finished.filter(({ focus }) => focus === 'match'), ...(isUncounted ? [match!] : [])]),
    );
  },
};
