import { MISSION_IDS } from '../../src/game/voyage/progress';
import { createWorld, wordCount } from '../support/conversation';
import { beginMission, sail, VOYAGE_PHRASES, type VoyageLocale } from '../support/voyage';

describe.each(Object.keys(VOYAGE_PHRASES) as VoyageLocale[])('in %s', (locale) => {
  test('a newcomer sails the whole voyage by ear, and rises through the ranks', async () => {
    const ann = createWorld().echo('ann', { locale });
    const yes = { 'en-US': 'yes', 'de-DE': 'ja', 'es-ES': 'sí' }[locale];
    const ranks = [];
    for (const [index, mission] of MISSION_IDS.entries()) {
      await ann.say(index === 0 ? VOYAGE_PHRASES[locale].start : yes);
      expect((await ann.player()).mission).toMatchObject({ mission, isOver: false });
      await sail(ann, 'follows', { locale });
      ranks.push((await ann.player()).mastered);
    }
    expect([3, 4, 7, 8, 11, 12].map((medals) => ranks[medals - 1])).toEqual([
      undefined,
      'cadet',
      'cadet',
      'captain',
      'captain',
      'admiral',
    ]);
    expect(await ann.say(VOYAGE_PHRASES[locale].where)).toMatch(/(all|allen|las) 12 /);
  });

  test('every mission opens with at most 40 words', async () => {
    for (const mission of MISSION_IDS)
      for (const seed of [1, 2, 3, 4]) {
        const opening = await beginMission(createWorld({ seed }).echo('ann', { locale }), mission, locale);
        expect({ opening, isShort: wordCount(opening) <= 40 }).toEqual({ opening, isShort: true });
      }
  });
});
