import { createWorld } from '../support/conversation';
import { playOut, rig } from '../support/players';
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

test.each([
  ['es-ES', /\b(he|has) fallado/i, /(fallé|fallaste|hundí|hundiste|toqué|tocaste|coloqué|te di )/i],
  ['es-MX', /fallé/i, /\b(he|has) (fallado|tocado|dado|colocado)/i],
])('whole games in %s are told in one tense, with no "Yo" before a shot', async (locale, usual, foreign) => {
  const replies = [];
  for (const level of ['cadete', 'capitán', 'almirante']) {
    const echo = createWorld({ seed: level }).echo('ann', { locale });
    replies.push(await echo.say(`nivel ${level}`, 'partida rápida'), ...(await playOut(echo, 1)));
  }
  expect(replies.join(' ')).toMatch(usual);
  expect(replies.filter((reply) => foreign.test(reply) || /Yo \p{L}|[.!] \p{Ll}/u.test(reply))).toEqual([]);
});

test('no mark of the two forms is left to be spoken', () => {
  expect(stringsOf('es').filter((text) => /[{|}]/.test(text))).toEqual([]);
});
