import { currentView } from '../../src/alexa/current-view';
import type { ScreenData } from '../../src/alexa/response/screen';
import { sentencesOf } from '../../src/alexa/response/speech';
import { costOf, MISTAKES } from '../../src/bots/review/costs';
import { BOTS } from '../../src/bots/roster';
import type { Statement } from '../../src/dialog/reply/statement';
import { NEW_SESSION } from '../../src/dialog/state/session';
import { englishLabels } from '../../src/locales/en/labels';
import { englishVoice } from '../../src/locales/en/voice';
import { parseImagePath } from '../../src/render/address';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { RULE_SETS } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { shotsOf } from '../../src/rules/view';
import { spokenText } from '../../src/simulator/spoken';
import { liveTranscript } from '../../src/simulator/transcript';
import { meanOf } from '../bots/drawn';
import { createWorld, type Echo, wordCount } from '../support/conversation';
import { square } from '../support/drawn';
import { codeHeldBy } from '../support/matches';
import { byTheOdds } from '../support/pupils';
import { playOut, riggedGame, WATER } from '../support/players';

const PICTURES = 'https://pictures.example';
const SCORE = /\b\d{1,3} out of 100\b/;

/** Fires until the game ends, for whichever side has the turn. */
async function finish(echo: Echo, aim = BOTS.captain.aim, seed = 0) {
  const random = seededRandom(seed);
  for (let view = await echo.view(); !view.winner; view = await echo.view()) {
    const isBlue = view.team && /Blue, [^.]*\?$/.test(spokenText(echo.last().response));
    const isAgain = view.team && !/(Red|Blue), [^.]*\?$/.test(spokenText(echo.last().response));
    const waters = isBlue || (isAgain && view.shots.at(-1)?.by === 'opponent') ? view.own : view.target;
    await echo.say(formatSquare(aim(waters.chart, random)));
  }
}

async function expectReview(echo: Echo) {
  const reply = await echo.say('review my game');
  expect(reply).toMatch(SCORE);
  expect(reply).toMatch(/Shot \d+, [A-J]\d+, .*(;|, but) [A-J]\d+ was likelier\./);
  expect(wordCount(reply)).toBeLessThan(45);
  return reply;
}

