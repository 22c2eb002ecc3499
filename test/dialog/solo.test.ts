import { soundsIn } from '../../src/alexa/response/sounds';
import { formatSquare } from '../../src/rules/notation';
import { createWorld, ssmlOf, wordCount } from '../support/conversation';
import { decksOf, square } from '../support/drawn';
import { FIRST_ENDING, FLEET, playOut, riggedGame, sink, WATER } from '../support/players';

test('a newcomer is welcomed, told about paper and how to fire, and fires with one utterance', async () => {
  const ann = createWorld().echo();
  expect(await ann.open()).toMatch(/^Welcome to Battleship Classic.*"paper"/);
  expect(await ann.say('start a new game')).toMatch(/placed both fleets.* naming squares, from A1 to J10\. Your/);
  expect(await ann.say('B4')).toMatch(/^B4\b.*(miss|hit|sunk)/);
});

test('each result is said with its square and its sound, and a hit earns another shot', async () => {
  const ann = await riggedGame();
  const sounds = () => soundsIn(ssmlOf(ann.response().outputSpeech));
  expect(await ann.say('I1')).toMatch(/^I1, (a |direct )?hit! [\w .]+\?$/);
  expect(sounds()).toEqual(['hit']);
  expect(await ann.say('J1')).toMatch(/^J1, sunk! .* my destroyer\. Nine to go\./);
  expect(sounds()).toEqual(['sunk']);
  const reply = await ann.say('B9');
  expect(sounds()).toContain('miss');
  const hers = (await ann.view()).shots.slice(3);
  expect(hers.length).toBeGreaterThan(0);
  for (const { square } of hers) expect(reply).toContain(formatSquare(square));
});

test('under strict alternation Alexa fires once, even after a hit', async () => {
  const ann = await riggedGame();
  await ann.say('take turns', 'A1', 'A2', 'A3');
  expect((await ann.view()).shots.map(({ by }) => by).join(' ')).toBe('you opponent you opponent you opponent');
});

test.each([
  ['A1', "You've already fired at A1: it was a hit."],
  ['J10', "You've already fired at J10: it sank a ship."],
  ['J9', 'No need to try J9'],
  ['B2', 'No need to try B2'],
  ['fire at k 4', "That's off the board."],
  ['fire', "I didn't catch a square. Which square?"],
  ['fire at pizza', "I didn't get that. Name a square"],
  ['miss', "there's nothing to answer"],
  ['nope B9', 'and fire at B9?'],
  ['shuffle', 'the ships stay where they are'],
  ['where are your ships', 'stays secret'],
])('"%s" is explained and costs nothing', async (line, explanation) => {
  const ann = await riggedGame();
  await ann.say('A1', 'J10');
  const before = await ann.storedText();
  expect(await ann.say(line)).toContain(explanation);
  expect(await ann.storedText()).toBe(before);
});

test('a win brings a fanfare and the final card, and "yes" starts another game', async () => {
  const ann = await riggedGame();
  expect(await sink(ann)).toMatch(/You win, in 20 shots.* in mission one, [\w ]+\?$/);
  expect(soundsIn(ssmlOf(ann.response().outputSpeech))).toContain('victory');
  expect(ann.response().card).toMatchObject({ title: 'You won!' });
  expect(await ann.say('B4')).toBe('That game is over. Play again?');
  expect(await ann.say('yes')).toMatch(/^New game/);
  expect((await ann.view()).shots).toEqual([]);
});

test('after a loss Alexa shows the fleet that gave her answers, and a new game needs no confirming', async () => {
  const ann = await riggedGame('start a hard game');
  let reply = '';
  for (const square of WATER) if (!(await ann.view()).winner) reply = await ann.say(square);
  expect(reply).toMatch(/I win.*Shall we review that game\?$/);
  expect(soundsIn(ssmlOf(ann.response().outputSpeech))).toContain('defeat');
  expect(await ann.say('where were your ships')).toBe(
    'My fleet. Battleship: A1 to A4. Cruisers: C1 to C3 and E1 to G1. Destroyers: I1 to J1, A6 to A7 and C5 to C6. Submarines: E3, G3, I3 and J10. Play again?',
  );
  await ann.say('stop');
  await ann.open();
  expect(await ann.say('new game')).toMatch(/^New game/);
});

test('a streak of five sinkings that wins is summed up, with few sounds', async () => {
  const ann = await riggedGame();
  const left = FLEET.slice(0, 5);
  await ann.editPlayer((player) => {
    const hits = FLEET.slice(5).flatMap(({ squares: ship }) =>
      ship.map((square) => ({ square, result: square === ship.at(-1) ? 'sunk' : 'hit' }) as const),
    );
    const misses = WATER.map((text) => ({ square: square(text), result: 'miss' }) as const);
    const shots = [...hits, ...misses].map((shot) => ({ ...shot, by: 1 }) as const);
    return { ...player, solo: { ...player.solo!, battle: { ...player.solo!.battle, shots } } };
  });
  expect(await ann.say('B9')).toMatch(/I sank a battleship, two cruisers and two destroyers\. .*I win/);
  expect(ssmlOf(ann.response().outputSpeech).match(/<audio/g)).toHaveLength(3);
  expect((await ann.view()).own.lastShots).toHaveLength(decksOf(left).length);
});

