import { currentView } from '../../src/alexa/current-view';
import { DAY_MS } from '../../src/game/match';
import { seededRandom } from '../../src/rules/random';
import { createWorld, NEVER, ssmlOf } from '../support/conversation';
import { codeIn, riggedMatch } from '../support/phases';
import { FLEET, sink } from '../support/players';

test('a code is spoken digit by digit and put on a card, and asking again gives the same one', async () => {
  const ann = createWorld().echo();
  const code = codeIn(await ann.say('play a friend'));
  expect(ssmlOf(ann.response().outputSpeech)).toContain(`<say-as interpret-as="digits">${code}</say-as>`);
  expect(ann.response().card).toMatchObject({ title: `Your game code: ${code}` });
  expect(codeIn(await ann.say('play a friend'))).toBe(code);
});

test("the opener is drawn by lot, and the host's turn rule holds", async () => {
  const openers = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const world = createWorld({ seed });
    const code = codeIn(await world.echo('ann').say('take turns', 'play a friend'));
    const reply = await world.echo('bob').say(`join game ${code}`);
    openers.add(
      /^You have an opponent! It's a classic game.* Turns alternate, hit or miss\. It's (your|their) turn/.exec(
        reply,
      )![1],
    );
  }
  expect(openers.size).toBe(2);
});

test('each is told once what the other has done, and whose turn it is', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  await ann.say('I1');
  expect(await bob.say('check')).toBe("Your opponent hit you at I1. It's their turn. Shall I check for their move?");
  expect(ssmlOf(bob.response().outputSpeech)).toContain('sonar');
  expect(await ann.say('J1')).toContain('their destroyer');
  await ann.say('B9');
  expect(await bob.say('yes')).toMatch(
    /^Your opponent sank your destroyer at J1, then missed at B9\. It's your turn\./,
  );
  await bob.say('stop');
  expect(await bob.open()).toMatch(
    /^Welcome back\. .*Your opponent hit you at I1, sank your destroyer at J1, then missed at B9\. It's your turn/,
  );
});

test('a player who fires without checking first hears what they missed', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  await ann.say('B9');
  expect(await bob.say('A1')).toMatch(/^Your opponent missed at B9\. A1, .*hit/);
});

test.each([
  ['bob', 'A1', "It's not your turn yet"],
  ['ann', 'undo', "can't be taken back"],
  ['ann', 'no, I said A2', "can't be taken back"],
  ['ann', 'take back the cruiser', 'the ships stay where they are'],
  ['ann', 'hint', 'There are no hints in a match.'],
  ['ann', 'where are your ships', 'stays secret'],
  ['ann', 'play a friend', 'You already have a match going.'],
  ['ann', 'cancel the invitation', 'You already have a match going.'],
  ['bob', 'shuffle', 'the ships stay where they are'],
] as const)('%s saying "%s" changes nothing', async (who, line, answer) => {
  const players = await riggedMatch(createWorld());
  await players.ann.say('A1');
  const before = await players.ann.match();
  expect(await players[who].say(line)).toContain(answer);
  expect(await players.ann.match()).toEqual(before);
});

test('nobody fires until both fleets are placed', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  await bob.say("I'll place my ships", 'A1 to A4');
  expect(await ann.say('B9', 'check')).toMatch(/^Your opponent is still placing ships/);
  await bob.say('place the rest');
  expect(await ann.say('A1')).toMatch(/^A1, .*hit/);
});

