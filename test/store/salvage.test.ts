import { asPlayer, householdOf, type Player } from '../../src/game/player';
import { documentText, openDocument } from '../../src/store/document';
import { createWorld, NEVER } from '../support/conversation';
import { frozenBuckets } from './frozen';

type Json = Record<string, unknown>;

const { documentsOf } = frozenBuckets(3);
const [KEY, HOUSEHOLD] = documentsOf('household').find(
  ([, document]) => 'devices' in document && 'together' in document,
)!;

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [path];
  const inner = Object.entries(value).flatMap(([key, one]) => pathsIn(one, [...path, key]));
  return path.length > 0 ? [path, ...inner] : inner;
}

function withValue(document: object, path: readonly string[], value: unknown) {
  const copy = structuredClone(document) as Json;
  path.slice(0, -1).reduce((holder, key) => holder[key] as Json, copy)[path.at(-1)!] = value;
  return copy;
}

/** Each setting, each game and each other field of each player, by a name like its path. Admiral's memories count apart. */
function partsOf(account: Player) {
  const parts: Record<string, string> = {};
  const { others, ...first } = JSON.parse(documentText('player', account, []));
  for (const [prefix, { settings, rescuedMemories, ...rest }] of [
    ['', first],
    ...Object.entries(others).map(([colour, profile]) => [`others.${colour}.`, profile]),
  ]) {
    for (const [name, value] of Object.entries(settings)) parts[`${prefix}settings.${name}`] = JSON.stringify(value);
    for (const [name, value] of Object.entries(rest)) if (name !== 'news') parts[prefix + name] = JSON.stringify(value);
    parts[`${prefix}solo.memories`] = JSON.stringify(rest.solo?.memories ?? rescuedMemories);
  }
  return parts;
}

test.each([[-1], [null], ['?'], [[[]]]])(
  'any one value replaced by %j costs no more than the part that held it',
  (bad) => {
    const whole = partsOf(openDocument('player', JSON.stringify(HOUSEHOLD)).found as Player);
    const paths = pathsIn(HOUSEHOLD).filter((path) => !(path[0] === 'others' && path.length < 3));
    expect(paths.length).toBeGreaterThan(100);
    for (const path of paths) {
      const name = path.join('.');
      const { found } = openDocument('player', JSON.stringify(withValue(HOUSEHOLD, path, bad)));
      const left = partsOf(found as Player);
      const lost = Object.keys(whole).filter((part) => whole[part] !== left[part]);
      const isAllowed = (part: string) =>
        `${name}.`.startsWith(`${part}.`) ||
        (part.startsWith(`${name}.`) && (!part.endsWith('memories') || /solo$/.test(name)));
      expect([name, lost.filter((part) => !isAllowed(part))]).toEqual([name, []]);
    }
  },
);

async function echoOn(document: object) {
  const world = createWorld();
  await world.store.write(KEY, JSON.stringify(document), undefined, NEVER);
  return world.echo('ann');
}

test("a bad setting of Red's is reset and told to Red alone, once", async () => {
  const echo = await echoOn(withValue(HOUSEHOLD, ['others', 'red', 'settings', 'level'], 'commodore'));
  expect(await echo.say("I'm Blue")).not.toContain('damaged');
  expect(await echo.say("I'm Red")).toContain('a saved setting or detail was damaged');
  expect(await echo.say('my settings')).toMatch(/Captain.*Sounds are off/);
  expect(await echo.say('stop', 'open', "I'm Red")).not.toContain('damaged');
  expect(householdOf(await echo.player())).toEqual(['red', 'blue']);
});

test('what Admiral has learnt outlives a damaged game, and goes into the next', async () => {
  const sound = await echoOn(HOUSEHOLD);
  const { memories } = asPlayer(await sound.player(), 'red').solo!;
  const echo = await echoOn(withValue(HOUSEHOLD, ['others', 'red', 'solo', 'alexaFleet'], 'A1-A9'));
  expect(await echo.say("I'm Red")).toContain('your game against me was damaged');
  const line = 'what have you learned about me';
  expect((await echo.say(line)).split('. ').slice(0, 2)).toEqual(
    (await sound.say("I'm Red", line)).split('. ').slice(0, 2),
  );
  await echo.insist('single player');
  const { solo, rescuedMemories } = await echo.player();
  expect([memories!.length, solo!.memories, rescuedMemories]).toEqual([1, memories, undefined]);
});

test('a game that was given up is not reopened by damage', () => {
  const [, given] = frozenBuckets(1).documentsOf('solo-given-up')[0]!;
  const { found } = openDocument('player', JSON.stringify(withValue(given, ['solo', 'battle', 'concededBy'], 7)));
  expect([(found as Player).solo, (found as Player).news]).toEqual([undefined, [{ kind: 'solo-damaged' }]]);
});

test('a document of nothing but bad values is given up', () => {
  const text = JSON.stringify(withValue(HOUSEHOLD, ['news'], Array(10_000).fill(0)));
  expect(openDocument('player', text).found).toBe('damaged');
});