test('a relaunch gives the score and the last exchange, and the choice to go on', async () => {
  const ann = await riggedGame();
  await ann.say('J10', 'B9', 'stop');
  const last = formatSquare((await ann.view()).shots.at(-1)!.square);
  expect(await ann.open()).toMatch(
    new RegExp(
      `^Welcome back. You've sunk one of my ships.* You missed at B9. I .*${last}. Continue, or start a new game\\?$`,
    ),
  );
  expect(await ann.say('continue')).toMatch(/^Your (shot|move)\?$/);
});

describe('abandoning a game', () => {
  test.each(['start a new game', 'start over', 'play on paper'])('"%s" needs a yes', async (line) => {
    const ann = await riggedGame();
    await ann.say('A1');
    const before = await ann.storedText();
    expect(await ann.say(line)).toMatch(/^Abandon your game/);
    expect(await ann.say('help')).toMatch(/Abandon your game.*\?$/);
    expect(await ann.say('no')).toMatch(/^All right/);
    await ann.say('yes');
    expect(await ann.storedText()).toBe(before);
    await ann.say(line, 'yes');
    expect((await ann.view()).shots).toEqual([]);
  });

  test('a square in place of the yes is a shot', async () => {
    const ann = await riggedGame();
    expect(await ann.say('A1', 'new game', 'A2')).toMatch(/^A2/);
    expect((await ann.view()).shots).toHaveLength(2);
  });

  test.each(['new game', 'give up'])('a yes to "%s" does nothing to a game begun since', async (line) => {
    const world = createWorld();
    const kitchen = await riggedGame('start a new game', world);
    await kitchen.say('A1', line);
    await world.echo().say('new game', 'yes', 'B4');
    const before = await kitchen.storedText();
    expect(await kitchen.say('yes')).toMatch(/^The game has moved on/);
    expect(await kitchen.storedText()).toBe(before);
  });

  test('giving up is a loss, and reveals her fleet', async () => {
    const ann = await riggedGame();
    expect(await ann.say('A1', 'give up', 'yes')).toMatch(/^You gave up/);
    expect((await ann.view()).target.ships).toEqual(FLEET);
    expect(await ann.say('my record')).toMatch(/^Against Captain: no wins and one loss/);
  });
});

describe('one-shot requests', () => {
  const FIRE = 'ask battleship classic to fire at C5';

  test("a brand-new user's shot starts a game", async () => {
    const ann = createWorld().echo();
    expect(await ann.say(FIRE)).toMatch(/^New game\. C5/);
    expect(formatSquare((await ann.view()).shots[0]!.square)).toBe('C5');
  });

  test('a session that just went quiet leaves a game that takes the shot', async () => {
    const world = createWorld();
    await (await riggedGame('start a new game', world)).say('C6');
    expect(await world.echo().say(FIRE)).toMatch(/^C5, sunk/);
  });

  test.each([
    ['play on paper', /^I need your answer first/],
    ["I'll place my ships", /^Let's place your ships first/],
  ])('after "%s", the pending question is asked instead', async (opening, reply) => {
    const ann = createWorld().echo();
    await ann.say(opening);
    for (const square of WATER)
      if (opening === 'play on paper' && (await ann.view()).awaiting === undefined) await ann.say(square);
    await ann.say('stop');
    const before = await ann.storedText();
    expect(await ann.say(FIRE)).toMatch(reply);
    expect(await ann.storedText()).toBe(before);
  });
});

test('status speaks the score and sends both grids', async () => {
  const ann = await riggedGame();
  expect(await ann.say('J10', 'show me game status')).toMatch(
    /^You've sunk one of my ships, and I've sunk none of yours/,
  );
  expect(ann.response().card).toMatchObject({ type: 'Simple', content: expect.stringMatching(/ＡＢＣ[^]+ＡＢＣ/) });
});

test('with an image function, the status card is a Standard one with both sizes of picture', async () => {
  const ann = await riggedGame('start a new game', createWorld({ boardImageUrl: 'https://boards.example/' }));
  await ann.say('status');
  const url = expect.stringMatching(/^https:\/\/boards\.example\/[^/].*\.png$/);
  expect(ann.response().card).toMatchObject({
    type: 'Standard',
    text: expect.any(String),
    image: { smallImageUrl: url, largeImageUrl: url },
  });
});

test('three fallbacks in a row give growing help, and the game is intact', async () => {
  const ann = await riggedGame();
  const before = await ann.storedText();
  const lengths = [];
  for (let count = 0; count < 3; count++) lengths.push(wordCount(await ann.say('purple monkey dishwasher')));
  expect(lengths).toEqual([...new Set(lengths)].sort((one, other) => one - other));
  expect(await ann.storedText()).toBe(before);
});

test.each(['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'])('a whole game plays in %s', async (locale) => {
  const ann = await riggedGame('start an easy game', createWorld(), { locale });
  expect((await playOut(ann, 1)).at(-1)).toMatch(FIRST_ENDING);
});

test('a screen shows the last exchange when the reply is only a question', async () => {
  const ann = await riggedGame('start a new game', createWorld(), { screen: true });
  expect(await ann.say('B9', 'open', 'continue')).toMatch(/^Your (shot|move)\?$/);
  expect(ann.response().directives).toMatchObject([
    { datasources: { screen: { message: expect.stringMatching(/^You missed at B9\. I /) } } },
  ]);
});
