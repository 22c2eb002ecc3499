import type { Request } from 'ask-sdk-model';
import fc from 'fast-check';
import { decode } from '../../src/alexa/request/decode';
import { MAX_SLOT_LENGTH } from '../../src/alexa/request/slots';
import { type IntentName, REQUESTS, slotsOf } from '../../src/hearing/requests';
import { SLOT_TYPES } from '../../src/hearing/slots';
import { englishGrammar } from '../../src/locales/en/grammar';
import { decodeIntent, said, sent, slot, written } from '../hearing/readings';

const decoded = (request: unknown) => written(decode(request as Request, englishGrammar));

test.each([
  ['LaunchRequest', 'launch'],
  ['IntentRequest', 'fallback'],
  ['SessionEndedRequest', 'none'],
  ['AlexaSkillEvent.SkillDisabled', 'none'],
  ['System.ExceptionEncountered', 'none'],
  ['Something.New', 'none'],
])('a bare %s is %s', (type, expected) => {
  expect(decoded({ type })).toBe(expected);
});

test.each([
  ['AMAZON.NavigateHomeIntent', 'stop'],
  ['AMAZON.StartOverIntent', 'start'],
  ['AMAZON.ResumeIntent', 'resume'],
  ['ResumeIntent', 'resume'],
  ['FireIntent', 'fire nothing'],
  ['OrderPizzaIntent', 'fallback'],
  ['RequestIntent', 'fallback'],
  ['constructor', 'fallback'],
])('%s without slots is %s', (name, expected) => {
  expect(written(decodeIntent({ name }))).toBe(expected);
});

test.each([
  ['slots with no value', { square: { name: 'square' }, row: {} }, 'fire nothing'],
  ['a row that Alexa did not catch', { column: 'b', row: '?' }, 'fire B?'],
  ['a column that is no letter', { column: 'pizza', row: '4' }, 'near fire ?4'],
  ['an eight for a column', { column: slot('8', 'A'), row: '4' }, 'fire A4/H4'],
  ['a square and its parts', { square: 'b4', column: 'b', row: '4' }, 'fire B4'],
  ['a match that disagrees with clear words', { square: slot('b 4', 'D4') }, 'fire B4'],
  ['a match for words off the board', { square: slot('k 4', 'A4') }, 'fire off-board'],
  ['a match for half a square', { square: slot('b', 'B1') }, 'fire B?'],
  ['one match for two readings', { square: slot('84', 'A4') }, 'fire A4/H4'],
  ['a match for a refusal', { square: slot('not b 4', 'B4') }, 'misheard'],
  ['several matches for unclear words', { square: slot('mumble', 'B4', 'D4') }, 'near fire B4/D4'],
  ['a match that is not ours', { square: slot('mumble', 'PIZZA') }, 'fallback'],
  ['a simple slotValue', { square: { slotValue: { type: 'Simple', value: 'b 4' } } }, 'fire B4'],
  ['a list of one', { square: { slotValue: { type: 'List', values: [slot('mumble', 'B4')] } } }, 'near fire B4'],
  ['a list of two', { square: { slotValue: { type: 'List', values: [slot('b4'), slot('c5')] } } }, 'fire B4/C5'],
  ['a list, one unclear', { square: { slotValue: { values: [slot('b4'), slot('mumble', 'C5')] } } }, 'near fire B4'],
  ['a value at the limit', { square: 'b 4'.padStart(MAX_SLOT_LENGTH, '.') }, 'fire B4'],
  ['a value over the limit', { square: slot('b 4'.padStart(MAX_SLOT_LENGTH + 1, '.'), 'B4') }, 'fallback'],
])('a shot with %s', (_, slots, expected) => {
  expect(sent('FireIntent', slots)).toBe(expected);
});

