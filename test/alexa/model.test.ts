import { interactionModel } from '../../src/alexa/model/interaction-model';
import { allSamples } from '../../src/alexa/request/rehearing/samples';
import { expand } from '../../src/locales/grammar';
import { INTENTS } from '../../src/locales/intents';
import { REQUEST_INTENTS } from '../../src/locales/requests';
import { smapiErrors } from '../support/smapi';
import { LOCALES } from '../support/languages';

const SCHEMA = 'v1.skill.interactionModel.InteractionModelData';

test('a pattern stands for each of its choices', () => {
  expect(expand('(fire|shoot [again]) [at]')).toEqual(
    expect.arrayContaining(['fire at', 'fire', 'shoot again at', 'shoot again', 'shoot at', 'shoot']),
  );
});

describe.each(LOCALES)('the model for $tags', ({ invocationName, grammar }) => {
  const model = interactionModel(invocationName, grammar);
  const { intents, types } = model.interactionModel.languageModel;
  const samples = intents.flatMap((intent) => intent.samples);

  test("fits Amazon's schema", () => {
    expect(smapiErrors(SCHEMA, model)).toEqual([]);
    expect(smapiErrors(SCHEMA, interactionModel('', grammar))).toHaveLength(1);
  });

  test('can reach every request, by its own intent or as a slot value', () => {
    const values = types.find(({ name }) => name === 'REQUEST')!.values.map(({ id }) => id.replace('.', ':'));
    const reached = [...Object.keys(INTENTS), ...Object.values(REQUEST_INTENTS), ...values];
    expect(Object.keys(grammar.phrasebook().samples).filter((name) => !reached.includes(name))).toEqual([]);
  });

  test('has no phrase that would pass for a shot without a second hearing', () => {
    const shots = allSamples(grammar).filter(({ written }) => {
      const heard = written.includes('{') ? undefined : grammar.hear(written);
      return heard?.kind === 'square' && heard.doubt !== 'loose';
    });
    expect(shots.map(({ written }) => written)).toEqual([]);
  });

  test('has samples of only words and slots, one space apart', () => {
    const isPart = (part: string) => /^(\p{Ll}[\p{Ll}'.-]*|\{[a-z]+\})$/u.test(part);
    expect(samples.filter((sample) => !sample.split(' ').every(isPart))).toEqual([]);
  });

  test('has no sample twice, even under other slot names', () => {
    const shapes = intents.flatMap(({ samples, slots }) =>
      samples.map((sample) =>
        grammar.words(sample.replace(/\{(\w+)\}/g, (_, name) => `slot${slots.find((one) => one.name === name)?.type}`)),
      ),
    );
    const sorted = shapes.map((words) => words.join(' ')).sort();
    expect(sorted.filter((shape, index) => shape === sorted[index - 1])).toEqual([]);
  });

  test.each(intents)('uses the slots of $name, each at most once in a sample', ({ samples, slots }) => {
    const used = samples.map((sample) => sample.match(/(?<=\{)\w+/g) ?? []);
    expect(new Set(used.flat())).toEqual(new Set(slots.map(({ name }) => name)));
    expect(used.filter((names) => new Set(names).size < names.length)).toEqual([]);
  });

  test('gives each custom intent a sample, and defines each custom type', () => {
    expect(intents.filter(({ name, samples }) => !name.startsWith('AMAZON.') && samples.length === 0)).toEqual([]);
    const used = intents.flatMap(({ slots }) => slots.map(({ type }) => type));
    expect(new Set(used)).toEqual(new Set(['AMAZON.NUMBER', ...types.map(({ name }) => name)]));
  });

  test.each(types)('has short, plain values of $name', ({ name, values }) => {
    const phrases = values.flatMap((value) => [value.name.value, ...value.name.synonyms]);
    expect(phrases.filter((phrase) => !/^[\p{L}\d'. ]{1,140}$/u.test(phrase))).toEqual([]);
    // Only a square or a letter may have two readings, because only those are asked about.
    if (name !== 'SQUARE' && name !== 'COLUMN') expect(new Set(phrases).size).toBe(phrases.length);
  });
});
