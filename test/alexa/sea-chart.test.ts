import { MISSION_IDS } from '../../src/game/voyage/progress';
import { handler } from '../../src/lambda/board-image';
import { SEA_CHART_LABELS } from '../../src/locales/sea-chart';
import { createWorld, type Echo } from '../support/conversation';
import { LOCALES } from '../support/languages';
import { beginMission, sail, VOYAGE_PHRASES, type VoyageLocale, withMedals } from '../support/voyage';

const PICTURES = 'https://pictures.example';
const WHERE = VOYAGE_PHRASES['en-US'].where;

const newEcho = (locale = 'en-US') => createWorld({ boardImageUrl: PICTURES }).echo('ann', { screen: true, locale });
const onScreen = (echo: Echo) => echo.response().directives[0].datasources;
const pressButton = (echo: Echo) => echo.tap(['press', onScreen(echo).seaChart.button[0], '']);

test('without pictures, the card lists the missions', async () => {
  const echo = createWorld().echo();
  await beginMission(echo, 'line');
  await echo.editPlayer((player) => ({ ...player, voyage: { finish: 'medal', wreck: 'tried' } }));
  await echo.say(WHERE);
  const { card, directives } = echo.response();
  expect([card.type, card.title, directives]).toEqual(['Simple', 'The voyage', undefined]);
  const [medals, ...rows] = card.content.split('\n');
  expect([medals, rows.length]).toEqual([`1 of ${MISSION_IDS.length} medals`, MISSION_IDS.length]);
  expect(rows.slice(0, 4)).toEqual([
    '＊ 1. Finish her off (medal)',
    'ｏ 2. Round the wreck (tried)',
    '＞ 3. Hold the line (next)',
    '～ 4. Too tight',
  ]);
});

test.each(Object.keys(VOYAGE_PHRASES) as VoyageLocale[])(
  "in %s a medal brings the chart, with room to spare in Alexa's 24 KB, and its picture can be fetched",
  async (locale) => {
    const echo = newEcho(locale);
    await beginMission(echo, 'gaps', locale);
    await echo.editPlayer((player) => ({
      ...player,
      voyage: { finish: 'medal', wreck: 'medal', line: 'medal', count: 'tried' },
    }));
    await sail(echo, 'follows', { locale });
    const states = onScreen(echo).seaChart.islands.map(([, state]) => state);
    expect(states.slice(2, 6)).toEqual(['medal', 'medal', 'next', 'ahead']);
    expect(Buffer.byteLength(JSON.stringify(echo.last().response))).toBeLessThan(22_500);
    const rawPath = echo.response().card.image.smallImageUrl.slice(PICTURES.length);
    expect(rawPath).toMatch(`/voyage/v1/${locale.slice(0, 2)}/finish.m_wreck.m_line.m_gaps.m_spread.n_`);
    expect(await handler({ rawPath })).toMatchObject({ statusCode: 200, headers: { 'content-type': 'image/png' } });
  },
);

test('a missed medal leaves the board on show', async () => {
  const echo = newEcho();
  await beginMission(echo, 'finish');
  await sail(echo, 'ignores');
  expect((await echo.player()).voyage).toEqual({ finish: 'tried' });
  expect(Object.keys(onScreen(echo))).toEqual(['screen']);
});

test('the button goes back to a game under way, as it was', async () => {
  const echo = newEcho();
  await echo.say('start a new game', 'B4');
  const { main, revision } = onScreen(echo).screen;
  await echo.say(WHERE);
  expect(onScreen(echo).seaChart.button[1]).toBe('Back to the game');
  await pressButton(echo);
  expect(onScreen(echo).screen).toMatchObject({ main, revision });
});

test('between games the button starts the next mission, and after the last medal a game', async () => {
  const echo = newEcho();
  await echo.say(WHERE);
  await pressButton(echo);
  expect((await echo.player()).mission.mission).toBe('finish');
  await withMedals(echo, MISSION_IDS.length);
  await sail(echo, 'follows');
  await pressButton(echo);
  expect(await echo.player()).toMatchObject({ focus: 'alexa', solo: {} });
});

test('a tap on an island starts its mission, and one on no island starts none', async () => {
  const echo = newEcho();
  await echo.say('start a new game', WHERE);
  await echo.tap(['mission', 'kraken', '']);
  expect((await echo.player()).mission).toBeUndefined();
  expect(await echo.tap(['mission', 'line', ''])).toContain('Hold the line');
  expect((await echo.player()).mission.mission).toBe('line');
});

test.each(LOCALES)('in $language the chart calls the voyage what Alexa does', ({ language, voice }) => {
  expect(SEA_CHART_LABELS[language].title).toBe(voice.captions.titles.voyage);
});
