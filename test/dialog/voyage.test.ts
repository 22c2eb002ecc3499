import type { MissionId } from '../../src/game/voyage/progress';
import { squaresKnownAs } from '../../src/rules/chart';
import { formatSquare } from '../../src/rules/notation';
import { sidesOf } from '../../src/rules/square';
import { createWorld, type Echo } from '../support/conversation';
import { beginMission, sail, withMedals } from '../support/voyage';

async function inMission(mission: MissionId = 'finish') {
  const ann = createWorld().echo();
  await beginMission(ann, mission);
  return ann;
}

const squaresOn = async (echo: Echo, known: Parameters<typeof squaresKnownAs>[1]) =>
  squaresKnownAs((await echo.view()).target.chart, known);

test('the opening tells the idea and the whole position', async () => {
  expect(await createWorld().echo().say('start the voyage')).toBe(
    'Mission one, Finish her off. To earn the medal, keep firing right beside a hit until that ship sinks. ' +
      'Find a three-square cruiser and a two-square destroyer in A1 to D6. Hit so far: B3. Your shot?',
  );
});

test('a missed medal gets one sentence on the first shot that lost it, and a fresh try', async () => {
  const ann = await inMission();
  const first = (await ann.player()).mission!;
  await ann.say('D6');
  expect((await sail(ann, 'follows')).at(-1)).toMatch(
    / Mission over, but no medal this time\. Shot one, D6, strayed from the wounded ship: (B2|B4|C3) was better\. Another try\?$/,
  );
  expect(await ann.say('review my game')).toMatch(/^Mission over.* Shot one, D6, /);
  expect(await ann.say('yes')).toMatch(/^Mission one/);
  const { mission, voyage } = await ann.player();
  expect([voyage, mission!.id === first.id]).toEqual([{ finish: 'tried' }, false]);
});

test.each(['hint', 'should I try B2'])('a shot after "%s" earns no medal, and the player is warned', async (line) => {
  const ann = await inMission();
  expect(await ann.say(line)).toContain('A hinted shot earns no medal.');
  await ann.say('yes');
  expect((await sail(ann, 'follows')).at(-1)).toMatch(/no medal this time\. Shot one, \w+, was my hint\./);
});

test("hints keep to the mission's idea", async () => {
  const ann = await inMission('chequer');
  const colours = new Set<number>();
  for (let shot = 0; shot < 6 && (await ann.view()).shots.every(({ result }) => result === 'miss'); shot++) {
    const [, letter, row] = /I'd try ([A-J])(\d+)/.exec(await ann.say('hint'))!;
    colours.add((letter.charCodeAt(0) + Number(row)) % 2);
    await ann.say('yes');
  }
  expect([colours.size, (await ann.view()).shots.length > 1]).toEqual([1, true]);
});

