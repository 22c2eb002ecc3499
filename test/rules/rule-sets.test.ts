import type { Settings } from '../../src/game/settings';
import { newSolo } from '../../src/game/solo';
import { handler } from '../../src/lambda/board-image';
import { englishLabels } from '../../src/locales/en/labels';
import { parseImagePath } from '../../src/render/address';
import { boardsInColour } from '../../src/render/terminal';
import { LEVELS } from '../../src/rules/level';
import { parseFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { createWorld } from '../support/conversation';
import { FIRST_ENDING, playOut } from '../support/players';
import { addRuleSet } from '../support/rule-sets';

// Nothing in the source knows these rules. One row is all that the bots, the store, the skill and the drawings need.
const POND = {
  name: 'pond',
  size: 5,
  fleet: [
    { kind: 'battleship', length: 3 },
    { kind: 'submarine', length: 2 },
  ],
  touching: false,
  namesHits: false,
  turns: 'alternate',
};
addRuleSet(POND);

async function onThePond(changes: Partial<Settings>) {
  const world = createWorld({ boardImageUrl: 'https://boards.example' });
  const ann = world.echo('ann', { screen: true });
  await ann.say('start a new game');
  await ann.editPlayer((player) => ({
    ...player,
    solo: newSolo(POND, { ...player.settings, ...changes }, seededRandom(1)),
  }));
  await ann.say('open', 'continue');
  return ann;
}

test.each(LEVELS)('a game against %s is played to its end, and drawn', async (level) => {
  const ann = await onThePond({ level });
  expect(await ann.say('F1')).toMatch(/^That's off the board\. Letters go from A to E, and numbers from 1 to 5\./);
  expect(await ann.say('which ships are left')).toMatch(/^Each side has a battleship and a submarine afloat/);
  expect((await playOut(ann, 1)).at(-1)).toMatch(FIRST_ENDING);

  const { card, directives } = ann.response();
  expect(card.text).toMatch(/^＿＿ＡＢＣＤＥ\n(０.{6}\n){5}\w/m);
  expect(directives[0].datasources.screen.main.rows.map((row) => row.length)).toEqual([5, 5, 5, 5, 5]);
  expect(boardsInColour(await ann.view(), englishLabels)).toMatch(/^( +A +B +C +D +E){2}$/m);
  const path = card.image.smallImageUrl.replace('https://boards.example/', '');
  expect(parseImagePath(path)!.scene.rules).toBe(POND);
  expect(await handler({ rawPath: `/${path}` })).toMatchObject({ statusCode: 200 });
});

test('ships are placed aloud by its lengths, within its edge', async () => {
  const ann = await onThePond({ placement: 'aloud' });
  expect(await ann.say('battleship at D1 going across')).toMatch(/^That would run off the board/);
  expect(await ann.say('A1 to A3')).toBe("Battleship, A1 to A3. Where's your submarine, two squares long?");
  expect(await ann.say('E4 to E5')).toContain('Your fleet is ready.');
});

test('an honest paper player is never refused', async () => {
  const replies = await playOut(await onThePond({ placement: 'paper' }), 1, parseFleet(POND, 'A1-A3 E4-E5'));
  expect(replies.filter((reply) => reply.includes("can't"))).toEqual([]);
});
