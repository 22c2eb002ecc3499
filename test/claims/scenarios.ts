import assert from 'node:assert/strict';
import { BOTS } from '../../src/bots/roster';
import { HOUR_MS } from '../../src/game/calendar';
import { goodShots } from '../../src/game/voyage/medal';
import { MISSIONS } from '../../src/game/voyage/missions';
import { MISSION_IDS } from '../../src/game/voyage/progress';
import { turnOf, winnerOf } from '../../src/rules/battle';
import { squaresKnownAs } from '../../src/rules/chart';
import { answerTo } from '../../src/rules/fleet';
import type { Level } from '../../src/rules/level';
import { formatSquare } from '../../src/rules/notation';
import { pick, type Random, seededRandom } from '../../src/rules/random';
import { squaresOf } from '../../src/rules/rule-sets';
import { type Ship, sternOf } from '../../src/rules/ship';
import { createWorld, type World } from '../support/conversation';
import { codeHeldBy } from '../support/matches';
import type { Game } from './facts';
import { type Listener, listener, paperFleet } from './listener';

interface Stage {
  readonly world: World;
  readonly random: Random;
  readonly ann: Listener;
  readonly bob: Listener;
  readonly newcomer: (name: string) => Listener;
}

/** How a player picks squares: as a level does, by taking every hint, or with the other fleet in sight, to hit or to miss. */
export type Style = Level | 'hints' | 'peeking' | 'missing';

const TURN_RULES = ['play salvo', 'take turns', 'a hit shoots again'];
const LONG_RULE_SETS = ['classic', 'five ship', 'big fleet'];

/** What may be asked at any point. SQUARE and SHIP are filled in at random. */
// prettier-ignore
const QUESTIONS = [
  'status', 'where are my hits', 'which ships are left', 'last shots', "what's at SQUARE", 'read row three',
  'read my column C', 'read the board', 'read my board', 'where are my ships', 'where were your ships',
  "what's around SQUARE", "what's left in row five", 'open squares', "where's the biggest gap", 'how is my SHIP doing',
  'how long is the SHIP', 'where were we', 'my record', 'my settings', 'rules', 'is SQUARE a good shot',
  'review my game', 'am I getting better', 'what have you learned about me', 'what is par',
  'when is the next challenge',
];

// prettier-ignore
const AFTER_A_GAME = [
  'review my game', 'next mistake', 'why', 'what would you have done', 'what was my best shot', 'how was shot five',
  'was I lucky', 'am I getting better', 'my record', 'what have you learned about me', 'where were your ships', 'open',
];

function question({ rules }: Game, random: Random) {
  return pick(QUESTIONS, random)
    .replace('SQUARE', formatSquare(pick(squaresOf(rules), random)))
    .replace('SHIP', pick(rules.fleet, random).kind);
}

function placing({ squares }: Ship) {
  const [bow, stern] = [squares[0], sternOf(squares)].map(formatSquare);
  return bow === stern ? `submarine at ${bow}` : `${bow} to ${stern}`;
}

/** One shot or one answer, at times with a question or a careless shot first. */
export async function move(player: Listener, style: Style, random: Random) {
  if (random() < 0.25) await player.say(question(player.facts().game, random));
  const { game } = player.facts();
  const awaiting = game.solo?.awaiting;
  if (game.won !== undefined) return;
  if (awaiting !== undefined) {
    const { result, ship } = answerTo(game.rules, game.fleet('you'), game.shots('opponent'), awaiting);
    await player.say(ship ? `${result}, ${ship}` : result);
  } else if (style === 'hints') await player.say('hint', 'yes');
  else {
    const [chart, ships] = [game.chart('you'), game.unhit('opponent')];
    const water =
      style === 'missing' ? squaresKnownAs(chart, 'unknown').find((one) => !ships.includes(one)) : undefined;
    const aimed = style === 'peeking' || style === 'missing' ? (water ?? ships[0]!) : BOTS[style].aim(chart, random);
    await player.say(`fire at ${formatSquare(random() < 0.05 ? pick(squaresOf(game.rules), random) : aimed)}`);
  }
}

export async function playOut(player: Listener, style: Style, random: Random, until?: (game: Game) => boolean) {
  for (let moves = 0; player.facts().game.won === undefined && !until?.(player.facts().game); moves++) {
    assert.ok(moves < 400, `Stuck at:\n${player.transcript.slice(-6).join('\n')}`);
    await move(player, style, random);
  }
}

