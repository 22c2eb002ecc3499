import { uniformFleet } from '../../src/bots/placing';
import { squaresKnownAs } from '../../src/rules/chart';
import { fitShips } from '../../src/rules/fit';
import type { Fleet } from '../../src/rules/fleet';
import { formatShip, formatSquare, parseFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { QUICK, RULE_SETS } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { shotsOf } from '../../src/rules/view';
import { spokenText } from '../../src/simulator/spoken';
import { createWorld, type Echo } from '../support/conversation';
import { decksOf } from '../support/drawn';
import { honestAnswer } from '../support/players';

const FLEET = parseFleet(QUICK, 'B2-D2 F4-F5 A5-B5')!;
const ASK = 'what have you learned about me';

async function facingAdmiral(ruleSet = 'quick') {
  const ann = createWorld().echo();
  await ann.say('play admiral', `start a ${ruleSet} game`);
  return ann;
}

function placeAloud(ann: Echo, fleet: Fleet) {
  const ships = fleet.map((ship) => `put my ${ship.kind} at ${formatShip(ship).replace('-', ' to ')}`);
  return ann.say("i'll place my ships", ...ships);
}

/** Fires at water in reading order, and answers truly on paper, until Alexa has won. Gives her shots. */
async function lose(ann: Echo, paperFleet = FLEET) {
  const { alexaFleet } = (await ann.player()).solo!;
  let view = await ann.view();
  for (let turn = 0; !view.winner && turn < 300; turn++, view = await ann.view()) {
    const open = squaresKnownAs(view.target.chart, 'unknown');
    const shot = formatSquare(open.find((square) => !shipAt(alexaFleet, square)) ?? open[0]!);
    await ann.say(view.awaiting === undefined ? shot : honestAnswer(view, paperFleet));
  }
  expect(view.winner).toBe('opponent');
  return shotsOf(view, 'opponent').length;
}

const memoriesOf = async (ann: Echo) => (await ann.player()).solo!.memories;

test.each(RULE_SETS)('in $name games, Admiral learns a fleet that is placed aloud and used again', async (rules) => {
  const [ann, fleet] = [await facingAdmiral(rules.name), uniformFleet(rules, seededRandom(1))];
  await placeAloud(ann, fleet);
  expect(await lose(ann)).toBeGreaterThan(decksOf(fleet).length);
  expect(await ann.say('play again', 'same as last time')).toMatch(/I remember our finished games/);
  await lose(ann);
  expect(await ann.say('play again', 'same as last time')).not.toMatch(/I remember/);
  expect(await lose(ann)).toBe(decksOf(fleet).length);
  expect(spokenText(ann.last().response)).not.toMatch(/first blood/i);
  expect(await ann.say('do you remember my ships')).toContain(
    `I remember our finished ${rules.name} games. You keep going back to the same fleet.`,
  );
});

test('she learns a fleet on paper, and where the player fires first', async () => {
  const ann = await facingAdmiral();
  await ann.say('play on paper');
  for (let game = 1; game <= 2; game++) await lose(ann).then(() => ann.say('play again'));
  expect(await lose(ann)).toBe(7);
  expect(await ann.say(ASK)).toMatch(/same fleet\. You've fired early at [A-F]1, so/);
});

test('she names as early only squares that were among the first shots of most games', async () => {
  const ann = await facingAdmiral();
  for (const opening of ['A1 C3 E5 A6 F1', 'C1 E3 A4 A1 F6', 'E1 A3 D6 B4 F2']) {
    await ann.say(...opening.split(' '), 'give up', 'yes');
    await ann.say('play again');
  }
  expect(await ann.say(ASK)).toContain("You've fired early at A1, so");
});

test.each(['full replies', 'brief replies'])(
  'with %s, she says once that she aimed at a fleet she remembered',
  async (mode) => {
    const ann = await facingAdmiral();
    const heard: string[] = [];
    const listening = { ...ann, say: async (line: string) => String(heard.push(await ann.say(line))) };
    await ann.say(mode);
    await placeAloud(ann, FLEET);
    await lose(listening);
    expect(heard.join(' ')).not.toContain('I remembered');
    await ann.say('play again', 'same as last time');
    await lose(listening);
    expect(heard.filter((reply) => reply.includes('I remembered where I found your ships before.'))).toHaveLength(1);
  },
);

test.each([[[]], [["i'll place my ships", 'place the rest']], [["i'll place my ships", 'A1 to A3', 'shuffle']]])(
  'a fleet that was dealt after %j teaches her nothing of where the player hides',
  async (lines) => {
    const ann = await facingAdmiral();
    await ann.insist(...lines);
    await lose(ann);
    expect(await ann.say(ASK)).toMatch(/I know nothing of your ships.*You've fired early/);
  },
);

test('she learns nothing from a game in hand, an abandoned one, or one at another level', async () => {
  const ann = await facingAdmiral();
  await ann.say('A1', 'B2', 'C3');
  expect(await ann.say(ASK)).toMatch(/^I haven't learned anything about you yet/);
  await ann.say('start an easy game', 'yes', 'play captain');
  await lose(ann);
  expect(await ann.say(ASK)).toMatch(/^I haven't learned anything about you\. I do that only as Admiral/);
});

test('a loss that is reopened has not been learnt, and counts once when it is lost again', async () => {
  const [ann, bob] = [await facingAdmiral(), await facingAdmiral()];
  for (const one of [ann, bob]) await one.say('play on paper').then(() => lose(one));
  expect(await ann.insist('undo', ASK)).toMatch(/^I haven't learned anything/);
  await lose(ann);
  for (const one of [ann, bob]) await one.say('play again');
  expect(await memoriesOf(ann)).toEqual(await memoriesOf(bob));
  expect((await memoriesOf(ann))![0]!.layouts).toHaveLength(1);
});

test("her memory outlasts other levels and rules, is one player's alone, and is erased with the rest", async () => {
  const ann = await facingAdmiral();
  await placeAloud(ann, FLEET);
  await lose(ann);
  const learnt = /^As Admiral, I remember our finished quick games\. I know where I sank your ships/;
  expect(await ann.say('start a classic game', 'play cadet', ASK)).toMatch(learnt);
  expect(await ann.insist("i'm blue", ASK)).toMatch(/^I haven't learned/);
  expect(await ann.say("i'm red", ASK)).toMatch(learnt);
  expect(await ann.say('delete my data', 'yes', ASK)).toMatch(/^I haven't learned/);
});

test('with a memory too, her shots do not depend on where the present fleet lies', async () => {
  const [ann, twin] = [await facingAdmiral(), await facingAdmiral()];
  for (const one of [ann, twin]) {
    await placeAloud(one, FLEET);
    await lose(one);
    await one.say('play again');
    await placeAloud(one, parseFleet(QUICK, 'B2-D2 F5-F6 A4-A5')!);
  }
  let swaps = 0;
  for (const shot of ['A1', 'B1', 'C1', 'D1', 'E1', 'F1']) {
    await ann.say(shot);
    const { own, shots, winner } = await ann.view();
    const fit = fitShips(own.chart, { random: seededRandom(shot) });
    if (winner || fit.kind !== 'fits') break;
    const ownFleet = [...own.chart.wrecks, ...fit.ships] as Fleet;
    await twin.editPlayer((player) => ({ ...player, solo: { ...player.solo!, ownFleet } }));
    await twin.say(shot);
    expect((await twin.view()).shots).toEqual(shots);
    swaps++;
  }
  expect(swaps).toBeGreaterThan(2);
});
