import { earFigures } from '../support/ear-figures';
import { talkFigures } from '../support/talk-figures';

test('the median reply is 12 words or fewer', async () => {
  expect((await talkFigures(5, 'start a new game')).wordsPerReply).toBeLessThanOrEqual(12);
});

test.each(['start a new game', 'play on paper'])(
  'after "%s", the median brief reply is 6 words or fewer',
  async (opening) => {
    expect((await talkFigures(5, 'brief replies', opening)).wordsPerReply).toBeLessThanOrEqual(6);
  },
);

test('a paper game takes a median of 80 utterances or fewer, in replies of 12 words or fewer', async () => {
  const { utterancesPerGame, wordsPerReply } = await talkFigures(25, 'play on paper');
  expect(utterancesPerGame).toBeLessThanOrEqual(80);
  expect(wordsPerReply).toBeLessThanOrEqual(12);
});

test('a quick game takes a median of 20 utterances or fewer', async () => {
  expect((await talkFigures(25, 'start a quick game')).utterancesPerGame).toBeLessThanOrEqual(20);
});

test('a player who remembers only the last reply needs no more than a tenth more shots than one who sees, and fewer words once guided', async () => {
  const { byEar, guided, seeing } = await earFigures(12);
  expect(byEar.shots).toBeLessThan(1.1 * seeing.shots);
  expect(guided.shots).toBeLessThan(1.1 * seeing.shots);
  expect(guided.utterances).toBeCloseTo(guided.shots + 1);
  expect(guided.words).toBeLessThan(byEar.words);
});