test('a match and a game against Alexa go on side by side, and each question says which', async () => {
  const world = createWorld();
  const { ann } = await riggedMatch(world);
  expect(await ann.insist('play against you', 'B9')).toMatch(/Your shot against me\?$/);
  expect((await ann.match()).battle.shots).toEqual([]);
  expect(await ann.say('switch games')).toMatch(/Your shot in the match\?$/);

  await world.echo('ann').say('play against you');
  await ann.say('A1');
  expect((await ann.match()).battle.shots).toHaveLength(1);
  expect(await world.echo('ann').open()).toMatch(/It's your turn\. For your game against me, .* in the match\?$/);
  await ann.say('switch games');
  expect(await world.echo('ann').open()).toMatch(/your match\. It's your turn\..*game against me\..*Continue/);
});

test('the result reaches both records once, however late and often they look', async () => {
  const world = createWorld();
  const { ann, bob } = await riggedMatch(world);
  await bob.say('start a new game', 'stop');
  expect(await sink(ann)).toMatch(/You win the match, in 20 shots! Offer a rematch\?$/);
  world.clock.now += 200 * DAY_MS;
  expect(await bob.open()).toContain('your opponent wins the match');
  expect(await bob.open()).not.toContain('match');
  for (const echo of [ann, bob]) await echo.insist('open', 'check', 'open', 'play a friend', 'cancel the invitation');
  expect(await ann.say('my record')).toMatch(/^Against people: one win and no losses/);
  expect(await bob.say('my record')).toMatch(/^Against people: no wins and one loss/);
});

test('resigning needs a yes, reveals the fleets, and can lead to a rematch', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  expect(await bob.say('resign')).toBe('Resign the match, and take the loss?');
  await bob.say('yes');
  expect((await bob.view()).target.ships).toEqual(FLEET);
  expect(await bob.say('yes')).toMatch(/^I've offered a rematch/);
  expect(await ann.say('B9')).toMatch(/^Your opponent resigned, so you win the match!.* wants a rematch\. Accept\?$/);
  expect(await ann.say('yes')).toMatch(/^You have an opponent/);
  expect((await ann.player()).match!.id).toBe((await bob.player()).match!.id);
});

test('strangers are paired in the order they ask, and never with themselves', async () => {
  const world = createWorld();
  const [ann, bob, cyd] = [world.echo('ann'), world.echo('bob'), world.echo('cyd')];
  expect(await ann.say('find me an opponent')).toMatch(/^Nobody is waiting/);
  expect(await world.echo('ann').say('find me an opponent')).toMatch(/^Nobody is waiting/);
  expect(await bob.say('find me an opponent')).toMatch(/^You have an opponent/);
  expect(await cyd.say('find me an opponent')).toMatch(/^Nobody is waiting/);
  expect(await ann.say('is it my turn')).toMatch(/^You have an opponent/);
});

test('two friends who both made a code can use either', async () => {
  const world = createWorld();
  const [ann, bob] = [world.echo('ann'), world.echo('bob')];
  const [hers, his] = [codeIn(await ann.say('play a friend')), codeIn(await bob.say('play a friend'))];
  expect(await bob.insist(`join game ${hers}`)).toMatch(/^You have an opponent/);
  expect(await world.echo('cyd').say(`join game ${his}`)).toMatch(/^That invitation has lapsed or been cancelled/);
});

describe('deadlines', () => {
  test('an invitation lapses after a day', async () => {
    const world = createWorld();
    const ann = world.echo('ann');
    const code = codeIn(await ann.say('play a friend'));
    world.clock.now += DAY_MS;
    expect(await world.echo('bob').say(`join game ${code}`)).toMatch(/^That invitation has lapsed/);
    expect(await ann.open()).toMatch(/^Welcome back\. Your match never got going/);
  });

  test.each(['ann', 'bob'] as const)('seven silent days forfeit, whether or not %s looks first', async (first) => {
    const world = createWorld();
    const players = await riggedMatch(world);
    world.clock.now += 7 * DAY_MS - 1;
    expect(await players.bob.say('check')).toMatch(/^It's their turn/);
    world.clock.now += 1;
    await players[first].say('A1');
    expect(await players.ann.open()).toContain('You were away for seven days');
    expect(await players.bob.open()).toContain('so you win the match');
    expect((await players.ann.match()).battle.shots).toEqual([]);
  });

  test("a shot meant for a match that has lapsed does not go to Alexa's fleet", async () => {
    const world = createWorld();
    const ann = world.echo();
    await ann.insist('start a new game', 'play a friend');
    world.clock.now += DAY_MS;
    await ann.say('B4');
    expect((await ann.player()).solo!.battle.shots).toEqual([]);
  });
});

describe('codes', () => {
  test('a wrong, full, own, cancelled or half-heard one gets a plain answer and changes no game', async () => {
    const world = createWorld();
    const { code: full } = await riggedMatch(world);
    const cancelled = codeIn(await world.echo('dee').say('play a friend'));
    await world.echo('dee').insist('cancel the invitation');
    const cyd = world.echo('cyd');
    const own = codeIn(await cyd.say('play a friend'));
    const before = [await cyd.storedText(), await cyd.match()];
    expect(await cyd.insist('join game 000001')).toMatch(/^I don't know that code/);
    expect(await cyd.say(`join game ${full}`)).toMatch(/^That match already has two players/);
    expect(await cyd.insist(`join game ${cancelled}`)).toMatch(/^That invitation has lapsed or been cancelled/);
    expect(await cyd.say(`join game ${own}`)).toMatch(/^That's your own code/);
    expect(await cyd.say('join game 4829')).toBe("I heard four digits, but a code has six. What's the six-digit code?");
    expect(await cyd.say('48')).toBe("What's the six-digit code?");
    expect([await cyd.storedText(), await cyd.match()]).toEqual(before);
  });

  test('five wrong guesses lock an account out for an hour, even if it erases itself', async () => {
    const world = createWorld();
    const code = codeIn(await world.echo('ann').say('play a friend'));
    const eve = world.echo('eve');
    for (let guess = 0; guess < 5; guess++) await eve.say(`join game 00000${guess}`);
    expect(await eve.say('delete my data', 'yes', `join game ${code}`)).toMatch(/^That's too many wrong codes/);
    world.clock.now += DAY_MS / 24;
    expect(await eve.say('join game', code)).toMatch(/^You have an opponent/);
  });

  test('a new one never replaces a live one, but may reuse one that has lapsed', async () => {
    const first = createWorld();
    const code = codeIn(await first.echo('ann').say('play a friend'));
    // The same first draws give the same code, and the draws after them another match.
    const twin = (salt: string) => {
      const [same, other] = [seededRandom(1), seededRandom(salt)];
      let draws = 0;
      return createWorld({ store: first.store, random: () => (draws++ < 6 ? same() : other()) });
    };
    const notice = await first.store.read(`notices/code-${code}`, NEVER);
    expect(codeIn(await twin('bob').echo('bob').say('play a friend'))).not.toBe(code);
    expect(await first.store.read(`notices/code-${code}`, NEVER)).toEqual(notice);
    const later = twin('cyd');
    later.clock.now += DAY_MS;
    expect(codeIn(await later.echo('cyd').say('play a friend'))).toBe(code);
  });
});

test('"delete my data" needs a yes, resigns the match and leaves no document', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  await ann.say('delete my data', 'no');
  expect(await ann.storedText()).toBeDefined();
  expect(await ann.say('delete my data', 'yes')).toContain('erased');
  expect(await ann.storedText()).toBeUndefined();
  expect(await bob.say('check')).toMatch(/^Your opponent resigned, so you win/);
});

test('a code may come in two halves', async () => {
  const world = createWorld();
  const code = codeIn(await world.echo('ann').say('play a friend'));
  expect(await world.echo('bob').say(`join game ${code.slice(0, 3)}`, code.slice(3))).toMatch(/^You have an opponent/);
});

describe('with two games', () => {
  test('"resign the match" never gives up the game against Alexa', async () => {
    const { ann } = await riggedMatch(createWorld());
    expect(await ann.insist('play against Alexa', 'B9', 'resign the match', 'yes')).toMatch(/^You resigned/);
    expect((await ann.player()).solo!.battle.concededBy).toBeUndefined();
  });

  test('"oops" after switching games takes back no shot', async () => {
    const { ann } = await riggedMatch(createWorld());
    expect(await ann.insist('play against Alexa', 'B9', 'switch games', 'switch games', 'oops')).toMatch(/^Sorry/);
  });

  test('a device draws the game that its own session is playing', async () => {
    const world = createWorld();
    const { ann } = await riggedMatch(world);
    await ann.insist('play against Alexa', 'B9');
    await world.echo('ann').say('switch to my match');
    const view = await currentView(world.store, 'ann', world.clock.now, ann.last().response);
    expect([view!.shots.length > 0, (await ann.view()).shots.length > 0]).toEqual([true, false]);
  });

  test('"rematch" takes up a waiting offer, though a game against Alexa ended last', async () => {
    const { ann, bob } = await riggedMatch(createWorld());
    await ann.insist('play against Alexa', 'give up', 'yes');
    await bob.say('resign', 'yes', 'rematch');
    expect(await ann.say('rematch')).toContain('You have an opponent!');
  });

  test('a one-shot request hears that a search has lapsed, and only the next goes to Alexa', async () => {
    const world = createWorld();
    const ann = world.echo();
    await ann.insist('start a new game', 'find me an opponent', 'stop');
    world.clock.now += DAY_MS;
    expect(await ann.say('fire at C9')).toMatch(
      /has lapsed\. I haven't made that move\. Back to your game against me\?$/,
    );
    expect((await ann.player()).solo!.battle.shots).toEqual([]);
    await ann.fallSilent();
    expect(await ann.say('fire at C9')).toMatch(/^C9/);
  });

  test('a one-shot request goes to the match once the game against Alexa is over', async () => {
    const { ann } = await riggedMatch(createWorld());
    await ann.say('start a new game', 'give up', 'yes', 'stop', 'fire at A1');
    expect((await ann.view()).shots).toHaveLength(1);
    expect((await ann.match()).battle.shots).toHaveLength(1);
  });

  test('a match whose result has been told gives way to the game against Alexa', async () => {
    const { ann, bob } = await riggedMatch(createWorld());
    await ann.say('start a new game', 'switch games', 'stop');
    await bob.say('resign', 'yes');
    expect(await ann.open()).toContain('Your opponent resigned');
    expect(await ann.open()).toMatch(/Continue, or start a new game\?$/);
    expect(await ann.say('stop', 'fire at C5')).toMatch(/^C5/);
  });

  test('an open invitation does not block a one-shot request, and a cancelled one is forgotten', async () => {
    const ann = createWorld().echo();
    expect(await ann.insist('start a new game', 'play a friend', 'stop', 'fire at C5')).toMatch(/^C5.*against me\?$/);
    expect(await ann.insist('cancel the invitation', 'status')).not.toContain('against me');
  });

  test('"is it my turn" turns to the match only when it is', async () => {
    const { ann, bob } = await riggedMatch(createWorld());
    expect(await bob.say('start a new game', 'is it my turn')).toMatch(/It's their turn\. Your shot against me\?$/);
    await ann.say('B9');
    expect(await bob.say('is it my turn')).toMatch(/missed at B9\. It's your turn\. Your shot in the match\?$/);
  });
});

test.each([
  [[], 'find me an opponent'],
  [[], 'start a new game'],
  [['start a new game'], 'switch games'],
  [['start a new game'], 'my record'],
])('after %j, "%s" tells a new result exactly once', async (before, line) => {
  const { ann, bob } = await riggedMatch(createWorld());
  await ann.say(...before);
  await bob.say('resign', 'yes');
  expect((await ann.say(line)).match(/you win the match/g)).toHaveLength(1);
  expect(ann.response().card?.type).toBe(line === 'switch games' ? 'Simple' : undefined);
});

describe('news of a match', () => {
  test('its shots wait for a player who asks after it, and do not head every answer in another game', async () => {
    const { ann, bob } = await riggedMatch(createWorld());
    await ann.say('B9', 'single player');
    await bob.say('D9');
    expect(await ann.say('my record')).not.toContain('D9');
    expect(await ann.say('am I getting better')).not.toContain('D9');
    expect(await ann.say('is it my turn')).toContain('missed at D9');
  });

  test('a result that has been told is not told again to a player who comes back for something else', async () => {
    const { ann, bob } = await riggedMatch(createWorld());
    await bob.say('resign', 'yes');
    expect(await ann.say('check')).toContain('resigned');
    await ann.say('stop');
    expect(await ann.say('play a friend')).toMatch(/^Your code is/);
  });
});
