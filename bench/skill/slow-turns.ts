import { inlandFleet } from '../../src/bots/placing';
import { type Bot, BOTS } from '../../src/bots/roster';
import { ALEXA, fireAtAlexa, PLAYER, type Solo } from '../../src/game/solo';
import { answerAlexa } from '../../src/game/tables/paper';
import { salvoOf, type Shot, shotsBy } from '../../src/rules/battle';
import { chartOf } from '../../src/rules/chart';
import { contradictionIn } from '../../src/rules/contradiction';
import { type Answer, type Fleet, isComplete } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { type Random, seededRandom } from '../../src/rules/random';
import type { Rules, TurnRule } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { ALL_SQUARES, type Square } from '../../src/rules/square';
import { shotsOf, type View } from '../../src/rules/view';
import type { Echo } from '../../test/support/conversation';
import { LIARS, liesTold } from '../../test/support/liars';
import { rivalry } from '../../test/support/rivalry';
import { answersToSink } from '../../test/support/shooting';
import { playTogether } from '../../test/support/veteran';

export interface Scene {
  readonly name: string;
  /** Brings a new player to the request that is timed, and gives its words. */
  readonly setUp: (echo: Echo, rules: Rules, seed: number) => Promise<string>;
  /** Whether the request did the work that it stands for. */
  readonly worked: (after: View, spoken: string) => boolean;
}

const LYING_GAMES = 10;

export const PLAIN_SHOT: Scene = {
  name: 'a shot at Captain',
  setUp: async (echo, rules) => formatSquare(waterIn(await start(echo, rules, 'captain'))[0]!),
  worked: (after) => shotsOf(after, 'opponent').length > 0,
};

export const SLOW_TURNS: readonly Scene[] = [
  startAgainst('Captain', (echo, rules) => start(echo, rules, 'captain')),
  startAgainst('Admiral', (echo, rules) => startKnownRival(echo, rules, rules.turns)),
  reviewOf('a good game', BOTS.captain),
  reviewOf('a long game', BOTS.cadet),
  {
    name: 'the end of a long game, which is scored',
    async setUp(echo, rules) {
      const solo = await start(echo, rules, 'admiral');
      const answers = answersToSink(rules, BOTS.cadet, solo.alexaFleet, seededRandom(solo.id));
      const last = answers.at(-1)!.square;
      const shots: Shot[] = answers.slice(0, -1).map((answer) => ({ ...answer, by: PLAYER }));
      // She fires once, so that the turn is the player's under any turn rule.
      shots.push({ by: ALEXA, square: waterIn({ ...solo, alexaFleet: solo.ownFleet as Fleet })[0]!, result: 'miss' });
      await replace(echo, { ...solo, battle: { ...solo.battle, shots } });
      await echo.say('continue');
      return formatSquare(last);
    },
    worked: (after) => after.winner === 'you',
  },
  {
    name: 'review for two players',
    async setUp(echo, rules) {
      await echo.insist(startWords(rules), 'two players');
      await playTogether(echo);
      return 'review my game';
    },
    worked: givesScore,
  },
  {
    name: "Admiral's first salvo",
    async setUp(echo, rules) {
      const solo = await startKnownRival(echo, rules, 'salvo');
      const [last, ...others] = waterIn(solo).slice(0, salvoOf(solo.battle)!.left).map(formatSquare);
      await echo.say(...others);
      return last!;
    },
    worked: (after) => shotsOf(after, 'opponent').length === after.rules.fleet.length,
  },
  {
    name: 'Admiral sinks a fleet in one turn',
    async setUp(echo, rules, seed) {
      const solo = await startKnownRival(echo, rules, 'hit-again');
      const miss = waterIn(solo)[0]!;
      const ownFleet = fleetUnderFire(fireAtAlexa({ ...solo, ownFleet: 'paper' }, miss), seededRandom(seed))!;
      await replace(echo, { ...solo, ownFleet });
      return formatSquare(miss);
    },
    worked: (after) => after.winner === 'opponent',
  },
  {
    name: "a liar's answer on paper",
    async setUp(echo, rules, seed) {
      const solo = await start(echo, rules, 'admiral');
      const answers = hardestAnswers(rules, seed);
      const { square, result, ship } = answers.at(-1)!;
      const shots: Shot[] = [
        ...answers.slice(0, -1).map((answer) => ({ ...answer, by: ALEXA })),
        { by: PLAYER, square: waterIn(solo)[0]!, result: 'miss' },
      ];
      await replace(echo, { ...solo, ownFleet: 'paper', battle: { ...solo.battle, shots }, awaiting: square });
      await echo.say('continue');
      return ship ? `${result}, ${ship}` : result;
    },
    worked: (after, spoken) => shotsOf(after, 'opponent').length > 0 && !spoken.startsWith('Sorry'),
  },
];

