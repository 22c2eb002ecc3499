import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageModelOf } from '../../src/alexa/model/interaction-model';
import { LOCALES } from '../support/languages';
import { said, sent, slot } from './hearing';

const RELEASED = readFileSync(join(__dirname, 'fixtures/released-intents.txt'), 'utf8')
  .split('\n')
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(/: ?/));

/** Each slot's words, and the id that the released model gave them. */
const VALUES = {
  square: ['b 4', 'B4'],
  end: ['b 6', 'B6'],
  wrong: ['d 7', 'D7'],
  column: ['c', 'C'],
  row: ['7'],
  code: ['482913'],
  ship: ['cruiser', '3'],
  direction: ['down', 'down'],
  result: ['sunk', 'sunk'],
  correction: ['hit', 'hit'],
  level: ['cadet', 'cadet'],
  board: ['on paper', 'paper'],
  whose: ['your', 'opponent'],
};

/** These come without words, or with none that tell the kind of small talk. */
const WORDLESS = { 'AMAZON.NavigateHomeIntent': 'stop', 'AMAZON.FallbackIntent': 'fallback', ChatIntent: 'chat' };

test('all 69 released intents are listed', () => {
  expect(new Set(RELEASED.map(([intent]) => intent)).size).toBe(69);
});

test.each(RELEASED)('a released %s for "%s" means what its words do today', (intent, sample) => {
  const names = sample.match(/(?<=\{)\w+/g) ?? [];
  const slots = Object.fromEntries(names.map((name) => [name, slot(VALUES[name][0], ...VALUES[name].slice(1))]));
  const command = sent(intent, slots);
  expect(command).toBe(WORDLESS[intent] ?? said(sample.replace(/\{(\w+)\}/g, (_, name) => VALUES[name][0])));
  expect(command === 'fallback').toBe(intent === 'AMAZON.FallbackIntent');
});

describe.each(LOCALES)('the model for $tags', ({ grammar }) => {
  const { intents } = languageModelOf(grammar);

  test('is smaller than the released one', () => {
    expect(intents.length).toBeLessThan(69);
    expect(intents.flatMap(({ samples }) => samples).length).toBeLessThan(4839);
  });

  test('has no slot-only sample that the released one lacked', () => {
    const slotOnly = intents.flatMap(({ name, samples }) =>
      samples.filter((sample) => /^(\{\w+\} ?)+$/.test(sample)).map((sample) => [name, sample]),
    );
    expect(RELEASED).toEqual(expect.arrayContaining(slotOnly));
  });
});
