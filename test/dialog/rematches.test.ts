import { DAY_MS } from '../../src/game/match';
import { memoryStore } from '../../src/store/memory';
import { createWorld, NEVER, type World } from '../support/conversation';
import { codeIn, riggedMatch } from '../support/phases';

/** Ann has won a match, and both have heard so. */
async function afterMatch(world: World) {
  const { ann, bob } = await riggedMatch(world);
  await bob.say('resign', 'yes');
  await ann.say('check');
  return { ann, bob };
}

test('whoever offers a rematch waits for an answer, and not for someone to join', async () => {
  const { ann } = await afterMatch(createWorld());
  expect(await ann.say('rematch')).toMatch(/Shall I check for their answer\?$/);
  expect(await ann.say('yes')).toBe("Your opponent hasn't taken up the rematch yet. Shall I check for their answer?");
  expect(await ann.say('help')).toMatch(/^The match starts when your opponent joins\./);
  expect(await ann.say('no')).toBe('Your rematch offer stays open. Come back to hear their answer.');
});

describe('an offer reaches a player', () => {
  test.each(['open', 'check', 'status'])('who is playing Alexa, on "%s"', async (line) => {
    const { ann, bob } = await afterMatch(createWorld());
    await bob.say('start a new game', 'B9');
    await ann.say('rematch');
    expect(await bob.say(line)).toMatch(/Your last opponent wants a rematch\. Accept\?$/);
    expect(await bob.say('yes')).toMatch(/^You have an opponent!/);
    expect((await bob.player()).solo!.battle.shots).not.toEqual([]);
  });

  test.each([
    [['two players', 'B2']],
    [['daily challenge', 'B2']],
    [['start a new game', 'give up', 'yes']],
    [['play a friend', 'cancel the invitation']],
  ])('at launch, after %j', async (lines) => {
    const { ann, bob } = await afterMatch(createWorld());
    await bob.insist(...lines, 'stop');
    await ann.say('rematch');
    expect(await bob.open()).toMatch(/wants a rematch\. Accept\?$/);
    expect(await bob.say('yes')).toContain('You have an opponent!');
  });

  test('who is leaving', async () => {
    const { ann, bob } = await afterMatch(createWorld());
    await bob.say('start a new game');
    await ann.say('rematch');
    expect(await bob.say('stop')).toMatch(/^Your last opponent wants a rematch\. .*[sS]aved/);
  });

  test('who has a code out, and asks once before dropping it', async () => {
    const world = createWorld();
    const { ann, bob } = await afterMatch(world);
    const code = codeIn(await bob.say('play a friend'));
    await ann.say('rematch');
    expect(await bob.say('check')).toMatch(/wants a rematch\. Cancel your own invitation, and accept\?$/);
    expect(await bob.say('yes')).toMatch(/^You have an opponent!.* They lead, one match to none/);
    expect(await world.echo('cyd').say(`join game ${code}`)).toMatch(/^That invitation has lapsed or been cancelled/);
  });

  test('who is in another match, and is turned down for them', async () => {
    const world = createWorld();
    const { ann, bob } = await afterMatch(world);
    await world.echo('cyd').say(`join game ${codeIn(await bob.say('play a friend'))}`);
    await ann.say('rematch');
    expect(await bob.open()).toContain("offered a rematch. As you have a match going, I've told them no.");
    expect(await bob.open()).not.toContain('rematch');
    expect(await ann.say('check')).toContain('Your opponent said no to a rematch.');
  });

  test('and costs their shots at Alexa no call to the store', async () => {
    const sound = memoryStore();
    const store = { ...sound, read: jest.fn(sound.read), write: jest.fn(sound.write) };
    const { ann, bob } = await afterMatch(createWorld({ store }));
    await ann.say('rematch');
    expect(await bob.say('start a new game')).toMatch(/wants a rematch\. Accept\?$/);
    for (const call of [store.read, store.write]) call.mockClear();
    expect(await bob.say('B9')).toMatch(/^B9/);
    expect([store.read.mock.calls.length, store.write.mock.calls.length]).toEqual([1, 1]);
  });
});

