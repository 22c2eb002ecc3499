import { DAY_MS } from '../../src/game/match';
import { createWorld, type Echo } from '../support/conversation';
import { codeHeldBy } from '../support/matches';
import { honestAnswer, rig, sink } from '../support/players';
import { squaresKnownAs } from '../../src/rules/chart';
import { formatSquare, parseFleet } from '../../src/rules/notation';
import { QUICK } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';

const FLEET = parseFleet(QUICK, 'B2-D2 F4-F5 A5-B5')!;

async function win(ann: Echo) {
  await ann.insist('start a quick game');
  await rig(ann, FLEET);
  return sink(ann, FLEET);
}

/** Takes so many hints, and finds the rest of the ships without a miss. Gives every reply. */
async function winWithHints(ann: Echo, hints: number) {
  const replies = [await ann.insist('start a quick game')];
  const { alexaFleet } = (await ann.player()).solo!;
  for (let view = await ann.view(); !view.winner; view = await ann.view()) {
    const deck = squaresKnownAs(view.target.chart, 'unknown').find((square) => shipAt(alexaFleet, square))!;
    if (hints-- > 0) replies.push(await ann.say('hint'), await ann.say('yes'));
    else replies.push(await ann.say(formatSquare(deck)));
  }
  return replies;
}

async function loseOnPaper(ann: Echo) {
  await ann.insist('play on paper');
  const { alexaFleet } = (await ann.player()).solo!;
  for (let view = await ann.view(); !view.winner; view = await ann.view()) {
    const open = squaresKnownAs(view.target.chart, 'unknown');
    const shot = formatSquare(open.find((square) => !shipAt(alexaFleet, square)) ?? open[0]!);
    await ann.say(view.awaiting === undefined ? shot : honestAnswer(view, FLEET));
  }
}

describe('hints', () => {
  test('nothing but "hint" and "yes" wins games, but no rank, streak or best game', async () => {
    const ann = createWorld().echo();
    await ann.say('play cadet');
    for (let game = 0; game < 5; game++) await winWithHints(ann, Infinity);
    expect(await ann.say('my record')).toMatch(/^Your quick games\. Against Cadet: five wins and no losses\. Play/);
  });

  test('two are free; the third comes with a warning, and the win says what it cost', async () => {
    const ann = createWorld().echo();
    await ann.say('play cadet');
    expect((await winWithHints(ann, 2)).join(' ')).not.toContain('rank');
    expect(await ann.say('my record')).toContain('Your best game');
    const warned = (await winWithHints(ann, 4)).flatMap((reply, index) =>
      reply.includes('rank') ? [[index, reply]] : [],
    );
    expect(warned).toEqual([
      [5, expect.stringMatching(/^Take this hint, and a win won't count/)],
      [expect.any(Number), expect.stringContaining('With those hints it counts as a win, but not')],
    ]);
    expect((await ann.player()).records.quick).toMatchObject({ against: { cadet: { wins: 2 } }, streak: 1 });
  });

  test('a rank that was earned stays', async () => {
    const ann = createWorld().echo();
    await ann.say('play cadet');
    for (let game = 0; game < 3; game++) await win(ann);
    await winWithHints(ann, Infinity);
    expect(await ann.say('my record')).toMatch(/Your streak is three wins.*Your rank is Lieutenant/);
  });
});

describe('taking back a loss on paper', () => {
  async function afterThreeWinsAndALoss() {
    const world = createWorld();
    const ann = world.echo();
    for (let game = 0; game < 3; game++) await win(ann);
    await ann.say('play admiral');
    await loseOnPaper(ann);
    return { world, ann };
  }

  test('brings back the streak that it ended, and leaves no empty tally', async () => {
    const { ann } = await afterThreeWinsAndALoss();
    const reply = await ann.insist('undo', 'my record');
    expect(reply).toContain('Your streak is three wins');
    expect(reply).not.toContain('Against Admiral');
  });

  test('does not bring back a streak that a match has ended since', async () => {
    const { world, ann } = await afterThreeWinsAndALoss();
    await ann.insist('play a friend');
    await world.echo('bob').say(`join game ${await codeHeldBy(ann)}`);
    await ann.say('check', 'resign the match', 'yes');
    expect(await ann.insist('no', 'undo')).toContain('the game goes on');
    const reply = await ann.say('my record');
    expect(reply).toContain('Against people: no wins and one loss');
    expect(reply).not.toContain('streak');
  });
});

test('a streak names its rule set once there are results under another', async () => {
  const ann = createWorld().echo();
  await win(ann);
  await ann.insist('start a classic game', 'A1');
  await ann.say('give up', 'yes');
  expect(await win(ann)).toContain('Two wins in a row in quick games!');
});

test('"my record" knows challenges, even after the run of days has ended', async () => {
  const world = createWorld();
  const ann = world.echo();
  await ann.say('daily challenge', 'give up', 'yes');
  expect(await ann.say('my record')).toMatch(/^You've given up on one daily challenge\./);
  for (let day = 0; day < 2; day++) {
    world.clock.now += DAY_MS;
    await ann.insist('daily challenge');
    await sink(ann, (await ann.player()).challenge!.fleet);
  }
  const results = "You've finished two daily challenges, and given up on one. Your best took 7 shots.";
  expect(await ann.say('my record')).toContain(`${results} That's two daily challenges in a row.`);
  world.clock.now += 5 * DAY_MS;
  expect(await world.echo().say('my record')).toMatch(new RegExp(`^${results} Shall`));
});

test('"my record" knows two-player games in a later session', async () => {
  const world = createWorld();
  await world.echo().say('two players', 'give up', 'yes', 'stop');
  const ann = world.echo();
  await ann.open();
  expect(await ann.say('my record')).toMatch(/^In two-player games, Red has won none, and Blue one\./);
});
