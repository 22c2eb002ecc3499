import assert from 'node:assert/strict';
import type { Checks, Facts } from '../facts';

/** The scores of all who have finished the player's challenge, lowest first, and the player's own. */
function scoresIn({ everyone, games: { challenge } }: Facts) {
  const finished = [...everyone.values()].flat().filter(({ id, won }) => id === challenge!.id && won);
  const scores = finished.map(({ battle }) => battle.shots.length).sort((one, other) => one - other);
  const own = challenge!.won ? challenge!.battle.shots.length : undefined;
  return { scores, own, tied: scores.filter((score) => score === own).length - 1 };
}

const hasResult = ({ game, games }: Facts) =>
  games.challenge?.won === true ||
  (['alexa', 'match'].includes(game?.focus) && game.won !== undefined && game.battle.concededBy === undefined);

export const CHECKS: Checks = {
  finishers({ players, own }, facts) {
    assert.deepEqual([players, own], [scoresIn(facts).scores.length, scoresIn(facts).own]);
  },
  'too-few-to-compare': (_, facts) => assert.ok(scoresIn(facts).scores.length < 5),
  'best-score'(statement, facts) {
    const { scores, own, tied } = scoresIn(facts);
    assert.deepEqual([own, statement.tied], [scores[0], tied]);
  },
  'players-beaten'(statement, facts) {
    const { scores, own, tied } = scoresIn(facts);
    assert.deepEqual([statement.beaten, statement.tied], [scores.filter((score) => score > own!).length, tied]);
  },
  'median-score'({ shots }, facts) {
    const { scores } = scoresIn(facts);
    assert.equal(shots, scores[Math.ceil(scores.length / 2) - 1]);
  },
  'result-shared': (_, facts) => assert.ok(hasResult(facts)),
  'nothing-to-share': (_, facts) => assert.ok(!hasResult(facts)),
};
