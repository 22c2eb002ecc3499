import type { Memory } from '../bots/learning/memory';
import { uniformFleet } from '../bots/placing';
import { type Bot, BOTS } from '../bots/roster';
import { type Battle, newBattle, type Seat, type Shot, shotsBy, turnOf, winnerOf, withShot } from '../rules/battle';
import { chartOf } from '../rules/chart';
import type { Fleet } from '../rules/fleet';
import type { Level } from '../rules/level';
import { type Random, randomDigits, seededRandom } from '../rules/random';
import type { Rules } from '../rules/rule-sets';
import type { Square } from '../rules/square';
import type { Remarked } from './remarks';
import { type Placement, type Settings, termsOf } from './settings';

export const PLAYER: Seat = 0;
export const ALEXA: Seat = 1;

/** An earlier point of a game. */
export interface Rewind {
  readonly shots: readonly Shot[];
  readonly awaiting?: Square;
}

/** A game against Alexa. */
export interface Solo {
  readonly id: string;
  readonly revision: number;
  readonly level: Level;
  /** Fixes Alexa's aim for the whole game, so that an undo cannot re-roll her shots. */
  readonly aimSeed: string;
  readonly battle: Battle;
  readonly alexaFleet: Fleet;
  readonly ownFleet: Fleet | 'paper';
  /** The player placed or picked `ownFleet`, where chance might have dealt it. */
  readonly chosen?: boolean;
  /** What Admiral had learnt before this game, under each rule set. Every game hands it on, whatever its level. */
  readonly memories?: readonly Memory[];
  /** On paper: the shot that Alexa has called and the player has yet to answer. */
  readonly awaiting?: Square;
  /** On paper: the ships read out so far, while the player is doing that to find a slip. */
  readonly recited?: Fleet;
  /** On paper: where an undo leads, when the last exchange did more than add one shot. */
  readonly rewind?: Rewind;
  /** The player took back a shot of their own, and so knows more than the log shows. */
  readonly tookBack: boolean;
  /** The squares that Alexa has recommended. A shot at one is left out of a review. */
  readonly hinted?: readonly Square[];
  readonly remarked?: Remarked;
  /** Admiral has said that she is aiming from memory. */
  readonly toldOfRecall?: boolean;
}

export function newSolo(rules: Rules, settings: Settings, random: Random, memories?: readonly Memory[]): Solo {
  const { level, placement } = settings;
  return {
    id: randomDigits(8, 36, random),
    revision: 0,
    level,
    aimSeed: randomDigits(16, 36, random),
    battle: newBattle(rules, termsOf(settings, rules).turnRule, PLAYER),
    alexaFleet: botAt(level, memoryFor(rules, memories)).place(rules, random),
    ownFleet: placement === 'paper' ? 'paper' : startingFleet(rules, placement, random),
    memories,
    tookBack: false,
  };
}

export function memoryFor(rules: Rules, memories: readonly Memory[] = []): Memory | undefined {
  return memories.find((memory) => memory.rules === rules);
}

function botAt(level: Level, memory: Memory | undefined): Bot {
  return (memory && BOTS[level].knowing?.(memory)) ?? BOTS[level];
}

export function isAlexasFleetRandom({ level }: Solo): boolean {
  return BOTS[level].place === uniformFleet;
}

export function choseOwnShips({ ownFleet, chosen = false }: Solo): boolean {
  return chosen || ownFleet === 'paper';
}

/** Empty for a player who places their ships aloud. */
export function startingFleet(rules: Rules, placement: Placement, random: Random): Fleet {
  return placement === 'aloud' ? [] : uniformFleet(rules, random);
}

export function hasBegun(game: Solo): boolean {
  return game.battle.shots.length > 0 || game.tookBack;
}

/** A player who is stuck may take this many hints, and still have the win count in full. */
const FREE_HINTS = 2;

/** Negative once the player has fired at more recommended squares than are free. */
export function freeHintsLeft({ battle, hinted = [] }: Solo): number {
  return FREE_HINTS - shotsBy(battle, PLAYER).filter(({ square }) => hinted.includes(square)).length;
}

export function isAlexasTurn(battle: Battle): boolean {
  return winnerOf(battle) === undefined && turnOf(battle) === ALEXA;
}

/** The player fires, and Alexa takes her turn if it has come. */
export function fireAtAlexa(game: Solo, square: Square): Solo {
  return playedOn(game, withShot(game.battle, game.alexaFleet, square));
}

/**
 * Every change to the log comes through here, so that Alexa never owes a move: she fires until her turn ends or, on
 * paper, calls her next shot. `called` is such a shot, which stands if the turn is still hers.
 */
export function playedOn(game: Solo, battle: Battle, called?: Square): Solo {
  const { level, memories, aimSeed, ownFleet } = game;
  // Earlier fleets say nothing of one that was dealt.
  const alexa = botAt(level, choseOwnShips(game) ? memoryFor(battle.rules, memories) : undefined);
  const moved = { ...game, battle, awaiting: undefined, rewind: undefined };
  while (isAlexasTurn(moved.battle)) {
    const fired = shotsBy(moved.battle, ALEXA);
    const aim = (): Square => alexa.aim(chartOf(battle.rules, fired), seededRandom(`${aimSeed} ${fired.length}`));
    if (ownFleet === 'paper') return { ...moved, awaiting: called ?? aim() };
    moved.battle = withShot(moved.battle, ownFleet, aim());
  }
  return moved;
}

/** On paper, if an answer is the last thing in the log: the point at which it was awaited. */
export function beforeLastAnswer({ ownFleet, battle: { shots } }: Solo): Rewind | undefined {
  const last = shots.at(-1);
  return ownFleet === 'paper' && last?.by === ALEXA ? { shots: shots.slice(0, -1), awaiting: last.square } : undefined;
}

/** The game before its last exchange, if it has had one. */
export function undone(game: Solo): Solo | undefined {
  const { shots } = game.battle;
  if (shots.length === 0) return undefined;
  const ownLast = shots.findLastIndex((shot) => shot.by === PLAYER);
  const before: Rewind = game.rewind ?? beforeLastAnswer(game) ?? { shots: shots.slice(0, ownLast) };
  const battle = { ...game.battle, shots: before.shots };
  const tookBack = game.tookBack || shotsBy(battle, PLAYER).length < shotsBy(game.battle, PLAYER).length;
  return playedOn({ ...game, tookBack }, battle, before.awaiting);
}
