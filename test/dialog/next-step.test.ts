import { HOUR_MS } from '../../src/game/calendar';
import { squaresKnownAs } from '../../src/rules/chart';
import { formatSquare, parseSquare } from '../../src/rules/notation';
import { shipAt } from '../../src/rules/ship';
import { createWorld, type Echo } from '../support/conversation';
import { playOut, rig, riggedGame, sink, WATER } from '../support/players';

async function lost() {
  const ann = await riggedGame('start a hard game');
  let reply = '';
  for (const square of WATER) if (!(await ann.view()).winner) reply = await ann.say(square);
  return { ann, reply };
}

async function winAgain(echo: Echo, again = 'play again') {
  await echo.say(again);
  await rig(echo);
  return sink(echo);
}

/** Wins with one ship left, so that the win is not an easy one. */
async function winNarrowly(echo: Echo) {
  await echo.say('play again');
  await rig(echo);
  await echo.editPlayer(({ solo, ...player }) => {
    const shots = solo.ownFleet
      .slice(1)
      .flatMap(({ squares }) =>
        squares.map((square, at) => ({ by: 1, square, result: at === squares.length - 1 ? 'sunk' : 'hit' })),
      );
    const [own, hers] = WATER.map((name, at) => ({ by: at, square: parseSquare(name), result: 'miss' }));
    return { ...player, solo: { ...solo, battle: { ...solo.battle, shots: [own, ...shots, hers] } } };
  });
  return sink(echo);
}

describe('after a loss', () => {
  test('the review is offered, and a yes takes it', async () => {
    const { ann, reply } = await lost();
    expect(reply).toMatch(/Shall we review that game\?$/);
    expect(await ann.say('yes')).toMatch(/\d+ out of 100/);
  });

  test.each([[['play again']], [['again']], [['rematch']], [['no', 'yes']]])('%j starts another', async (lines) => {
    const { ann } = await lost();
    expect(await ann.say(...lines)).toMatch(/^New game, at Admiral level/);
  });

  test('the offer outlasts small talk, but not another request', async () => {
    const { ann } = await lost();
    expect(await ann.say('good game')).toMatch(/Shall we review that game\?$/);
    expect(await ann.say('my record')).toMatch(/Play again\?$/);
    expect(await ann.say('yes')).toMatch(/^New game/);
  });

  test('a square that comes too late starts nothing', async () => {
    const { ann } = await lost();
    expect(await ann.say('A1')).toBe('That game is over. Play again?');
  });
});

test('a first win brings the voyage, a yes starts it, and later wins bring the next mission', async () => {
  const ann = await riggedGame('start a hard game');
  expect(await sink(ann)).toMatch(/in mission one, Finish her off\?$/);
  await ann.say('yes');
  expect((await ann.player()).focus).toBe('voyage');
  await ann.editPlayer((player) => ({ ...player, focus: 'alexa', mission: undefined, voyage: { finish: 'medal' } }));
  await ann.say('stop', 'open');
  await winAgain(ann);
  expect(await winAgain(ann)).toMatch(/in mission two, Round the wreck\?$/);
});

test('a second easy win brings the next level, and a yes starts it', async () => {
  const ann = await riggedGame('start an easy game');
  expect(await sink(ann)).not.toContain('Captain');
  expect(await winAgain(ann)).toMatch(/Ready to take on Captain\?$/);
  expect(await ann.say('yes')).toMatch(/^New game, at Captain level/);
});

test('"play again" keeps the level, and there is none above Admiral', async () => {
  const ann = await riggedGame('start a hard game');
  await sink(ann);
  expect(await winAgain(ann)).not.toContain('take on');
  expect(await ann.say('play again')).toMatch(/^New game, at Admiral level/);
});

test('narrow wins bring invitations, and the next level only with a promotion', async () => {
  const ann = await riggedGame();
  await sink(ann);
  expect(await winNarrowly(ann)).toMatch(/Shall we try today's challenge\?$/);
  expect(await winNarrowly(ann)).toMatch(/promotion.* Ready to take on Admiral\?$/);
  expect(await winNarrowly(ann)).toMatch(/Shall we try a big-fleet game\?$/);
  expect(await winNarrowly(ann)).toMatch(/Play again\?$/);
});

test('the challenge is offered while days in a row are at stake, and a yes starts it', async () => {
  const world = createWorld();
  const ann = world.echo();
  await ann.say('daily challenge');
  await playOut(ann, 1);
  world.clock.now += 24 * HOUR_MS;
  expect(await winAgain(ann, 'start a new game')).toMatch(/Shall we try today's challenge\?$/);
  await ann.say('yes');
  expect((await ann.player()).focus).toBe('challenge');
  expect((await ann.view()).shots).toEqual([]);
});

test.each([
  ['de-DE', 'neues Spiel', 'noch eine Runde', 'Traust du dich an Stufe Admiral?', 'ja'],
  ['es-MX', 'nueva partida', 'otra partida', '¿Te atreves con el nivel Almirante?', 'sí'],
])('in %s, another game declines a step and a yes takes it', async (locale, start, again, question, yes) => {
  const ann = await riggedGame(start, createWorld(), { locale });
  await sink(ann);
  expect(await winAgain(ann, again)).toContain(question);
  await ann.say(yes);
  expect((await ann.player()).solo.level).toBe('admiral');
});

test.each([
  [4, /Shall we start a game\?$/, /^New /],
  [5, /Shall we review that game\?$/, /\d+ out of 100/],
])('a challenge that ends %i over par', async (over, question, afterYes) => {
  const ann = createWorld().echo();
  await ann.say('daily challenge');
  const { fleet } = (await ann.player()).challenge!;
  const decks = fleet.flatMap(({ squares }) => squares);
  await ann.editPlayer((player) => ({ ...player, challenge: { ...player.challenge!, par: decks.length } }));
  const water = squaresKnownAs((await ann.view()).target.chart, 'unknown').filter((square) => !shipAt(fleet, square));
  expect(await ann.say(...[...water.slice(0, over), ...decks].map(formatSquare))).toMatch(question);
  expect(await ann.say('thank you')).toMatch(question);
  expect(await ann.say('yes')).toMatch(afterYes);
});
