import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildInParts } from '../../scripts/lambda-parts.mjs';
import { createSkill } from '../../src/alexa/skill';
import { gamesPlayed } from '../../src/game/player';
import { ALEXA, fireAtAlexa, type Solo } from '../../src/game/solo';
import { answerAlexa } from '../../src/game/tables/paper';
import { shotsBy } from '../../src/rules/battle';
import { chartOf } from '../../src/rules/chart';
import { type Fleet, isComplete } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { type Random, seededRandom, shuffled } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { ALL_SQUARES } from '../../src/rules/square';
import { LOCAL_SKILL_ID } from '../../src/simulator/device';
import { memoryStore } from '../../src/store/memory';
import { createWorld, type Echo, median } from '../../test/support/conversation';
import type { Bundle } from '../../test/support/lambda';
import { playOut, sink } from '../../test/support/players';
import { type Figure, rounded } from './figures';

const GAMES = 20;
const STREAKS = 10;
const VETERANS_GAMES = 1000;
const CROWD = 10_000;

/** The bundled skill on the memory store, so that the time is all in our code and ask-sdk-core. */
export async function warmTime(bundle: Bundle): Promise<Figure[]> {
  const folder = join(bundle.folder, 'warm');
  await buildInParts('src/alexa/skill.ts', folder);
  const create: typeof createSkill = createRequire(__filename)(folder).createSkill;

  function newWorld() {
    const store = memoryStore();
    const times: number[] = [];
    const options = { store, skillId: LOCAL_SKILL_ID, random: seededRandom('warm'), now: Date.now };
    const skill = create({ ...options, log: ({ ms }) => times.push(ms) });
    const onlooker = createWorld({ store });
    const echo = (userId: string, screen = false) => onlooker.echo(userId, { skill, screen });
    /** The time of each request that `act` makes. */
    const timed = async (act: () => Promise<unknown>) => ((times.length = 0), await act(), [...times]);
    return { echo, timed };
  }

  const [quiet, busy] = [newWorld(), newWorld()];
  for (let index = 0; index < CROWD; index++) await busy.echo(`player ${index}`).say('start a new game');
  const veteran = quiet.echo('veteran');
  for (let game = 0; game < VETERANS_GAMES; game++) await winOrGiveUp(veteran, game % 20 === 0);
  assert.equal(gamesPlayed(await veteran.player()), VETERANS_GAMES);

  const runs = { newcomer: newRun(), veteran: newRun(), crowded: newRun(), screen: newRun() };
  for (let game = 0; game < GAMES; game++) {
    for (const [run, world, echo] of [
      [runs.newcomer, quiet, quiet.echo(`newcomer ${game}`)],
      [runs.veteran, quiet, veteran],
      [runs.crowded, busy, busy.echo(`newcomer ${game}`)],
      [runs.screen, quiet, quiet.echo(`viewer ${game}`, true)],
    ] as const) {
      await echo.say('start a new game');
      run.times.push(...(await world.timed(() => playOut(echo, game))));
      run.bytes.push((await echo.storedText())!.length);
    }
  }

  const streaks: number[] = [];
  for (let game = 0; game < STREAKS; game++) {
    const echo = quiet.echo(`victim ${game}`);
    const miss = await doomToAdmiral(echo, seededRandom(game));
    streaks.push(...(await quiet.timed(() => echo.say(miss))));
    assert.equal((await echo.view()).winner, 'opponent');
  }

  const turn = median(runs.newcomer.times);
  const sizeOf = ({ bytes }: Run) => `${rounded(median(bytes))} bytes`;
  const growth = (name: string, run: Run): Figure => ({
    name,
    value: median(run.times) / turn,
    unit: '×',
    limit: 1.2,
    detail: `document: ${sizeOf(run)}`,
  });
  const worstStreak = {
    value: Math.max(...streaks),
    detail: `slowest of ${STREAKS}; median ${rounded(median(streaks))} ms`,
  };
  return [
    {
      name: 'Warm turn at Captain, median',
      value: turn,
      unit: ' ms',
      limit: 3,
      detail: `document: ${sizeOf(runs.newcomer)}`,
    },
    { name: 'The same on an Echo Show', value: median(runs.screen.times), unit: ' ms', limit: 3 },
    growth(`Turn time after ${rounded(VETERANS_GAMES)} games`, runs.veteran),
    growth(`Turn time among ${rounded(CROWD)} players`, runs.crowded),
    { name: "Admiral's longest streak, 20 hits in one turn", unit: ' ms', limit: 400, ...worstStreak },
  ];
}

type Run = Record<'times' | 'bytes', number[]>;

function newRun(): Run {
  return { times: [], bytes: [] };
}

async function winOrGiveUp(echo: Echo, wins: boolean): Promise<void> {
  await echo.say('start a new game');
  if (wins) await sink(echo, (await echo.player()).solo!.alexaFleet);
  else await echo.say('B4', 'give up', 'yes');
}

/** Starts a game with the player's ships just where Admiral will fire. Gives a square that misses hers. */
async function doomToAdmiral(echo: Echo, random: Random): Promise<string> {
  await echo.say('start a hard game');
  const solo = (await echo.player()).solo!;
  const miss = ALL_SQUARES.find((square) => !shipAt(solo.alexaFleet, square))!;
  const ownFleet = fleetUnderFire(fireAtAlexa({ ...solo, ownFleet: 'paper' }, miss), random)!;
  await echo.editPlayer((player) => ({ ...player, solo: { ...solo, ownFleet } }));
  return formatSquare(miss);
}

/** Answers on paper, and never "miss", until the wrecks make a fleet. */
function fleetUnderFire(game: Solo, random: Random): Fleet | undefined {
  const wrecks = chartOf(CLASSIC, shotsBy(game.battle, ALEXA)).wrecks as Fleet;
  if (game.awaiting === undefined) return isComplete(CLASSIC, wrecks) ? wrecks : undefined;
  for (const result of shuffled(['hit', 'sunk'] as const, random)) {
    const { game: answered } = answerAlexa(game, { square: game.awaiting, result });
    const fleet = answered && fleetUnderFire(answered, random);
    if (fleet) return fleet;
  }
  return undefined;
}
