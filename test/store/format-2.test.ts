import { HOUR_MS } from '../../src/game/calendar';
import { memoriesOf } from '../../src/game/learning';
import { DAY_MS } from '../../src/game/match';
import { memoryFor } from '../../src/game/solo';
import { formatSquare } from '../../src/rules/notation';
import { QUICK } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { sink } from '../support/players';
import { frozenBuckets, rewritten } from './frozen';

const { names, documentsOf, worldWith } = frozenBuckets(2);

/** What Ann says to each bucket, and what she must hear. */
const EXPECTED: Record<string, [string[], RegExp]> = {
  'settings-only': [
    ['my settings'],
    /Admiral.*salvo.*brief.*Sounds are off.*alphabet is on.*Tips are off.*slowly.*in words/,
  ],
  'solo-placed': [['where is my carrier'], /^Carrier: A1 to A5/],
  veteran: [
    ['my record'],
    /Admiral: three wins and one loss\. Your best game took 20 shots.*quick.*one loss.*Commodore/,
  ],
  'untold-result': [['open'], /About your last game.*You win, in 20 shots/],
  'paper-salvo': [['last shots'], /^You missed at A1, A2 and A3\. I hit your cruiser at D4, then missed at D5\. .*C4/],
  'paper-corrected': [['open', 'continue', 'undo', 'last shots'], /I missed at D10/],
  'paper-reciting': [['where are my ships'], /Cruiser: A1 to A3\. Where's your first destroyer/],
  challenge: [['open'], /Two shots so far, and no ships sunk\. Par is 13\. You missed at E5/],
  household: [['open', "I'm Gold"], /Hello, Gold\. Now, Red against Blue\..* Blue missed at C4\. Red missed at B8/],
  'match-invited': [['open'], /Your code is 803450/],
  'match-in-lobby': [['open'], /No opponent has turned up/],
  'strangers-placing': [['how long do I have'], /Your opponent has five more days/],
  'match-run': [['last shots'], /^Your opponent hit your battleship at C3\. You missed at C3/],
  'match-forfeited': [['open'], /Your opponent was away for seven days/],
  'rematch-offered': [['open'], /Your opponent resigned.* wants a rematch/],
  'rematch-declined': [['open'], /said no to a rematch/],
};

/** Takes out what format 3 adds. */
function asFormat2(text: string) {
  return {
    ...JSON.parse(text, (key, value) => (['playedAt', 'challengeRecord'].includes(key) ? undefined : value)),
    format: 2,
  };
}

describe.each(names)('the frozen bucket %s', (name) => {
  test('opens whole: written again, each document has all that it had', () => {
    for (const [key, document] of documentsOf(name)) expect(asFormat2(rewritten(key, document))).toEqual(document);
  });

  test('plays on', async () => {
    const [lines, reply] = EXPECTED[name]!;
    expect(await (await worldWith(name)).echo('ann').insist(...lines)).toMatch(reply);
  });
});

test("the veteran's scores and what Admiral has learnt are still there", async () => {
  const ann = (await worldWith('veteran')).echo('ann');
  expect(await ann.say('am I getting better')).toMatch(/averaged 74 out of 100, .* 94/);
  expect(await ann.say('what have you learned about me')).toContain('I remember our finished quick games');
  const { earliness } = memoryFor(QUICK, memoriesOf(await ann.player()))!;
  const earliest = ALL_SQUARES.toSorted((one, other) => earliness[other]! - earliness[one]!).slice(0, 3);
  expect(earliest.map(formatSquare)).toEqual(['C1', 'C2', 'F2']);
});

test('the record of challenges starts from what format 2 kept, and says that there may be more', async () => {
  const ann = (await worldWith('challenge')).echo('ann');
  await ann.say('daily challenge');
  await sink(ann, (await ann.player()).challenge!.fleet);
  expect(await ann.say('my record')).toMatch(/You've finished at least \w+ daily challenges?\. Your best on record/);
});

test("the day's fleet is still everyone's", async () => {
  expect(await (await worldWith('challenge')).echo('cy').say('daily challenge')).toContain('Par is 13');
});

test('an unfinished challenge lapses only once its day is over in every country', async () => {
  const world = await worldWith('challenge');
  const { day } = (await world.echo('ann').player()).challenge!;
  world.clock.now = (day + 1) * DAY_MS + 8 * HOUR_MS;
  expect(await world.echo('ann', { locale: 'en-GB' }).open()).toContain('Two shots so far');
  world.clock.now += HOUR_MS;
  expect(await world.echo('ann').open()).toContain('has lapsed');
});
