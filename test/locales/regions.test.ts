import { createWorld } from '../support/conversation';
import { rig } from '../support/players';
import { stringsOf } from './strings';

const SPAIN = 'Antonio Barcelona Carmen Dolores Enrique Francia Granada Hotel Italia José';
const AMERICA = 'América Brasil Colombia Durango Ecuador Francia Guatemala Hotel Italia Jalisco';

test.each([
  ['es-ES', 'no te he entendido', SPAIN],
  ['es-MX', 'no te entendí', AMERICA],
  ['es-US', 'no te entendí', AMERICA],
])('%s hears "%s", and spelling words that it can say back', async (locale, apology, alphabet) => {
  const echo = createWorld().echo('ann', { locale });
  await echo.say('nueva partida');
  await rig(echo);
  expect(await echo.say('berenjenas rellenas')).toContain(apology);
  await echo.insist('usa el alfabeto fonético');
  for (const word of alphabet.split(' ')) expect(await echo.say(`${word} nueve`)).toContain(`${word} nueve, `);
});

test('no mark of the two forms is left to be spoken', () => {
  expect(stringsOf('es').filter((text) => /[{|}]/.test(text))).toEqual([]);
});