async function playAlexa({ ann, random }: Stage, style: Style, ...opening: string[]) {
  await ann.say(...opening);
  await playOut(ann, style, random);
  await ann.say(...AFTER_A_GAME);
}

async function playMatch({ ann, bob, random }: Stage) {
  for (let match = await ann.echo.match(), moves = 0; winnerOf(match.battle) === undefined; moves++) {
    assert.ok(moves < 400, `Stuck at:\n${ann.transcript.slice(-6).join('\n')}`);
    const shooter = turnOf(match.battle) === ann.facts().games.match!.seat ? ann : bob;
    await shooter.say('check');
    await move(shooter, 'captain', random);
    match = await ann.echo.match();
  }
  for (const player of [ann, bob]) await player.say('check', 'my record', 'review my game');
}

/** Each is a new account's story. A new way to play adds its own. */
export const SCENARIOS: Record<string, (stage: Stage) => Promise<void>> = {
  async 'long games'(stage) {
    const { ann, random } = stage;
    await ann.say('open', 'guide me');
    for (const ruleSet of LONG_RULE_SETS)
      await playAlexa(stage, pick(['cadet', 'captain'], random), `start a ${ruleSet} game`, pick(TURN_RULES, random));
  },

  async comebacks({ ann, random }) {
    await ann.say('sounds off', 'review my game', 'five ships', 'a hit shoots again');
    await playOut(ann, 'missing', random, (game) => game.sunk('you') >= 2);
    await playOut(ann, 'peeking', random);
    await ann.say('new game');
    await playOut(ann, 'peeking', random, (game) => game.sunk('opponent') >= 2);
    await ann.say('play admiral', 'my settings');
    await playOut(ann, 'missing', random);
  },

  async 'close finishes'({ ann, random }) {
    for (const finish of ['peeking', 'missing'] as const) {
      await ann.say('start a five ship game', 'take turns', 'is C3 a good shot');
      await playOut(ann, 'peeking', random, (game) => game.unhit('opponent').length === 1);
      await playOut(ann, 'missing', random, (game) => game.unhit('you').length === 1);
      await playOut(ann, finish, random);
    }
  },

  async 'a career of quick games'(stage) {
    const { ann, random } = stage;
    await ann.say('quick game');
    for (const style of ['admiral', 'peeking', 'hints', 'peeking', 'peeking', 'cadet', 'captain'] as const)
      await playAlexa(stage, style, 'new game against Cadet', pick(TURN_RULES, random));
    await ann.say('new game', 'A1', 'undo', 'undo', 'A2', 'A2', 'left', 'play admiral');
    await playAlexa(stage, 'peeking');
    await ann.say('new game', 'last shots', 'A1', 'give up', 'yes', 'my record');
  },

  async 'one fleet against Admiral'(stage) {
    const { ann } = stage;
    await ann.say('quick game', 'play admiral', "I'll place my ships", 'same as last time', 'A1 to A5', 'A1 to A3');
    await ann.say('A2 to B2', 'B1 to B2', 'C1 to C3', 'status', 'which ships are left', 'E1 to E2', 'take it back');
    const [, ...rest] = paperFleet(ann.facts().player.solo!);
    await ann.say('take it back', ...rest.map(placing));
    await playAlexa(stage, 'cadet', 'place the rest');
    for (let game = 0; game < 3; game++) await playAlexa(stage, 'cadet', 'new game', 'same as last time');
    await playAlexa(stage, 'captain', 'new game', 'place my ships for me', 'shuffle');
  },

  async paper(stage) {
    const { ann, random } = stage;
    await ann.say('quick game', 'play on paper', 'take turns', 'A1', 'sunk');
    await playAlexa(stage, 'peeking');
    await ann.say('new game against Admiral', pick(TURN_RULES, random));
    await playOut(ann, 'cadet', random);
    await ann.say('undo', 'my record');
    await playAlexa(stage, 'cadet');
  },

  async 'a slip on paper'(stage) {
    const { ann, random } = stage;
    await ann.say('classic', 'play on paper', 'take turns', 'A1');
    const { game } = ann.facts();
    const [square, fleet] = [game.solo!.awaiting!, game.fleet('you')];
    const { result } = answerTo(game.rules, fleet, [], square);
    const slip = result === 'miss' ? 'hit' : 'miss';
    await ann.say('you sank my battleship', slip, `${formatSquare(square)} was a ${result}`, 'J10 was a hit');
    await ann.say(`${formatSquare(square)} was a ${slip}`, 'check my fleet', ...fleet.map(placing));
    await playOut(ann, 'peeking', random);
  },

  async 'two players'({ ann, random }) {
    for (const opening of ['two player quick game', 'new game']) {
      await ann.say(opening, pick(TURN_RULES, random));
      await playOut(ann, 'captain', random);
      await ann.say('my record', 'review my game', 'next mistake', 'what would you have done');
    }
    await ann.say('single player', 'my record');
  },

  async 'several games at once'({ ann, world, random }) {
    await ann.say('quick game', "I'll place my ships");
    await ann.echo.editPlayer((player) => ({ ...player, history: { scores: [40, 50, 65, 70] } }));
    await ann.say('am I getting better', ...paperFleet(ann.facts().player.solo!).map(placing));
    await playOut(ann, 'peeking', random);
    await ann.say('daily challenge', 'review my game against you', ...'A1 A2 A3 B1 B2 B3 C1 C2 C3'.split(' '));
    await ann.say("what's left in the top left");
    world.clock.now += 50 * HOUR_MS;
    await ann.say('open');
  },

  async challenges({ ann, world, random }) {
    for (const hours of [24, 24, 55, 20]) {
      await ann.say('open', 'daily challenge');
      if (random() < 0.2) await ann.say('give up', 'yes');
      await playOut(ann, 'captain', random);
      await ann.say('daily challenge', 'rules', ...AFTER_A_GAME);
      world.clock.now += Math.round((hours + random()) * HOUR_MS);
    }
  },

  async 'a crowd at the challenge'({ newcomer, random }) {
    const crowd = Array.from({ length: 6 }, (_, index) => newcomer(`player ${index}`));
    for (const [index, player] of crowd.entries()) {
      await player.say('daily challenge', 'share my result', 'how did everyone else do');
      await playOut(player, index === 0 ? 'peeking' : 'captain', random);
    }
    for (const player of crowd) await player.say('how did everyone else do', 'share my result');
  },

  async voyage({ ann, random }) {
    for (const [index, mission] of MISSION_IDS.entries()) {
      const data = MISSIONS[mission];
      await ann.say(`mission ${index + 1}`, 'status');
      if ('placing' in data) await ann.say('A1 to A4', 'place the rest');
      else {
        if (index % 3 === 2) await ann.say('A1', 'last shots', 'where were we');
        if (index === 5) await ann.say('hint', 'yes');
        for (let { game } = ann.facts(); game.won === undefined; { game } = ann.facts()) {
          const attempt = game.attempt!;
          const [good] = goodShots(data, attempt);
          await (good === undefined ? move(ann, 'peeking', random) : ann.say(`fire at ${formatSquare(good)}`));
        }
      }
      await ann.say('my record');
    }
  },

  async matches(stage) {
    const { ann, bob, world, random } = stage;
    await ann.say('quick game', pick(TURN_RULES, random), 'play a friend', 'how long do I have');
    await ann.say('play a quick game with a friend');
    await bob.say(`join game ${await codeHeldBy(ann.echo)}`, "I'll place my ships");
    await ann.say('check');
    await bob.say('place my ships for me');
    world.clock.now += 30 * HOUR_MS;
    await ann.say('check', 'how long do I have');
    await playMatch(stage);
    await ann.say('rematch');
    await bob.say('rematch');
    await ann.say('check');
    await playMatch(stage);
  },
};

/** Plays a scenario, and throws at the first untrue statement. */
export async function playScenario(name: string, seed: number, checked = new Map<string, number>()) {
  const world = createWorld({ seed: `${name} ${seed}` });
  const everyone = new Map<string, readonly Game[]>();
  const newcomer = (account: string) => listener(world, account, checked, everyone);
  const [ann, bob] = [newcomer('ann'), newcomer('bob')];
  await SCENARIOS[name]!({ world, random: seededRandom(`player ${name} ${seed}`), ann, bob, newcomer });
  return checked;
}
