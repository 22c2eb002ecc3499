import assert from 'node:assert/strict';
import { uniformFleet } from '../../../src/bots/placing';
import { asPlayer, PLAYER_COLOURS } from '../../../src/game/player';
import { tableAt } from '../../../src/game/tables';
import { turnOf } from '../../../src/rules/battle';
import { pick, seededRandom } from '../../../src/rules/random';
import { codeHeldBy, seatOf, tablesOf, tallyOf } from '../matches';
import { captainsShot, honestAnswer } from '../players';
import { introduction, MOST_TRIES, type Speaker, type Speech, type Table } from './table';

const CHANCE = { twoAtOnce: 0.15, undo: 0.03, relaunch: 0.03, oneShot: 0.1, giveUp: 0.02, changeOver: 0.1 };
const RULE_SETS = ['quick', 'five ship', 'classic', 'big fleet'];
const TURN_RULES = ['play salvo', 'take turns', 'a hit shoots again'];
const WAYS_BACK = { alexa: 'continue', match: 'check', together: 'two players', challenge: 'daily challenge' };

/** The ways in which people play. Each goes on until the run is over. */
export const MODES = {
  solo: (table: Table) => playAlexa(table, 'place my ships for me'),
  paper: (table: Table) => playAlexa(table, 'play on paper'),
  match: playMatches,
  together: playTogether,
  household: playAsHousehold,
  daily: playChallenges,
};

export type Mode = keyof typeof MODES;

/** The game that a speaker means to play, unless it is a match. */
function gameOf(table: Table, speaker: Speaker) {
  return tableAt(speaker.focus, { player: asPlayer(table.accountOf(speaker).player, speaker.colour) })!;
}

/** A good shot or, on paper, a true answer. */
function lineFor(table: Table, speaker: Speaker) {
  const { view, id } = gameOf(table, speaker);
  const shot = captainsShot(view, table.random);
  if (view.awaiting === undefined) return `fire at ${shot}`;
  const answer = honestAnswer(view, uniformFleet(view.rules, seededRandom(id)));
  return answer === 'miss' ? pick([answer, `miss, ${shot}`], table.random) : answer;
}

/** Gives a way to start each next game. A mode's tables begin with different terms, and go through all twelve. */
function starter({ round, insist }: Table) {
  let games = round;
  return async (speaker: Speaker) => {
    const ruleSet = RULE_SETS[games % RULE_SETS.length];
    await insist(speaker, speaker.focus === 'together' ? `two player ${ruleSet} game` : `start a ${ruleSet} game`);
    await insist(speaker, TURN_RULES[games++ % TURN_RULES.length]!);
  };
}

async function giveUp({ move }: Table, speaker: Speaker) {
  if (await move([speaker, 'give up'])) await move([speaker, 'yes']);
}

/** One turn in a game that is under way, at times with a second shot from another device. */
async function playOn(table: Table, speaker: Speaker, elsewhere?: Speaker) {
  const { random, move } = table;
  const speech = (one: Speaker): Speech => [one, lineFor(table, one)];
  if (random() < CHANCE.giveUp) await giveUp(table, speaker);
  else if (random() < CHANCE.undo) await table.agree(speaker, 'undo');
  else if (elsewhere && random() < CHANCE.twoAtOnce) {
    // From a device that had not seen the game, a shot just after the winning one would start another.
    for (const one of [speaker, elsewhere]) {
      if (table.gameSeenBy(one) !== gameOf(table, one).id) await table.insist(one, WAYS_BACK[one.focus]);
    }
    await move(speech(speaker), speech(elsewhere));
  } else await move(speech(speaker));
}

async function playAlexa(table: Table, placing: string) {
  const { random } = table;
  const kitchen = table.speaker('player', { colour: 'red', focus: 'alexa' });
  const bedroom = table.another(kitchen);
  const start = starter(table);
  await table.insist(kitchen, placing);
  await start(kitchen);
  while (table.goesOn()) {
    const { outcome, stage } = gameOf(table, kitchen);
    // A fresh device has no session, so nothing but the stored game can tell it that an answer comes too late.
    const speaker = random() < CHANCE.oneShot ? table.another(kitchen) : kitchen;
    if (outcome) await start(speaker);
    else if (random() < CHANCE.relaunch) await table.move([kitchen, 'open']);
    else await playOn(table, speaker, stage === 'aiming' ? bedroom : undefined);
  }
}

