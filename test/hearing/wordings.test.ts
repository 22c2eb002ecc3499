import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { said, sent } from './readings';

const WORDINGS = readFileSync(join(__dirname, 'fixtures/wordings.txt'), 'utf8')
  .split('\n')
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(': '))
  .flatMap(([command, phrases]) => phrases.split('; ').map((phrase) => [phrase, command]));

test.each(WORDINGS)('"%s" is %s', (phrase, command) => {
  expect(said(phrase)).toBe(command);
});

test.each([
  'easy one',
  'a second',
  'i do too',
  'i go first',
  'he is free',
  'she won',
  'high five',
  'too easy',
  'if we won',
])('"%s" in the square slot fires no shot', (square) => {
  expect(sent('FireIntent', { square })).not.toMatch(/^fire [A-J]\d+$/);
});

test.each([
  ['i need to feed the cat', 'fallback'],
  ['the big pizza', 'fallback'],
  ['do not fire at b 4', 'look B4'],
])('"%s" in the square slot is %s', (square, command) => {
  expect(sent('FireIntent', { square })).toBe(command);
});

test('a correction that lost its square is not about the last answer', () => {
  expect(sent('CorrectAnswerIntent', { result: 'hit' })).toBe('correct nothing result=hit');
});
