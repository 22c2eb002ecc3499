import { MISSION_IDS } from '../../src/game/voyage/progress';
import { squaresKnownAs } from '../../src/rules/chart';
import { formatSquare } from '../../src/rules/notation';
import { shipAt } from '../../src/rules/ship';
import { sidesOf } from '../../src/rules/square';
import { createWorld, type Echo } from '../support/conversation';
import { beginMission, sail } from '../support/voyage';

async function missOnce(echo: Echo) {
  const { fleet } = (await echo.player()).mission!;
  const open = squaresKnownAs((await echo.view()).target.chart, 'unknown');
  return echo.say(formatSquare(open.find((square) => !shipAt(fleet, square))!));
}

test.each(MISSION_IDS)('guidance adds nothing to the mission "%s"', async (mission) => {
  const heardAfter = async (setting: string) => {
    const ann = createWorld().echo();
    await ann.say('start a quick game', setting);
    return [await beginMission(ann, mission), ...(await sail(ann, 'follows'))];
  };
  expect(await heardAfter('guide me')).toEqual(await heardAfter('stop guiding me'));
});

test.each([
  ['en-US', 'guide me', /Missions are the exception.* Hit so far/, 'how was shot one', /^A mission has no review/],
  ['de-DE', 'führe mich', /Nur in Missionen nicht.* Mission eins/, 'warum', /^Für eine Mission gibt es keine Analyse/],
  ['es-ES', 'guíame', /Las misiones son la excepción.* Misión uno/, 'por qué', /^Las misiones no tienen análisis/],
] as const)(
  'in %s, she says that a mission has no guidance and no review',
  async (locale, guide, unguided, ask, answer) => {
    const ann = createWorld().echo('ann', { locale });
    await beginMission(ann, 'finish', locale);
    expect(await ann.say(guide)).toMatch(unguided);
    await sail(ann, 'follows', { locale });
    expect(await ann.say(ask)).toMatch(answer);
  },
);

test.each(['why', 'what would you have done'])('%j after a missed medal names the slip', async (question) => {
  const ann = createWorld().echo();
  await beginMission(ann, 'finish');
  await sail(ann, 'ignores');
  expect(await ann.say(question)).toMatch(/^A mission has no review: .* was better\. Another try\?$/);
});

test('"where are my hits" names every open side, whether or not the ship fits', async () => {
  const ann = createWorld().echo();
  await beginMission(ann, 'which-way');
  const sides = squaresKnownAs((await ann.view()).target.chart, 'hit').flatMap(sidesOf);
  const reply = await ann.say('where are my hits');
  expect(sides).toHaveLength(8);
  for (const side of sides) expect(reply).toContain(formatSquare(side));
});

test('a resumed mission tells its wounds', async () => {
  const ann = createWorld().echo();
  const [wounds] = /Carrier hit at \w+\. Battleship hit at \w+\./.exec(await beginMission(ann, 'which-way'))!;
  await missOnce(ann);
  await ann.say('stop');
  expect(`${await ann.open()} ${await ann.say('continue')}`).toContain(wounds);
});