test('a square of the starting position costs no shot, and its hits can be aimed from', async () => {
  const ann = await inMission();
  expect(await ann.say('E1')).toMatch(/^No need to try E1: that water has been searched\./);
  expect(await ann.say('B3')).toMatch(/^No need to try B3: it's been hit already\./);
  expect((await ann.view()).shots).toEqual([]);
  expect(await ann.say('status')).toContain('B3');
  expect(await ann.say('left')).toMatch(/^A3/);
});

test('only the mission about wrecks lets a shot beside one be fired', async () => {
  const ann = await inMission('wreck');
  const [beside] = (await squaresOn(ann, 'clear')).map(formatSquare);
  expect(await ann.say(beside)).toContain('miss');
  expect((await sail(ann, 'follows')).at(-1)).toContain(`Shot one, ${beside}, was next to a wreck`);
});

test('a mission is saved, and leaves the other games and the record alone', async () => {
  const ann = createWorld().echo();
  await ann.insist('start a new game', 'B4', 'daily challenge', 'C3');
  const before = await ann.player();
  expect(await ann.say('start the voyage')).toBe('Go to mission one, Finish her off?');
  await ann.say('yes');
  const [hit] = await squaresOn(ann, 'hit');
  await ann.say(formatSquare(sidesOf(hit)[0]), 'stop');
  expect(await ann.open()).toMatch(
    /^Welcome back\. Mission one.* in \w+ to \w+\. Hit so far: B3\. You've fired one shot/,
  );
  await ann.say('continue');
  expect((await sail(ann, 'follows')).at(-1)).toMatch(
    /medal\. You have one of 12\. Sail on to mission two, Round the wreck\?$/,
  );
  const { solo, challenge, records, history, settings } = await ann.player();
  expect(before).toMatchObject({ solo, challenge, records, settings });
  expect(history).toBe(before.history);
  expect(await ann.say('no')).toMatch(/against me/);
});

test('a medal and a rank stay after a worse try', async () => {
  const ann = await inMission();
  await withMedals(ann, 4);
  await ann.editPlayer((player) => ({ ...player, mastered: 'admiral' }));
  expect(await ann.say('give up', 'yes')).toBe('You gave up on the mission. Another try?');
  expect(await ann.player()).toMatchObject({ mastered: 'admiral', voyage: { finish: 'medal' } });
});

test('missions can be skipped, repeated and chosen by number', async () => {
  const ann = await inMission();
  expect(await ann.say('next mission')).toBe('Go to mission two, Round the wreck?');
  await ann.say('yes');
  await sail(ann, 'follows');
  expect(await ann.say('play again')).toMatch(/^Mission two/);
  expect(await ann.say('mission 13')).toMatch(/^The missions go from one to 12\./);
  expect(await ann.say('give up', 'yes', 'next')).toMatch(/^Mission three/);
  expect(await ann.insist('mission twelve')).toMatch(/^Mission 12/);
});

test('"where am I on the voyage" answers in a sentence, and offers to sail unless a game is under way', async () => {
  const ann = createWorld().echo();
  expect(await ann.say('where am I on the voyage')).toBe(
    "You're at mission one, Finish her off, with none of the voyage's 12 medals so far. Set sail?",
  );
  await ann.say('start a new game');
  await withMedals(ann, 2);
  expect(await ann.say('my record')).toContain("two of the voyage's 12 medals");
  expect(await ann.say('where am I on the voyage')).toMatch(/^You're at mission three, .* two of .*\. Your \w+\?$/);
});

test('a mission about placing names the ship that lost the medal', async () => {
  const ann = await inMission('hide');
  expect(await ann.say('A1 to A5', 'B6 to B9', 'D1 to D3', 'F1 to F3', 'H1 to H2')).toContain(
    'Your battleship at B6 to B9 touched another ship',
  );
  expect(await ann.say('yes', 'A1 to A5', 'C1 to C4', 'E1 to E3', 'G1 to G3', 'place the rest')).toContain(
    'no medal this time. I placed your destroyer for you.',
  );
  expect((await ann.player()).lastFleets).toEqual({});
});

describe("a review's lesson", () => {
  async function reviewed(medals: number) {
    const ann = createWorld().echo();
    await ann.say('start a quick game');
    await withMedals(ann, medals);
    const decks = (await ann.player()).solo!.alexaFleet.map(({ squares }) => formatSquare(squares[0]));
    await ann.say(...decks, 'give up', 'yes');
    return { ann, review: await ann.say('review my game') };
  }

  test('offers the mission that teaches it', async () => {
    const { ann, review } = await reviewed(0);
    expect(review).toMatch(/wounded.* Practise that in mission one\?$/);
    expect(await ann.say('yes')).toMatch(/^Mission one/);
  });

  test.each([
    ['play again', /^New /],
    ['no', /Play again\?$/],
  ])('still takes "%s"', async (line, reply) => {
    expect(await (await reviewed(0)).ann.say(line)).toMatch(reply);
  });

  test('offers no mission whose medal is won', async () => {
    expect((await reviewed(1)).review).not.toContain('mission');
  });
});
