import { frozenBuckets, rewritten } from './frozen';

const { names, documentsOf, worldWith } = frozenBuckets(3);

/** What Ann says to each bucket on the device `kitchen`, and what she must hear. */
const EXPECTED: Record<string, [string[], RegExp]> = {
  'big-fleet': [['open', 'my record'], /^Your big-fleet games\. Against Admiral: no wins and one loss\./],
  household: [['open'], /Red is playing\./],
  'match-at-home': [['open', "I'm Blue"], /^Hello, Blue\. You have an opponent!/],
  'challenge-lapsed': [['fire at B2'], /has lapsed\. I haven't made that move/],
  'memories-rescued': [['what have you learned about me'], /quick/],
  guided: [['start a new game'], /Open: E5/],
  'scored-games': [['am I getting better'], /last two quick games averaged 61 out of 100 for skill, against 67/],
  standing: [
    ['how did everyone else do'],
    /Six players have finished today's challenge, including you\. You beat two of them, and tied with one\./,
  ],
  records: [['my record'], /Against Admiral: .*You've finished one daily challenge/],
  voyage: [['open'], /Mission three, Hold the line\..* You've fired one shot/],
  erased: [['open'], /just been erased/],
};

describe.each(names)('the frozen bucket %s', (name) => {
  test('opens whole: written again, each document has all that it had', () => {
    for (const [key, document] of documentsOf(name)) expect(JSON.parse(rewritten(key, document))).toEqual(document);
  });

  test('plays on', async () => {
    const [lines, reply] = EXPECTED[name]!;
    expect(await (await worldWith(name)).echo('ann', { deviceId: 'kitchen' }).say(...lines)).toMatch(reply);
  });
});
