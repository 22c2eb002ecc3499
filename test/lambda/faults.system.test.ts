import { CURRENT_PLAYER } from '../../src/game/store-task';
import { RULE_SETS, TURN_RULES } from '../../src/rules/rule-sets';
import { hashOf, keyOf } from '../../src/store/document';
import { MAX_DOCUMENT_BYTES } from '../../src/store/store';
import type { Echo } from '../support/conversation';
import { type Fault, type FaultyS3, startFaultyS3 } from '../support/faulty-s3';
import { type Bundle, copyBundle, echosOf, type Lambda, startLambda, windowOn } from '../support/lambda';
import { codeHeldBy } from '../support/matches';
import { rig } from '../support/players';
import { soak } from '../support/soak';
import { MODES } from '../support/soak/modes';

test('in a storm of faults no shot is lost, played twice or sent to another game, and each result counts once', async () => {
  const { injected, played } = await soak({ seed: 1, turns: 1200, tables: 24, writesPerKill: 250 });
  const kinds = '403 404 409 412 500 503 reset hang lost-answer withheld-answer cut-body stalled-body duplicate kill';
  expect(Object.keys(injected)).toEqual(expect.arrayContaining(kinds.split(' ')));
  const ways = [...Object.keys(MODES), ...RULE_SETS.map(({ name }) => name), ...TURN_RULES];
  expect(Object.keys(played.shots).sort()).toEqual(ways.sort());
  expect(played.finished.together).toBeGreaterThan(0);
}, 300_000);

describe('one fault at a time', () => {
  let s3: FaultyS3;
  let bundle: Bundle;
  let lambda: Lambda;
  let ann: Echo;
  let bob: Echo;
  const annsKey = keyOf(CURRENT_PLAYER, 'ann');

  beforeAll(async () => {
    bundle = copyBundle();
    s3 = await startFaultyS3();
    lambda = startLambda(bundle.path, s3.env);
  });
  afterAll(async () => {
    await Promise.all([s3.stop(), lambda.stop()]);
    bundle.remove();
  });
  beforeEach(async () => {
    s3.objects.clear();
    s3.inject = () => undefined;
    [ann, bob] = ['ann', 'bob'].map(echosOf(lambda.invoke, windowOn(s3.objects))) as [Echo, Echo];
    await ann.say('start a new game');
    await rig(ann);
  });

  function setAside() {
    return [...s3.objects].filter(([key]) => key.startsWith('set-aside/')).map(([, text]) => text);
  }

  /** Ann and Bob meet. Gives their match's key. */
  async function meet() {
    await ann.insist('play a friend');
    await bob.insist(`join game ${await codeHeldBy(ann)}`);
    return `matches/${(await ann.player()).match!.id}`;
  }

  test.each<[string, Fault]>([
    ...(['500', '503', 'reset', 'cut-body'] as const).map((fault): [string, Fault] => ['GET', fault]),
    ...(['404', '409', '412', '500', '503', 'reset', 'lost-answer'] as const).map((fault): [string, Fault] => [
      'PUT',
      fault,
    ]),
  ])('the player does not notice a %s that meets %s', async (method, fault) => {
    const faults = [fault];
    s3.inject = (request) => (request.method === method ? faults.pop() : undefined);
    expect(await ann.say('A1')).toMatch(/^A1, .*hit!/);
    expect([faults, (await ann.view()).shots.length]).toEqual([[], 1]);
  });

  test('a 403 is not taken for a new player', async () => {
    const before = new Map(s3.objects);
    s3.inject = ({ method }) => (method === 'GET' ? '403' : undefined);
    expect(await ann.open()).toMatch(/^Sorry, I couldn't reach your saved game/);
    expect(await ann.say('start a new game')).toMatch(/^Sorry/);
    expect(await ann.say('A1')).toMatch(/^Sorry, that move was not saved/);
    expect(s3.objects).toEqual(before);
  });

  test('a 403 on the match does not unseat its player', async () => {
    const key = await meet();
    const before = new Map(s3.objects);
    s3.inject = (request) => (request.key === key ? '403' : undefined);
    expect(await ann.open()).toMatch(/^Sorry/);
    expect(s3.objects).toEqual(before);
  });

  test.each<[string, (text: string) => string, string?]>([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, 200)],
    ['of another shape', () => '[1]'],
    ['an impossible game', (text) => text.replace('"shots":""', '"shots":"00"'), 'your game against me'],
    ['too large', (text) => text.replace('{', `{${' '.repeat(10 * MAX_DOCUMENT_BYTES)}`)],
  ])(
    'a document that is %s is set aside, and the player is told and starts afresh',
    async (...[, damage, what = 'your saved game']) => {
      const damaged = damage(s3.objects.get(annsKey)!);
      s3.objects.set(annsKey, damaged);
      expect(await ann.say('A1')).toMatch(new RegExp(`^Sorry, ${what} was damaged.*Shall we start a game\\?$`));
      expect(setAside()).toEqual([damaged.slice(0, MAX_DOCUMENT_BYTES + 1)]);
      expect(await ann.say('yes', 'B4')).toMatch(/^B4/);
    },
  );

  test('a damaged document stays where it is while no copy can be made', async () => {
    s3.objects.set(annsKey, '{');
    s3.inject = ({ key }) => (key.startsWith('set-aside/') ? '403' : undefined);
    expect(await ann.open()).toMatch(/^Sorry, I couldn't reach/);
    expect(s3.objects.get(annsKey)).toBe('{');
  });

  test('a damaged match is set aside, and both players are told and can meet again', async () => {
    s3.objects.set(await meet(), '{');
    for (const player of [ann, bob]) expect(await player.open()).toMatch(/your match was damaged/);
    expect(setAside()).toEqual(['{']);
    await meet();
    expect((await bob.match()).tickets).toHaveLength(2);
  });

  const asNewer = (key: string) => s3.objects.set(key, s3.objects.get(key)!.replace(/"format":\d+/, '"format":99'));

  test('a player from a newer release is never overwritten', async () => {
    const before = new Map(asNewer(annsKey));
    for (const line of ['open', 'A1', 'start a new game', 'find me an opponent', 'give up']) {
      expect(await ann.say(line)).toMatch(/newer version/);
    }
    expect(s3.objects).toEqual(before);
  });

  test('a match from a newer release is never overwritten, and the game against Alexa goes on', async () => {
    const key = await meet();
    const before = asNewer(key).get(key);
    for (const line of ['open', 'find me an opponent', 'resign the match'])
      expect(await ann.say(line)).toMatch(/newer version/);
    expect(await ann.say('A1')).toMatch(/^A1/);
    expect(s3.objects.get(key)).toBe(before);
  });

  test('the log names what S3 said, and nothing of the player', async () => {
    const own = startLambda(bundle.path, s3.env);
    s3.inject = () => '403';
    await echosOf(own.invoke, windowOn(s3.objects))('ann').say('A1');
    await own.stop();
    expect(own.logs.map((line) => JSON.parse(line))).toMatchObject([
      { outcome: 'not-saved', FailedTurns: 1, error: expect.stringContaining('AccessDenied') },
    ]);
    expect(own.logs[0]).not.toContain(hashOf('ann'));
  });
});
