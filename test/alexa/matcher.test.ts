import { languageModelOf } from '../../src/alexa/model/interaction-model';
import { englishGrammar } from '../../src/locales/en/grammar';
import { SLOT_TYPES } from '../../src/locales/intents';
import { match, said } from './hearing';

const { intents, types } = languageModelOf(englishGrammar);

test('every sample, with its slots filled, matches its own intent', () => {
  const valueOf = (type: string) => types.find(({ name }) => name === type)!.values[1].name.value;
  const fillings = { square: 'B4', end: 'B6', wrong: 'D7', row: '7', code: '482913', result: 'sunk', rules: 'quick' };
  const strays = intents
    .filter(({ name }) => name !== 'RequestIntent')
    .flatMap(({ name, samples }) =>
      samples
        .map((sample) => sample.replace(/\{(\w+)\}/g, (_, slot) => fillings[slot] ?? valueOf(SLOT_TYPES[slot])))
        .filter((utterance) => match(utterance).name !== name),
    );
  expect(strays).toEqual([]);
});

test.each([
  ['RESULT', '#', 'answer result=#'],
  ['RESULT', '# A4', 'answer result=# A4'],
  ['SHIP', 'you sank my #', 'answer result=sunk ship=#'],
  ['SHIP', '# at C3', 'place C3 ship=#'],
  ['CORRECTION', 'I meant #', 'correct result=#'],
  ['DIRECTION', '#', 'direction direction=#'],
  ['RULE_SET', 'start a # game', 'start ruleSet=#'],
  ['TURNS', 'play #', 'set turnRule=#'],
  ['LEVEL', '#', 'set level=#'],
  ['WHOSE', 'where are # ships', 'fleet whose=#'],
])('every %s is understood in "%s"', (type, utterance, expected) => {
  const cases = types
    .find(({ name }) => name === type)!
    .values.flatMap(({ id, name }) => [name.value, ...name.synonyms].map((phrase) => ({ id, phrase })));
  expect(cases.map(({ phrase }) => [phrase, said(utterance.replace('#', phrase))])).toEqual(
    cases.map(({ id, phrase }) => [phrase, expected.replace('#', id)]),
  );
});

test('a listed value arrives as heard, with its resolution', () => {
  expect(match('Fire at Bravo four!').slots?.square).toMatchObject({
    value: 'bravo four',
    resolutions: {
      resolutionsPerAuthority: [{ status: { code: 'ER_SUCCESS_MATCH' }, values: [{ value: { id: 'B4' } }] }],
    },
  });
});

test.each(['fire at k 4', 'k 4'])('a slot is no enum: "%s" arrives raw', (utterance) => {
  const { name, slots } = match(utterance);
  expect([name, slots?.square.value]).toEqual(['FireIntent', 'k 4']);
  expect(slots?.square.resolutions?.resolutionsPerAuthority).toEqual([
    { authority: expect.any(String), status: { code: 'ER_SUCCESS_NO_MATCH' } },
  ]);
});

test.each(['', '?!', 'pizza', 'the weather', "don't give up", '你好', 'b 4 '.repeat(21)])(
  '"%s" is the fallback',
  (utterance) => {
    expect(match(utterance).name).toBe('AMAZON.FallbackIntent');
  },
);

test.each([
  ['  STATUS?! ', 'status'],
  ['I’ll place my ships', 'choose-placement placement=aloud'],
  ['ok, can you repeat that please', 'repeat'],
  ['yes please', 'yes'],
  ['no, start a new game', 'start'],
  ['start an easy game on paper', 'start level=cadet placement=paper'],
  ['play chess', 'unavailable feature=other-games'],
  ['play bananas', 'fallback'],
  ['A1-A4', 'place A1 A4'],
  ['a to to a for', 'place A2 A4'],
  ['A1 to D', 'place A1 D1'],
  ['A9 to A12', 'place A9 off-board'],
  ['hit A11', 'answer result=hit off-board'],
  ['you sank my sub, fire at C5', 'answer result=sunk ship=submarine C5'],
  ['you sank my canoe', 'unsure answer result=sunk'],
  ["C7 wasn't a hit", 'correct C7 result=miss'],
  ['you sank my cruiser at E4', 'correct E4 result=sunk ship=cruiser'],
  ['take back the banana', 'unsure take-back nothing'],
  ['read row eight', 'read-line ?8'],
  ['read column eight', 'read-line A/H?'],
  ['read row C', 'read-line C?'],
  ['read row eleven', 'read-line off-board'],
])('"%s" is %s', (utterance, expected) => {
  expect(said(utterance)).toBe(expected);
});
