import { BOTS } from '../bots/roster';
import { uniformFleet } from '../bots/placing';
import { type Battle, newBattle, type Seat, type Shot, shotsBy, turnOf, winnerOf, withShot } from '../rules/battle';
import { type Chart, chartOf } from '../rules/chart';
import type { Fleet } from '../rules/fleet';
import type { Level } from '../rules/level';
import { type Random, randomDigits, seededRandom } from '../rules/random';
import type { Square } from '../rules/square';
import type { BoardMode, Settings } from './settings';

export const PLAYER: Seat = 0;
export const ALEXA: Seat = 1;

/** A game against Alexa. */
export interface Solo {
  readonly id: string;
  readonly level: Level;
  /** Fixes Alexa's aim for the whole game, so that an undo cannot re-roll her shots. */
  readonly aimSeed: string;
  readonly battle: Battle;
  readonly alexaFleet: Fleet;
  readonly ownFleet: Fleet | 'paper';
  /** On paper: the shot that Alexa has called and the player has yet to answer. */
  readonly awaiting?: Square;
  /** On paper: where an undo leads, when the last exchange did more than add one shot. */
  readonly rewind?: { readonly shots: readonly Shot[]; readonly awaiting?: Square };
  /** The player took back a shot of their own, and so knows more than the log shows. */
  readonly tookBack: boolean;
}

export function newSolo({ level, board, turnRule }: Settings, random: Random): Solo {
  return {
    id: randomDigits(8, 36, random),
    level,
    aimSeed: randomDigits(16, 36, random),
    battle: newBattle(turnRule, PLAYER),
    alexaFleet: BOTS[level].place(random),
    ownFleet: board === 'paper' ? 'paper' : startingFleet(board, random),
    tookBack: false,
  };
}

/** Empty for a player who places their ships aloud. */
export function startingFleet(board: BoardMode, random: Random): Fleet {
  return board === 'aloud' ? [] : uniformFleet(random);
}

export function hasBegun(game: Solo): boolean {
  return game.battle.shots.length > 0 || game.tookBack;
}

export function isAlexasTurn(battle: Battle): boolean {
  return winnerOf(battle) === undefined && turnOf(battle) === ALEXA;
}

/** The player fires, and Alexa takes her turn if it has come. */
export function fireAtAlexa(game: Solo, square: Square): Solo {
  return alexaMoves({ ...game, battle: withShot(game.battle, game.alexaFleet, square), rewind: undefined });
}

/** Alexa fires until her turn ends. On paper she can only call her next shot. */
export function alexaMoves(game: Solo): Solo {
  if (!isAlexasTurn(game.battle)) return { ...game, awaiting: undefined };
  const fired = shotsBy(game.battle, ALEXA);
  const square = BOTS[game.level].aim(chartOf(fired), seededRandom(`${game.aimSeed} ${fired.length}`));
  if (game.ownFleet === 'paper') return { ...game, awaiting: square };
  return alexaMoves({ ...game, battle: withShot(game.battle, game.ownFleet, square) });
}

/** The game before its last exchange, if it has had one. */
export function undone(game: Solo): Solo | undefined {
  const { shots } = game.battle;
  const last = shots.at(-1);
  if (!last) return undefined;
  const answeredLast = game.ownFleet === 'paper' && last.by === ALEXA;
  const kept = answeredLast ? -1 : shots.findLastIndex((shot) => shot.by === PLAYER);
  const before = game.rewind ?? { shots: shots.slice(0, kept), awaiting: answeredLast ? last.square : undefined };
  const battle = { ...game.battle, shots: before.shots };
  const tookBack = game.tookBack || shotsBy(battle, PLAYER).length < shotsBy(game.battle, PLAYER).length;
  return { ...game, battle, awaiting: before.awaiting, rewind: undefined, tookBack };
}

/** Where Admiral would fire. Asking twice gives the same square. */
export function hintFor(chart: Chart, moment: string): Square {
  return BOTS.admiral.aim(chart, seededRandom(moment));
}
