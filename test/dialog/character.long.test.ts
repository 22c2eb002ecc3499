import { type Remark, REMARKS } from '../../src/game/remarks';
import { LEVELS } from '../../src/rules/level';
import { createWorld, type Echo } from '../support/conversation';
import { monthFigures } from '../support/month';
import { playOut, rig, riggedGame, sink, WATER } from '../support/players';

async function remarksMade(echo: Echo) {
  return (await echo.player()).solo!.remarked?.made ?? [];
}

async function win(echo: Echo) {
  await echo.say('start a new game');
  await rig(echo);
  return sink(echo);
}

test.each(['start a quick game', 'start a new game', 'play on paper', 'start a five ship salvo game'])(
  'after "%s", at most one reply in five has a remark, and none comes twice',
  async (opening) => {
    for (let seed = 0; seed < 4; seed++) {
      const ann = createWorld({ seed }).echo();
      await ann.say(opening);
      const replies = await playOut(ann, seed);
      const made = await remarksMade(ann);
      expect(made.length).toBeGreaterThan(0);
      expect(made.length).toBeLessThanOrEqual((replies.length + 1) / 5);
      expect(new Set(made).size).toBe(made.length);
    }
  },
);

test('first blood is noticed, but not in brief mode', async () => {
  expect(await (await riggedGame()).say('A1')).toMatch(/hit! (First blood to you|You draw first blood|A good start)\./);
  const ann = await riggedGame();
  expect(await ann.say('brief replies', 'A1')).toBe('A1, hit! Again?');
});

test('a long drought is noticed, and so is its end', async () => {
  const ann = await riggedGame('start an easy game');
  await ann.say(...WATER.slice(0, 19), 'A1');
  expect(await remarksMade(ann)).toEqual(expect.arrayContaining(['your-drought', 'drought-broken']));
});

test('the last ship is noticed, and the end gives the margin', async () => {
  const ann = await riggedGame();
  expect(await sink(ann)).toContain('You had ten ships left.');
  expect(await remarksMade(ann)).toContain('my-last-ship');
});

test('over many games every kind of remark is made', async () => {
  const made = new Set<Remark>();
  for (let seed = 0; seed < 60 && made.size < REMARKS.length; seed++) {
    const ann = createWorld({ seed }).echo();
    await ann.say(seed % 3 === 0 ? 'start a new game' : 'start a quick game');
    await playOut(ann, seed);
    for (const remark of await remarksMade(ann)) made.add(remark);
  }
  expect(REMARKS.filter((remark) => !made.has(remark))).toEqual([]);
});

test('the three levels take a hit and lose in different words', async () => {
  const heard = [];
  for (const level of LEVELS) {
    const ann = await riggedGame(`start a ${level} game`);
    heard.push([await ann.say('A1'), await sink(ann)]);
  }
  for (const moment of [0, 1]) expect(new Set(heard.map((replies) => replies[moment])).size).toBe(3);
});

test('a rank is kept through a loss, never falls, and is said in the record', async () => {
  const ann = createWorld().echo();
  await win(ann);
  await win(ann);
  expect(await win(ann)).toContain("you're now a Commander");
  await ann.say('start a new game', 'give up', 'yes', 'play cadet');
  for (let game = 0; game < 3; game++) expect(await win(ann)).not.toContain('promotion');
  expect(await ann.say('my record')).toContain('Your rank is Commander.');
});

test('the welcome says one thing: a match before a streak, and a streak before the challenge', async () => {
  const ann = createWorld().echo();
  await win(ann);
  await ann.say('stop');
  expect(await ann.open()).toContain('daily challenge');
  await win(ann);
  await ann.say('stop');
  const streak = await ann.open();
  expect(streak).toMatch(/two in a row|streak stands at two|three in a row/);
  expect(streak).not.toContain('challenge');
  await ann.say('play a friend', 'stop');
  expect(await ann.open()).not.toMatch(/in a row|streak|challenge/);
});

test('over ten days no welcome and no sound makes up half of those heard', async () => {
  const { commonestWelcome, clips, commonestClip } = await monthFigures(10, 'start a quick game');
  expect(commonestWelcome).toBeLessThan(5);
  expect(commonestClip).toBeLessThan(clips / 2);
});
