import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { utterancesOf } from '../../src/deploy/verify/hearing';
import { judge } from '../../src/deploy/verify/verdict';
import { createWorld } from '../support/conversation';
import { LOCALES } from '../support/languages';
import { ROUTES } from './routes';
import { regressionsIn } from './saved-answers';

const { exact, trimmed, bare, fallback } = ROUTES;
const as = (other: string) => () => exact(other);
const withSlots = (name: string, values: Record<string, string>) => () => ({
  name,
  slots: Object.fromEntries(Object.entries(values).map(([slot, value]) => [slot, { name: slot, value }])),
});
const outcomeOf = (utterance: string, route, locale = 'en-US') =>
  judge({ locale, utterance, intent: route(utterance, locale) }).outcome;

test.each(LOCALES)('every utterance of $tags is right as the simulator routes it', ({ tags: [locale] }) => {
  expect(utterancesOf(locale).filter((utterance) => outcomeOf(utterance, exact, locale) !== 'right')).toEqual([]);
});

test.each([
  ['right', 'B4', ROUTES['catch-all']],
  ['right', 'give me a hint', bare],
  ['right', 'B4, not B5', as('B4')],
  ['question', 'B4', as('before')],
  ['question', 'A4', as('eighty four')],
  ['question', 'miss, B4', as('miss')],
  ['question', 'you sank my cruiser', as('sunk')],
  ['question', 'C7 was a hit', as('I got C7 wrong')],
  ['lost', 'B4', fallback],
  ['lost', 'B4', withSlots('RetiredIntent', { square: 'B4' })],
  ['lost', 'purple monkey dishwasher', exact],
  ['wrong', 'B4', as('D4')],
  ['wrong', 'B4', as('column D')],
  ['wrong', 'B4', as('row five')],
  ['wrong', 'B4', as('eighty four')],
  ['wrong', 'B4', as('K4')],
  ['wrong', 'column B', as('B4')],
  ['wrong', 'hint', as('give up')],
  ['wrong', 'miss', as('miss, B4')],
  ['wrong', 'join game 482913', as('join game 913')],
  ['wrong', 'sounds off', withSlots('SetLevelIntent', {})],
  // Each of these lacks a detail that Alexa would not ask for.
  ['wrong', 'start a hard game', bare],
  ['wrong', 'below C7', as('down')],
  ['wrong', "what's around E5", bare],
  ['wrong', 'C7 was a hit', as('I meant hit')],
  ['wrong', 'take back the cruiser', bare],
])('%s: "%s", case %#', (outcome, utterance, route) => {
  expect(outcomeOf(utterance, route)).toBe(outcome);
});

const SHOOTING = ['start a new game', 'J10'];
const PLACING = ["I'll place my ships"];

test.each([
  ['fire at B4', trimmed, SHOOTING, 'four', /B4/],
  ['fire at B4', as('row four'), SHOOTING, 'B', /B4/],
  ['fire at B4', bare, SHOOTING, 'B4', /B4/],
  ["what's at D5", bare, SHOOTING, 'D5', /D5/],
  ['below C7', as('next to C7'), SHOOTING, 'down', /C8/],
  ['A1 to A4', withSlots('PlaceShipIntent', { square: 'A1' }), PLACING, 'A4', /A1.*A4/],
  ['A1 to A4', trimmed, PLACING, 'four', /A1.*A4/],
  ['join game 482913', as('join game 482'), [], '913', /don't know that code/],
  ['set the level to hard', bare, [], 'hard', /Admiral/],
])(
  '"%s" only asks for the rest, and the answer completes it, case %#',
  async (utterance, route, before, rest, done) => {
    expect(outcomeOf(utterance, route)).toBe('question');
    const echo = createWorld().echo('ann', { route: (said) => (said === utterance ? route(said) : undefined) });
    await echo.say('open', ...before);
    const question = await echo.say(utterance);
    const reply = await echo.say(rest);
    expect([question, reply]).toEqual([expect.stringMatching(/\?$/), expect.stringMatching(done)]);
  },
);

for (const file of readdirSync(__dirname).filter((name) => name.endsWith('.jsonl'))) {
  test(`Alexa's answers in ${file} are still understood`, () => {
    expect(regressionsIn(readFileSync(join(__dirname, file), 'utf8'))).toEqual([]);
  });
}
