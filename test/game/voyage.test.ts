import { MISTAKES } from '../../src/bots/review/costs';
import { newAttempt } from '../../src/game/voyage/attempt';
import { slipIn } from '../../src/game/voyage/medal';
import { missionFor, MISSIONS } from '../../src/game/voyage/missions';
import { MISSION_IDS, seaChartOf } from '../../src/game/voyage/progress';
import { localeFor } from '../../src/locales';
import { answerTo, isComplete, isLegal } from '../../src/rules/fleet';
import { formatFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { SAILORS, tryMission } from '../support/sailors';

const AIMING = MISSION_IDS.filter((mission) => 'waters' in MISSIONS[mission]);
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

test.each(AIMING)('%s draws many fleets, and each is legal and gives the answers of its position', (mission) => {
  const random = seededRandom(mission);
  const attempts = times(40, () => newAttempt(mission, random));
  for (const {
    battle: { rules, shots },
    fleet,
  } of attempts) {
    expect(isLegal(rules, fleet) && isComplete(rules, fleet)).toBe(true);
    expect(
      shots.map(({ square }, index) => ({ ...answerTo(rules, fleet, shots.slice(0, index), square), by: 0 })),
    ).toEqual(shots);
  }
  expect(new Set(attempts.map(({ fleet }) => formatFleet(fleet))).size).toBeGreaterThan(20);
});

test.each(MISSION_IDS)('the medal of %s goes to those who follow its idea, and seldom to others', (mission) => {
  const random = seededRandom(mission);
  const medals = (who: 'follows' | 'ignores') =>
    times(30, () => tryMission(mission, SAILORS[mission][who], random)).filter(({ outcome }) => outcome!.won).length;
  expect(medals('follows')).toBe(30);
  expect(medals('ignores')).toBeLessThan(12);
});

test('a lucky hit that breaks the idea still loses the medal', () => {
  const attempt = newAttempt('finish', seededRandom(1));
  const { battle, fleet } = attempt;
  const untouched = fleet.find(({ squares }) => !battle.shots.some(({ square }) => squares.includes(square)))!;
  const [square] = untouched.squares;
  const shots = [...battle.shots, { square, result: 'hit', by: 0 } as const];
  expect(slipIn({ ...attempt, battle: { ...battle, shots } })).toMatchObject({
    kind: 'shot-off-idea',
    number: 1,
    square,
  });
});

test('the sea chart gives each mission its state', () => {
  const mission = { ...newAttempt('line', seededRandom(1)), isOver: true };
  const chart = seaChartOf({ voyage: { finish: 'medal', wreck: 'tried', line: 'medal' }, mission });
  expect(chart.slice(0, 5).map(({ state }) => state)).toEqual(['medal', 'tried', 'medal', 'next', 'ahead']);
});

test.each(['en-US', 'de-DE', 'es-ES'])('the titles in %s differ, and fit the sea chart', (tag) => {
  const titles = MISSION_IDS.map(localeFor(tag).voice.captions.missionTitle);
  expect(new Set(titles.filter(({ length }) => length <= 24)).size).toBe(MISSION_IDS.length);
});

test.each(MISTAKES)('the lesson %s has a mission', (mistake) => {
  expect(missionFor(mistake)).toBeDefined();
});