/** A new game draws two fleets. Captain's is uniform like the player's, and Admiral hides hers from a known rival. */
function startAgainst(level: string, begin: (echo: Echo, rules: Rules) => Promise<Solo>): Scene {
  return {
    name: `starting a game against ${level}`,
    async setUp(echo, rules) {
      await echo.say(formatSquare(waterIn(await begin(echo, rules))[0]!), 'give up', 'yes');
      return startWords(rules);
    },
    worked: (after) => after.shots.length === 0 && isComplete(after.rules, after.own.ships),
  };
}

function givesScore(_: View, spoken: string): boolean {
  return spoken.includes('out of 100');
}

function startWords(rules: Rules): string {
  return `start a ${rules.name.replace('-', ' ')} game`;
}

async function start(echo: Echo, rules: Rules, level: string): Promise<Solo> {
  await echo.say(`play ${level}`, startWords(rules));
  return (await echo.player()).solo!;
}

function replace(echo: Echo, solo: Solo): Promise<void> {
  return echo.editPlayer((player) => ({ ...player, solo }));
}

/** Admiral has the most to weigh against a rival who has shown her several layouts and a habit. */
async function startKnownRival(echo: Echo, rules: Rules, turnRule: TurnRule): Promise<Solo> {
  const solo = await start(echo, rules, 'admiral');
  const { memory } = rivalry(rules, { ...BOTS.density, place: inlandFleet }, 10, seededRandom('turns'));
  const known = { ...solo, battle: { ...solo.battle, turnRule }, chosen: true, memories: [memory] };
  await replace(echo, known);
  return known;
}

function waterIn({ battle, alexaFleet }: Solo): Square[] {
  const { squares } = chartOf(battle.rules, []);
  return ALL_SQUARES.filter((square) => squares[square] === 'unknown' && !shipAt(alexaFleet, square));
}

function reviewOf(game: string, player: Bot): Scene {
  return {
    name: `review of ${game}`,
    async setUp(echo, rules, seed) {
      const random = seededRandom(seed);
      await start(echo, rules, 'cadet');
      for (let view = await echo.view(); !view.winner; view = await echo.view()) {
        await echo.say(formatSquare(player.aim(view.target.chart, random)));
      }
      return 'review my game';
    },
    worked: givesScore,
  };
}

/** Finds a fleet that lies just where Admiral will fire, by answering on paper and never with "miss". */
function fleetUnderFire(game: Solo, random: Random): Fleet | undefined {
  const { rules } = game.battle;
  const wrecks = chartOf(rules, shotsBy(game.battle, ALEXA)).wrecks as Fleet;
  if (game.awaiting === undefined) return isComplete(rules, wrecks) ? wrecks : undefined;
  for (const answer of LIARS['at random'](rules, game.awaiting, random)) {
    const answered = answer.result !== 'miss' && answerAlexa(game, answer).game;
    const fleet = answered && fleetUnderFire(answered, random);
    if (fleet) return fleet;
  }
  return undefined;
}

/** A liar's answers, up to the one that took longest to check in several games. */
function hardestAnswers(rules: Rules, seed: number): readonly Answer[] {
  let hardest = { ms: 0, answers: [] as readonly Answer[] };
  for (let game = 0; game < LYING_GAMES; game++) {
    const liar = game % 4 === 0 ? LIARS['mostly miss'] : LIARS['always miss'];
    liesTold(rules, 'admiral', liar, seededRandom(`${seed} ${game}`), (_, answers, newest) => {
      const began = performance.now();
      const contradiction = contradictionIn(rules, answers, newest);
      const ms = performance.now() - began;
      if (ms > hardest.ms) hardest = { ms, answers };
      return contradiction;
    });
  }
  return hardest.answers;
}