/** Red and Blue, who now and then leave their game to fire at Alexa. */
async function playTogether(table: Table) {
  const both = table.speaker('family', { colour: 'red', focus: 'together' });
  const elsewhere = table.another(both);
  const alone: Speaker = { ...both, focus: 'alexa' };
  const start = starter(table);
  await table.insist(alone, 'start a new game');
  await start(both);
  // Even a short run then has a score to carry.
  while (table.goesOn() && !gameOf(table, both).outcome) await giveUp(table, both);
  while (table.goesOn()) {
    if (gameOf(table, both).outcome) await start(both);
    else if (table.random() < CHANCE.changeOver / 2) {
      await table.insist(alone, 'play against you');
      await table.move([alone, lineFor(table, alone)]);
      await table.insist(both, 'two players');
    } else await playOn(table, both, elsewhere);
  }
}

/** Four players share two Echos. Whoever is answered when they give their colour takes it that the Echo is theirs. */
async function playAsHousehold(table: Table) {
  const first = table.speaker('family', { colour: 'red', focus: 'alexa' });
  const seated = [first, table.another({ ...first, colour: 'blue' })];
  const start = starter(table);
  const sitDown = (speaker: Speaker) => table.insist(speaker, introduction(speaker));
  for (const speaker of seated) await sitDown(speaker);
  while (table.goesOn()) {
    const [speaker, other] = (table.random() < 0.5 ? seated : seated.reverse()) as [Speaker, Speaker];
    const isPlaying = (one: Speaker) => gameOf(table, one)?.stage === 'aiming';
    if (table.random() < CHANCE.changeOver) {
      const waiting = PLAYER_COLOURS.filter((colour) => seated.every((one) => one.colour !== colour));
      await sitDown((seated[0] = { ...speaker, colour: pick(waiting, table.random) }));
    } else if (isPlaying(speaker)) await playOn(table, speaker, isPlaying(other) ? other : undefined);
    else await start(speaker);
  }
}

/** One account after another. Two players of each try the day's challenge, and ask for it again during it and after. */
async function playChallenges(table: Table) {
  for (let account = 0; table.goesOn(); account++) {
    const first = table.speaker(`family ${account}`, { colour: 'red', focus: 'challenge' });
    for (const speaker of [first, { ...first, colour: 'blue' } as const]) {
      const elsewhere = table.another(speaker);
      await table.insist(speaker, introduction(speaker));
      await table.insist(speaker, 'daily challenge');
      while (table.goesOn() && !gameOf(table, speaker).outcome) {
        if (table.random() < CHANCE.changeOver) await table.move([speaker, 'daily challenge']);
        else await playOn(table, speaker, elsewhere);
      }
      await table.insist(speaker, 'daily challenge');
    }
  }
}

async function playMatches(table: Table) {
  const { random, insist, speak } = table;
  const [host, guest] = ['host', 'guest'].map((name) => table.speaker(name, { colour: 'red', focus: 'match' })) as [
    Speaker,
    Speaker,
  ];
  const isPlaying = async ({ echo }: Speaker) => (await seatOf(echo))?.full && !(await echo.view()).winner;
  async function pair(...speeches: Speech[]) {
    for (let tries = 0; !((await isPlaying(host)) && (await isPlaying(guest))); tries++) {
      assert.ok(tries < MOST_TRIES, `${host.echo.userId} is stranded at "${speeches[0]![1]}"`);
      await speak(...speeches);
    }
    assert.equal((await tablesOf([host.echo, guest.echo])).length, 1);
  }
  await starter(table)({ ...host, focus: 'alexa' });
  await insist(host, 'play a friend', speak);
  await pair([guest, `join game ${await codeHeldBy(host.echo)}`]);

  const tally = { wins: 0, losses: 0 };
  const shot = async (one: Speaker): Promise<Speech> => [one, `fire at ${captainsShot(await one.echo.view(), random)}`];
  while (table.goesOn()) {
    const { winner, shots } = await host.echo.view();
    if (winner) {
      tally[winner === 'you' ? 'wins' : 'losses']++;
      await pair([host, 'rematch'], [guest, 'rematch']);
      assert.deepEqual(await tallyOf(host.echo), tally);
      assert.deepEqual(await tallyOf(guest.echo), { wins: tally.losses, losses: tally.wins });
    } else if (shots.length === 0 || random() < CHANCE.twoAtOnce) await table.move(await shot(host), await shot(guest));
    else {
      const { match, seat } = (await seatOf(host.echo))!;
      await table.move(await shot(turnOf(match.battle) === seat ? host : guest));
    }
  }
}
