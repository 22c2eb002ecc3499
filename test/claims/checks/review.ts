import assert from 'node:assert/strict';
import type { ReviewPlace } from '../../../src/dialog/reply/review-answer';
import type { Mistake, ShotReview } from '../../../src/game/review';
import { berthsOf } from '../../../src/rules/berth';
import type { Chart } from '../../../src/rules/chart';
import { shipAt } from '../../../src/rules/ship';
import { sidesOf, type Square } from '../../../src/rules/square';
import { type Checks, type Facts, type Game } from '../facts';

// Odds, scores and savings are estimates, which the benchmark measures. These checks hold them to what did happen.

function reviewedGame({ said, games, game }: Facts, team?: string) {
  const named = said.find((statement) => statement.kind === 'reviewing');
  const reviewed = named ? games[named.focus]! : game;
  assert.notEqual(reviewed.won, undefined);
  return reviewed.as(team) ?? reviewed;
}

function gameAt({ focus, game: id, team }: ReviewPlace, { games }: Facts) {
  const game = games[focus]!;
  assert.deepEqual([game.id, game.won !== undefined], [id, true]);
  return game.as(team) ?? game;
}

const ownChoices = (game: Game) => game.shots('you').filter(({ square }) => !game.solo?.hinted?.includes(square));

const isRandom = ({ focus, solo }: Game) => focus !== 'match' && solo?.level !== 'admiral' && solo?.level !== 'cadet';

/** A chance of none or all is a fact about the fleet. */
function assertChance(game: Game, { square, percent }: { square: Square; percent: number }) {
  assert.ok(percent >= 0 && percent <= 100);
  if (percent === 0 || percent === 100) assert.equal(shipAt(game.fleet('opponent'), square) !== undefined, percent > 0);
}

function assertMistake(game: Game, chart: Chart, square: Square, mistake: Mistake | ShotReview['verdict'] | undefined) {
  if (mistake === 'no-room') assert.equal(shipAt(game.fleet('opponent'), square), undefined);
  if (mistake === 'beside-miss') assert.ok(sidesOf(square).some((side) => chart.squares[side] === 'miss'));
  if (mistake === 'left-wounded' || mistake === 'wrong-side') assert.ok(chart.squares.includes('hit'));
  if (mistake !== 'left-wounded') return;
  const struck = shipAt(game.fleet('opponent'), square);
  assert.ok(!struck?.squares.some((part) => chart.squares[part] === 'hit'));
}

/** A square that she prefers was open, and had room for a ship afloat. */
function assertPlayable(chart: Chart, square: Square) {
  const berths = chart.afloat.flatMap((type) => berthsOf(chart.rules, type)).map(({ ship }) => ship.squares);
  const isFree = (one: Square) => chart.squares[one] === 'unknown' || chart.squares[one] === 'hit';
  assert.equal(chart.squares[square], 'unknown');
  assert.ok(berths.some((run) => run.includes(square) && run.every(isFree)));
}

function assertShot(game: Game, shot: ShotReview, { sentences }: Facts) {
  const { number, square, hit, verdict, better } = shot;
  const [fired, chart] = [game.shots('you')[number - 1]!, game.chart('you', number - 1)];
  assert.deepEqual([square, hit], [fired.square, fired.result !== 'miss']);
  assert.equal(verdict === 'hinted', !ownChoices(game).includes(fired));
  assertMistake(game, chart, square, verdict);
  for (const one of [shot, ...better]) assertChance(game, one);
  for (const one of better) assertPlayable(chart, one.square);
  const scolding = sentences.find((sentence) => sentence.kind === 'was-mistake');
  if (!scolding) return;
  assert.equal(scolding.hit, hit);
  assert.ok(better.find((one) => one.square === scolding.better)!.percent >= shot.percent);
}

function assertNoMistakeAfter(passed: number, { at }: { at: ReviewPlace }, facts: Facts) {
  const game = gameAt(at, facts);
  const wasted = ownChoices(game).filter((shot) => {
    const fired = game.shots('you').indexOf(shot);
    if (fired < passed || fired + 1 === at.shot?.number) return false;
    try {
      assertPlayable(game.chart('you', fired), shot.square);
      return false;
    } catch {
      return true;
    }
  });
  assert.deepEqual(wasted, []);
}