describe.each([
  ['cancelled', (_: World, host) => host.insist('cancel the rematch')],
  ['lapsed', (world: World) => void (world.clock.now += DAY_MS)],
])('after an offer is %s', (_, end) => {
  test('its host can take one from the other player', async () => {
    const world = createWorld();
    const { ann, bob } = await afterMatch(world);
    await ann.say('rematch');
    await end(world, ann);
    expect(await bob.say('rematch')).toMatch(/^I've offered a rematch/);
    expect(await ann.open()).toMatch(/wants a rematch\. Accept\?$/);
    expect(await ann.say('yes')).toMatch(/You have an opponent!/);
  });

  test('it can be made again, though a game against Alexa has ended since', async () => {
    const world = createWorld();
    const { ann, bob } = await afterMatch(world);
    await ann.say('start a new game', 'give up', 'yes', 'switch to my match', 'rematch');
    await end(world, ann);
    expect(await ann.say('rematch')).toContain("I've offered a rematch");
    expect(await bob.say('rematch')).toMatch(/^You have an opponent!/);
  });
});

describe('a refusal', () => {
  test.each([[['open', 'no']], [['cancel the rematch']], [['start a new game', 'no']], [['delete my data', 'yes']]])(
    'by %j is passed on, once',
    async (lines) => {
      const { ann, bob } = await afterMatch(createWorld());
      await ann.say('rematch');
      await bob.insist(...lines);
      expect(await ann.say('check')).toMatch(/^Your opponent said no to a rematch\. Shall we start a game\?$/);
      expect(await ann.open()).not.toContain('said no');
      expect(await bob.open()).not.toContain('wants a rematch');
    },
  );

  test('outlasts the offer, which expires', async () => {
    const world = createWorld();
    const { ann, bob } = await afterMatch(world);
    await ann.say('rematch', 'stop');
    expect(await bob.say('check', 'no')).toMatch(/^I'll let them know\./);
    world.clock.now += 30 * DAY_MS;
    await world.store.remove(`matches/${(await ann.player()).match!.id}`, NEVER);
    expect(await ann.open()).toContain('said no to a rematch');
  });

  test('is not made of a no to "Offer a rematch?"', async () => {
    const { ann, bob } = await afterMatch(createWorld());
    await ann.say('rematch');
    await bob.say('no');
    expect(await ann.say('check')).toContain("hasn't taken up the rematch yet");
  });
});

test('with a code out, "rematch" after a game against Alexa is another of those', async () => {
  const { ann } = await afterMatch(createWorld());
  const code = codeIn(await ann.say('play a friend'));
  expect(await ann.say('start a new game', 'give up', 'yes', 'rematch')).toMatch(/^New game/);
  expect(await ann.say('my code')).toContain(code);
});

test('a run of rematches keeps its score, whoever offers them, and a new opponent starts afresh', async () => {
  const world = createWorld();
  const { ann, bob } = await afterMatch(world);
  await bob.say('rematch');
  expect(await ann.say('rematch')).toContain('You lead, one match to none.');
  expect(await bob.say('check')).toContain('They lead, one match to none.');
  expect(await ann.say('resign', 'yes')).toContain("Between you, it's one all.");
  await ann.say('rematch');
  await bob.say('rematch');
  expect(await ann.say('check', 'resign', 'yes')).toContain('They lead, two matches to one.');
  expect(await bob.open()).toContain('you win the match! You lead, two matches to one.');
  expect(await world.echo('cyd').say(`join game ${codeIn(await bob.say('play a friend'))}`)).not.toContain('lead');
});

test('two players of one account can play a match and a rematch, and each hears their own news', async () => {
  const world = createWorld();
  const home = world.echo('home');
  const code = codeIn(await home.say('play a friend'));
  expect(await home.insist("I'm Blue", `join game ${code}`)).toMatch(/^You have an opponent!/);
  await home.say('resign', 'yes', 'rematch');
  expect(await home.insist("I'm Green", 'check')).toMatch(/^You have no match going/);
  expect(await home.say("I'm Red")).toMatch(/you win the match!.* wants a rematch\. Accept\?$/);
  expect(await home.say('yes')).toContain('You lead, one match to none.');
  expect(await home.insist("I'm Blue")).toMatch(/You have an opponent!.* They lead, one match to none/);
  expect(await home.say('delete my data', 'yes')).toContain('erased');
});