test.each(['start a new game', 'start a quick game', 'start a five ship game', 'play on paper'])(
  'after "%s", every drawing shows the moment that is spoken of',
  async (opening) => {
    const world = createWorld({ boardImageUrl: PICTURES });
    const ann = world.echo('ann', { screen: true });
    await ann.say(opening);
    await playOut(ann, 2);
    const [, number, shot, better] = /Shot (\d+), (\w+), .*(?:;|, but) (\w+) was likelier/.exec(
      await expectReview(ann),
    )!;
    expect(formatSquare(shotsOf(await ann.view(), 'you')[Number(number) - 1]!.square)).toBe(shot);

    const { card, directives } = JSON.parse(JSON.stringify(ann.response()));
    const path = card.image.largeImageUrl.slice(PICTURES.length + 1);
    const { target, winner } = parseImagePath(path)!.scene;
    expect(path).toMatch(/^v2\//);
    expect(target.lesson).toEqual({ shot: square(shot!), better: expect.arrayContaining([square(better!)]) });
    expect(target.chart.squares.filter((known) => ['miss', 'hit', 'wreck'].includes(known))).toHaveLength(+number! - 1);
    expect([winner, target.ships]).toEqual([undefined, []]);
    expect(card.text).toMatch(SCORE);
    expect(card.text.match(/＋/g)).toHaveLength(target.lesson!.better.length + 1);

    const { main, faces }: ScreenData = directives[0].datasources.screen;
    const marked = (mark: string) =>
      ALL_SQUARES.filter((one) => faces[main.rows[Math.floor(one / 10)]?.[one % 10] ?? 0]![2] === mark);
    expect([marked('chosen'), marked('better')]).toEqual([[target.lesson!.shot], target.lesson!.better]);

    const view = await currentView(world.store, 'ann', world.clock.now, ann.last().response);
    const terminal = liveTranscript(englishLabels, { colour: false, width: () => 80 })(ann.last(), view);
    expect(terminal.match(/ \+ /g)).toHaveLength(target.lesson!.better.length + 1);
    expect(view!.winner).toBeDefined();
  },
);

test.each(MISTAKES)('the longest reviews of "%s" leave room for a question of six words', (mistake) => {
  for (const hit of mistake === 'no-room' ? [false] : [false, true]) {
    const shot = { number: 40, square: square('C4'), hit, verdict: mistake, better: [{ square: square('F7') }] };
    const isReliable = RULE_SETS.some((rules) => costOf(rules, mistake).isReliable);
    const told = { kind: 'lesson', at: { shot }, lesson: { mistake, saves: isReliable ? 3 : undefined } };
    const skill = { kind: 'skill', score: 50, luck: 'well-hidden' };
    const about = (focus: string) => ({ kind: 'reviewing', focus });
    const red = { ...skill, luck: 'even', team: 'red' };
    for (const statements of [
      [about('alexa'), skill, { kind: 'hints-left-out' }, told],
      [about('challenge'), skill, told, { kind: 'try-next-mistake' }],
      [about('together'), red, red, { ...told, at: { shot, team: 'red' } }],
    ] as Statement[][]) {
      const ssml = sentencesOf({ statements, question: 'end', session: NEW_SESSION }, englishVoice).sentences.join(' ');
      expect(wordCount(ssml.replace(/<[^>]*>/g, '')) + 6).toBeLessThan(45);
    }
  }
});

test.each([
  ['captain', /luck/],
  ['cadet', /for skill\./],
  ['admiral', /for skill(, against well-hidden ships)?\./],
])('luck is named only against a random fleet: %s', async (level, said) => {
  const ann = createWorld().echo();
  await ann.say(`play ${level}`, 'start a quick game');
  await finish(ann);
  expect(await ann.say('review my game')).toMatch(said);
  expect((await ann.say('was I lucky')).includes('only against a random fleet')).toBe(level !== 'captain');
});

test('a shot that hit is not faulted without saying that it hit', async () => {
  const ann = await riggedGame();
  await ann.say('A1', 'I1', 'C6', 'J10', 'give up', 'yes');
  expect(await ann.say('review my game')).toMatch(/Shot \d, \w+, hit, but \w+ was likelier\./);
});

test('a game that was given up is reviewed, unless it had hardly begun', async () => {
  const ann = await riggedGame();
  await ann.say(...WATER.slice(0, 8), 'give up', 'yes');
  await expectReview(ann);
  await ann.say('start a new game', 'A1', 'give up', 'yes');
  expect(await ann.say('how did I do')).toBe('You chose too few shots for a score. Play again?');
});

test('there is no review before the end', async () => {
  const ann = createWorld().echo();
  expect(await ann.say('review my game')).toContain("There's nothing to review yet.");
  expect(await ann.say('start a new game', 'B4', 'review my game')).toContain("I'll review the game when it's over.");
  expect(ann.response().card).toBeUndefined();
});

test('both players of a match get their own review, and a game under way stays in hand', async () => {
  const { echo } = createWorld();
  const [ann, bob] = [echo('ann'), echo('bob')];
  await ann.insist('start a quick game', 'A1', 'play a friend');
  await bob.say(`join game ${await codeHeldBy(ann)}`);
  const random = seededRandom('match');
  for (let turn = 0; !(await ann.view()).winner; turn++) {
    const player = turn % 2 ? ann : bob;
    await player.say('check', formatSquare(BOTS.captain.aim((await player.view()).target.chart, random)));
  }
  await ann.say('check');
  await bob.say('check');
  expect(await expectReview(ann)).not.toBe(await expectReview(bob));
  await ann.say('switch games');
  expect(await expectReview(ann)).toMatch(/^About your match\./);
  expect(await ann.say('F6')).toMatch(/F6/);
  expect(shotsOf(await ann.view(), 'you')).toHaveLength(2);
});

test('two players get a score each and one lesson, and it is kept for neither', async () => {
  const ann = createWorld().echo();
  await ann.insist('start a quick game', 'two players');
  await finish(ann);
  expect(await expectReview(ann)).toMatch(/^Red scored \d+ out of 100.* Blue scored \d+ out of 100/);
  for (const team of ['Red', 'Blue']) {
    expect(await ann.say(`how did ${team} do`)).toMatch(new RegExp(`^${team} scored [^.]*\\. ${team}, `));
  }
  expect((await ann.player()).history).toEqual({ latest: 'together' });
});

test('a later session reviews the challenge, if that ended last', async () => {
  const ann = createWorld().echo();
  await ann.say('start a quick game');
  await finish(ann);
  await ann.say('daily challenge');
  await finish(ann);
  const atOnce = await expectReview(ann);
  await ann.say('stop');
  expect(await expectReview(ann)).toBe(`About your daily challenge. ${atOnce}`);
  expect(await ann.say('start a new game', 'review the challenge')).toContain('About your daily challenge.');
  expect(await ann.say('review my match')).toContain('nothing to review');
});

test('a hinted shot does not count, even if it is fired in another session', async () => {
  const ann = await riggedGame();
  for (let shot = 0; shot < 4; shot++) {
    const [, hinted] = /I'd try (\w+)\. .{10,50}\. Fire there\?/.exec(await ann.say('hint'))!;
    await (shot % 2 ? ann.say('yes') : ann.say('stop', hinted!));
  }
  await ann.say('give up', 'yes');
  expect(await ann.say('review my game')).toContain("too few shots for a score. Hints don't count.");
});

test('a hint is no move: there is nothing to take back, and the screen is not stale', async () => {
  const ann = await riggedGame();
  await ann.say('A1');
  const { revision } = (await ann.player()).solo!;
  expect(await ann.say('hint', "that's not what I said")).toMatch(/^Sorry/);
  expect((await ann.player()).solo).toMatchObject({ revision, hinted: [expect.any(Number)] });
});

test.each([
  ['is A3 a good shot', 'A3 is a sure hit. Fire at A3?'],
  ['should I try H8', 'H8 leaves a wounded ship afloat. A3 is better. Fire at H8?'],
])('"%s" is answered, and fires nothing', async (line, answer) => {
  const ann = await riggedGame();
  expect(await ann.say('A1', 'A2', line)).toBe(answer);
  expect((await ann.view()).shots).toHaveLength(2);
  expect((await ann.player()).solo!.hinted).toEqual([square('A3')]);
});

test.each(['two players', 'daily challenge', 'a match'])('there is no advice in %s', async (game) => {
  const { echo } = createWorld();
  const players = [echo('ann'), echo('bob')];
  await players[0]!.say(game === 'a match' ? 'play a friend' : game);
  if (game === 'a match') await players[1]!.say(`join game ${await codeHeldBy(players[0]!)}`);
  for (const player of game === 'a match' ? players : players.slice(0, 1)) {
    expect(await player.say('is C4 a good shot')).toMatch(/There are no hints in [^.]*\.[^.]*\?$/);
    expect((await player.view()).shots).toEqual([]);
  }
});

test('"review my game against you" picks that game, though the challenge ended later', async () => {
  const ann = createWorld().echo();
  await ann.say('start a quick game');
  await finish(ann);
  const [summary] = /^.*was likelier\./.exec(await expectReview(ann))!;
  await ann.say('daily challenge');
  await finish(ann, BOTS.captain.aim, 1);
  expect(await ann.say('review my game against you')).toContain(`About our game. ${summary}`);
  expect(await ann.say('how was shot one')).toContain(formatSquare((await ann.player()).solo!.battle.shots[0]!.square));
});

describe('"am I getting better"', () => {
  async function play(echo: Echo, games: number, opening: string[], aim = BOTS.captain.aim) {
    const scores: number[] = [];
    for (let game = 0; game < games; game++) {
      await echo.say(...opening);
      await finish(echo, aim, game);
      scores.push(parseInt(SCORE.exec(await echo.say('review my game'))![0]));
    }
    return scores;
  }

  test('says yes to better decisions, with the means of the scores that the reviews gave', async () => {
    const ann = createWorld().echo();
    const earlier = await play(ann, 3, ['start a quick game']);
    const recent = await play(ann, 3, ['start a quick game'], byTheOdds);
    const [now, before] = [recent, earlier].map((scores) => Math.round(meanOf(scores)));
    expect(await ann.say('am I getting better')).toContain(
      `Yes. Your last three quick games averaged ${now} out of 100 for skill, up from ${before} in the three before.`,
    );
  });

  test('sees no change in one strategy, first against Admiral and then against Cadet', async () => {
    const ann = createWorld().echo();
    for (const level of ['admiral', 'cadet']) await play(ann, 4, [`play ${level}`, 'start a quick game'], byTheOdds);
    expect(await ann.say('am I getting better')).toMatch(/^No clear change yet\. Your last four quick games/);
  });

  test('does not compare quick games with classic ones, and says what would tell', async () => {
    const ann = createWorld().echo();
    expect(await ann.say('am I getting better')).toContain('ask again after four more classic games.');
    for (const rules of ['quick', 'classic']) await play(ann, 3, [`start a ${rules} game`]);
    expect(await ann.say('am I getting better')).toMatch(/^It's too soon to tell\..* after one more classic game\./);
  });

  test('counts each game once, whether it is reviewed never or again and again', async () => {
    const ann = createWorld().echo();
    await ann.say('daily challenge');
    await finish(ann);
    const { quick } = (await ann.player()).history!.games!;
    expect(quick).toHaveLength(1);
    await ann.say('review the challenge');
    await play(ann, 3, ['start a quick game']);
    await ann.say('review the challenge');
    expect((await ann.player()).history!.games!.quick).toEqual([quick![0], ...Array(3).fill(expect.anything())]);
  });
});
