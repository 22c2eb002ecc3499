import * as v from 'valibot';
import { DAY_MS } from '../../src/game/match';
import { RIVALS } from '../../src/game/record';
import { formatShip } from '../../src/rules/notation';
import { openDocument } from '../../src/store/document';
import { LOG, PACKED_LOG, TALLY } from '../../src/store/shorthand';
import { createWorld, NEVER } from '../support/conversation';
import { FLEET, playOut } from '../support/players';
import { frozenBuckets, rewritten } from './frozen';

const { names, documentsOf, worldWith } = frozenBuckets(1);

/** What Ann says to each bucket, and what she must hear. */
const EXPECTED: Record<string, [string[], RegExp]> = {
  'settings-only': [['my settings'], /Admiral.*alternate.*brief.*Sounds are off.*alphabet is on/],
  'solo-placing': [['where are my ships'], /Battleship: A1 to A4\. Where's your first cruiser/],
  'solo-aiming': [['A2', 'A3', 'A4'], /^A4, sunk!.*battleship! Eight to go/],
  'paper-answering': [['open', 'continue', 'undo'], /your answer about B2 and your shot at D9/],
  'solo-won': [['my record'], /one win and no losses\. Your best game took 20 shots/],
  'solo-given-up': [['status'], /You gave up/],
  'match-invited': [['open'], /Your code is 454607/],
  'match-in-lobby': [['open'], /No opponent has turned up/],
  'match-withdrawn': [['check'], /You have no match going/],
  'match-placing': [['place the rest', 'J10'], /^J10, sunk!.*their submarine/],
  'match-waiting': [['last shots'], /^You hit A1, then missed at B9/],
  'match-won': [['open'], /You win the match, in 20 shots! Your opponent wants a rematch/],
  'match-forfeited': [['open'], /You were away for seven days/],
};

/** Puts back whatever has changed since format 1. */
function asFormat1(text: string) {
  const { settings, records, lastFleets, ...rest } = JSON.parse(text, (key, value) => {
    if (key === 'shots' && typeof value === 'string') return LOG.write(v.parse(PACKED_LOG.schema, value));
    return RIVALS.includes(key) ? v.parse(TALLY.schema, value) : value;
  });
  const turnRule = settings?.turnRule.replace('usual', 'hit-again');
  const moved = settings && {
    settings: { ...settings, board: settings.placement, turnRule },
    record: records.classic,
    lastFleet: lastFleets.classic,
  };
  return { ...rest, ...moved, format: 1 };
}

describe.each(names)('the frozen bucket %s', (name) => {
  test('opens whole: written again, each document has all that it had', () => {
    for (const [key, document] of documentsOf(name))
      expect(asFormat1(rewritten(key, document))).toMatchObject(document);
  });

  test('plays on', async () => {
    const world = await worldWith(name);
    const [lines, reply] = EXPECTED[name]!;
    expect(await world.echo('ann').say(...lines)).toMatch(reply);
  });
});

test.each([
  ['match-invited', 'bob', 'join game 454607'],
  ['match-in-lobby', 'bob', 'find me an opponent'],
  ['match-won', 'ann', 'rematch'],
])('the open seat in %s can be taken, hours later', async (name, guest, line) => {
  const world = await worldWith(name);
  world.clock.now += 5 * 60 * 60 * 1000;
  expect(await world.echo(guest).say(line)).toContain('You have an opponent!');
  const hosts = await world.echo(guest === 'ann' ? 'bob' : 'ann').open();
  expect(hosts).toMatch(
    name === 'match-won' ? /You have an opponent!.* They lead, one match/ : /You have an opponent!/,
  );
});

describe('after a rematch offer has lapsed', () => {
  async function lapsed() {
    const world = await worldWith('match-won');
    world.clock.now += 2 * DAY_MS;
    return { host: world.echo('bob'), other: world.echo('ann') };
  }

  test('its host can offer again', async () => {
    const { host, other } = await lapsed();
    expect(await host.open()).toContain('Your rematch offer has lapsed');
    expect(await host.say('rematch')).toContain("I've offered a rematch");
    expect(await other.say('open', 'yes')).toMatch(/You have an opponent!.* You lead, one match/);
  });

  test("its host hears the other player's offer", async () => {
    const { host, other } = await lapsed();
    await host.say('open', 'stop');
    await other.say('rematch');
    expect(await host.open()).toMatch(/wants a rematch\. Accept\?$/);
    expect(await host.say('yes')).toContain('You have an opponent!');
  });
});

test.each(['miss', 'hit', 'sunk'])('a paper game whose answers fit no fleet has a way out after "%s"', async (line) => {
  const [key, document] = documentsOf('paper-answering')[0]!;
  const world = createWorld();
  // Two ships that touch at a corner.
  const text = JSON.stringify(document).replace('1B2m 0D9m', '1B2h 1C3h 1H8m 0D9m');
  await world.store.write(key, text, undefined, NEVER);
  const ann = world.echo('ann');
  expect(await ann.say(line)).toMatch(/no fleet fits your earlier answers\. If you read me your fleet.*\?$/);
  await ann.say('yes', ...FLEET.map((ship) => formatShip(ship).replace('-', ' to ')));
  expect((await playOut(ann, 1)).at(-1)).toMatch(/I win.* Shall we review that game\?$/);
});

describe('a document that could not have been written is damaged', () => {
  const text = JSON.stringify(documentsOf('solo-aiming')[0]![1]);

  test.each([
    ['cut short', text.slice(0, -20)],
    ['empty', ''],
    ['not an object', 'null'],
    ['without a format', text.replace('"format":1,', '')],
    ['with an unknown level', text.replaceAll('captain', 'commodore')],
    ['with ships that touch', text.replace('C1-C3', 'B1-B3')],
    ['with a ship missing', text.replace(' J10"', '"')],
    ['with a shot off the board', text.replace('0B9m', '0K9m')],
    ['with an answer that the fleet would not give', text.replace('0A1h', '0A1s')],
    ["stopped in Alexa's turn", text.replace(' 1J3m 0A1h', '')],
  ])('%s', (_, damaged) => {
    expect(openDocument('player', damaged).damaged).toBe(true);
  });
});

test('a document from a newer release is neither opened nor called damaged', () => {
  expect(openDocument('player', '{"format":4,"anything":[]}').found).toBe('newer');
});
