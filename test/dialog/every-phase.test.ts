import { createWorld, ssmlOf, wordCount } from '../support/conversation';
import { PHASES } from '../support/phases';

describe.each(Object.entries(PHASES))('while %s', (phase, reach) => {
  async function arrive() {
    const world = createWorld();
    const ann = await reach(world);
    // The first welcome words its question in a way of its own, and only once.
    if (phase === 'idle') await ann.say('status');
    expect(world.reports.at(-1)!.phase).toBe(phase);
    const saved = async () => [await ann.storedText(), await ann.view()];
    return { world, ann, saved, before: await saved(), reprompt: ann.response().reprompt };
  }

  // While a fleet is being read out, "cancel" drops the reading.
  test.each(['stop', 'pause', ...(phase === 'reciting' ? [] : ['cancel'])])(
    '"%s" leaves, with the game saved',
    async (line) => {
      const { ann, saved, before } = await arrive();
      await ann.say(line);
      expect(ann.response().shouldEndSession).toBe(true);
      expect(await saved()).toEqual(before);
    },
  );

  test.each([
    'help',
    'rules',
    'status',
    'what were the last shots',
    'which ships are left',
    'my record',
    'let me think',
    'gibberish here',
  ])('"%s" changes nothing, and ends in the pending question', async (line) => {
    const { ann, saved, before, reprompt } = await arrive();
    await ann.say(line);
    expect(ann.response().reprompt).toEqual(reprompt);
    expect(await saved()).toEqual(before);
  });

  test('help is under 40 words', async () => {
    const { ann } = await arrive();
    expect(wordCount(await ann.say('help'))).toBeLessThan(40);
  });

  test('"repeat" says the same, with any square spelt out', async () => {
    const { ann } = await arrive();
    const original = ssmlOf(ann.response().outputSpeech);
    const withoutSquares = (ssml: string) =>
      ssml.replace(
        /<say-as[^>]*>[A-J]<\/say-as>\d+|(alpha|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliet) \w+/gi,
        '@',
      );
    await ann.say('repeat', 'repeat');
    const repeated = ssmlOf(ann.response().outputSpeech);
    expect(repeated).not.toContain('characters');
    expect(withoutSquares(repeated)).toBe(withoutSquares(original));
  });

  test('a second device that only asks for help touches nothing', async () => {
    const { world, saved, before } = await arrive();
    await world.echo().say('help');
    expect(await saved()).toEqual(before);
  });

  test('"start over" leads to a new game', async () => {
    const { ann } = await arrive();
    const reply = await ann.say('start over');
    expect(reply.startsWith('Abandon') ? await ann.say('yes') : reply).toMatch(/^New game/);
  });
});
