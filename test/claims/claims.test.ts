import { playScenario } from './scenarios';

const SHORT = ['a career of quick games', 'one fleet against Admiral', 'paper', 'two players', 'challenges', 'matches'];

test.each(SHORT)('all that Alexa says is true: %s', async (name) => {
  expect((await playScenario(name, 0)).get('fired')).toBeGreaterThan(10);
});
