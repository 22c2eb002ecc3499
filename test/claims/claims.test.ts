import { playScenario, SCENARIOS } from './scenarios';

test.each(Object.keys(SCENARIOS))('all that Alexa says is true: %s', async (name) => {
  expect((await playScenario(name, 0)).get('fired')).toBeGreaterThan(10);
});