function scoresUnder(ruleSet: string, { finished, player }: Facts) {
  const scored = player.history?.games?.[ruleSet as 'quick'] ?? [];
  const games = finished.filter(({ rules, focus }) => rules.name === ruleSet && focus !== 'together');
  const ids = scored.map(({ id }) => id);
  assert.ok(scored.length <= games.length && new Set(ids).size === ids.length);
  return scored.map(({ score }) => score);
}

export const CHECKS: Checks = {
  reviewing: (_, facts) => reviewedGame(facts),
  'review-later': (_, { games }) => assert.ok(Object.values(games).some((game) => game && game.won === undefined)),
  'nothing-to-review': (_, { game }) => assert.equal(game, undefined),
  'hints-left-out'(_, facts) {
    assert.ok(ownChoices(reviewedGame(facts)).length < reviewedGame(facts).shots('you').length);
  },
  'too-few-shots': ({ team }, facts) => assert.ok(ownChoices(reviewedGame(facts, team)).length < 5),
  'luck-unknown': (statement, facts) => assert.equal(statement.isRandom, isRandom(reviewedGame(facts))),
  skill({ team, score, luck }, facts) {
    const game = reviewedGame(facts, team);
    const kept = facts.player.history?.games?.[game.rules.name]?.find(({ id }) => id === game.id);
    assert.ok(score >= 0 && score <= 100 && ownChoices(game).length >= 3);
    if (kept) assert.equal(score, kept.score);
    if (luck) assert.equal(luck !== 'well-hidden', isRandom(game));
    if (luck === 'unlucky' || luck === 'well-hidden')
      assert.ok(game.shots('you').some(({ result }) => result === 'miss'));
  },
  lesson({ at, lesson }, facts) {
    const game = gameAt(at, facts);
    if (at.shot) assertShot(game, at.shot, facts);
    if (lesson) assert.equal(lesson.mistake, at.shot!.verdict);
    if (lesson?.saves) assert.ok(lesson.saves <= game.shots('you').filter(({ result }) => result === 'miss').length);
  },
  'review-answer'(statement, facts) {
    const { at, answer } = statement;
    const game = gameAt(at, facts);
    if ('shot' in answer) assertShot(game, answer.shot, facts);
    if (answer.kind === 'no-such-shot') assert.equal(answer.shots, game.shots('you').length);
    if (answer.kind === 'no-mistakes' || answer.kind === 'no-more-mistakes')
      assertNoMistakeAfter(at.passed, statement, facts);
    if (answer.kind === 'shot-instead' && answer.wouldHit !== undefined)
      assert.equal(answer.wouldHit, shipAt(game.fleet('opponent'), answer.shot.better[0]!.square) !== undefined);
  },
  advice(advice, { game }) {
    assertChance(game, advice);
    assertMistake(game, game.chart('you'), advice.square, advice.mistake);
    if (advice.better !== undefined) assertPlayable(game.chart('you'), advice.better);
  },
  trend({ trend: { ruleSet, games, recent, earlier, direction } }, facts) {
    const scores = scoresUnder(ruleSet, facts);
    const meanOf = (some: number[]) => Math.round(some.reduce((sum, score) => sum + score) / games);
    assert.deepEqual([recent, earlier], [meanOf(scores.slice(-games)), meanOf(scores.slice(-2 * games, -games))]);
    if (direction !== 'unclear') assert.equal(direction, recent > earlier ? 'up' : 'down');
  },
  'no-trend': ({ ruleSet, games }, facts) => assert.equal(scoresUnder(ruleSet, facts).length + games, 4),
  'older-scores'({ games, recent }, { player }) {
    assert.equal(recent, Math.round(player.history!.scores!.slice(-games).reduce((sum, score) => sum + score) / games));
  },
};

export const NO_CLAIM = ['try-next-mistake'];