describe('another command caught by a slot', () => {
  test.each([
    ['FireIntent', { square: slot('no', 'A9') }, 'no'],
    ['FireIntent', { column: 'yes' }, 'yes'],
    ['FireIntent', { column: 'easy' }, 'set level=cadet'],
    ['FireIntent', { square: 'miss' }, 'answer result=miss'],
    ['FireIntent', { square: 'miss 84' }, 'answer result=miss A4/H4'],
    ['FireIntent', { square: 'a1 to a4' }, 'place A1 A4'],
    ['FireIntent', { square: 'you sank my cruiser' }, 'answer result=sunk ship=cruiser'],
    ['AnswerIntent', { result: 'b 4' }, 'fire B4'],
    ['DirectionIntent', { direction: 'stop' }, 'stop'],
    ['SetLevelIntent', { level: 'help' }, 'help'],
    ['PlaceShipIntent', { ship: 'undo' }, 'undo'],
    ['JoinIntent', { code: 'cancel' }, 'near cancel'],
    ['LookIntent', { square: 'b' }, 'look B?'],
  ])('%s %j is %s', (intent, slots, expected) => {
    expect(sent(intent, slots)).toBe(expected);
  });
});

test.each([
  [slot('miss', 'hit'), 'answer result=miss'],
  [slot('mumble', 'hit'), 'near answer result=hit'],
  [slot('mumble', 'hit', 'sunk'), 'fallback'],
  [slot('mumble', 'toString'), 'fallback'],
])('an answer is never guessed: %#', (result, expected) => {
  expect(sent('AnswerIntent', { result })).toBe(expected);
});

test.each([
  ['join game 048291', '048291'],
  ['join 482 913', '482913'],
  ['join game 40 8 2 9 1', '408291'],
  ['join game forty eight twenty nine thirteen', '482913'],
  ['join game four hundred and eighty two thousand nine hundred thirteen', '482913'],
  ['join game oh four double two oh oh', '042200'],
  ['join game for ate to nine won three', '482913'],
  ['join game 84', '84'],
  ['join game', ''],
  ['048291', '048291'],
  ['four eight two', '482'],
  [`join game ${'7'.repeat(30)}`, '7'.repeat(20)],
])('"%s" joins with "%s"', (utterance, digits) => {
  expect(said(utterance)).toBe(`join digits=${digits}`);
});

test.each([
  [['fire', 'B4', 'g1'], 'fire B4 revision=g1'],
  [['answer', 'sunk', 'g1'], 'answer result=sunk revision=g1'],
  [['fire', 'K4', 'g1'], 'resume'],
  [['fire', 'B4'], 'resume'],
  [['answer', 'B4', 'g1'], 'resume'],
  [[{}, {}, {}], 'resume'],
  [{ 0: 'fire' }, 'resume'],
  [undefined, 'resume'],
])('a tap with %j is %s', (args, expected) => {
  expect(decoded({ type: 'Alexa.Presentation.APL.UserEvent', arguments: args })).toBe(expected);
});

test('slots of any shape give a command that repeats none of their text', () => {
  const words = fc.constantFrom('b', '4', 'eight', 'no', 'not', 'to', 'as in', 'miss', 'cruiser', '<zzz>', '__proto__');
  const text = fc.array(words, { maxLength: 8 }).map((some) => some.join(' '));
  const content = fc.oneof(
    fc.jsonValue(),
    fc.tuple(text, fc.array(text, { maxLength: 2 })).map(([value, ids]) => slot(value, ...ids)),
    fc.record({ value: fc.jsonValue(), resolutions: fc.jsonValue(), slotValue: fc.record({ values: fc.jsonValue() }) }),
  );
  const name = fc.constantFrom(...Object.keys(REQUESTS).filter((intent) => slotsOf(intent as IntentName).length > 0));
  const slots = fc.dictionary(fc.constantFrom(...Object.keys(SLOT_TYPES)), content);
  fc.assert(
    fc.property(fc.record({ name, slots }), (intent) => {
      expect(written(decodeIntent(intent))).not.toMatch(/none|zzz|proto|undefined|NaN/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
