import type { Battle } from '../../rules/battle';
import type { Fleet } from '../../rules/fleet';
import { type Level, LEVELS } from '../../rules/level';
import type { Square } from '../../rules/square';

// What a player has stored of the voyage. Every request loads this file; the missions are loaded on first use.

/** In the order of the voyage. Documents hold these ids, so a released one stays. */
export const MISSION_IDS = [
  'finish',
  'wreck',
  'line',
  'gaps',
  'spread',
  'which-way',
  'chequer',
  'longest',
  'hide',
  'stride',
  'coast',
  'count',
] as const;
export type MissionId = (typeof MISSION_IDS)[number];

export const MISSION_RESULTS = ['tried', 'medal'] as const;

/** The best result in each mission that has been played to its end. */
export type VoyageProgress = Readonly<Partial<Record<MissionId, (typeof MISSION_RESULTS)[number]>>>;

/** The ways to mirror and turn a square board. */
export const REFLECTIONS = 8;

/** One try at a mission. */
export interface MissionAttempt {
  readonly id: string;
  readonly revision: number;
  readonly mission: MissionId;
  /** Of the mission's position. It is less than `REFLECTIONS`. */
  readonly reflection: number;
  /** Its log begins with the `given` shots that make the starting position. */
  readonly battle: Battle;
  readonly given: number;
  /** The hidden fleet or, in a mission about placing, the player's own so far. */
  readonly fleet: Fleet;
  /** The squares that Alexa has recommended, or has put a ship on. */
  readonly hinted?: readonly Square[];
  readonly isOver: boolean;
}

/** The fields of a player that the voyage reads and writes. */
export interface Voyager {
  readonly voyage?: VoyageProgress;
  /** The latest try, kept after it ends. */
  readonly mission?: MissionAttempt;
  /** The level that gives the player their rank. */
  readonly mastered?: Level;
}

/** The question whether to start a mission. `named`: the reply has just said which one. */
export interface MissionOffer {
  readonly kind: 'mission';
  readonly mission: MissionId;
  readonly why: 'next' | 'again' | 'named' | 'lesson';
}

/** Every mission, in order. */
export type SeaChart = readonly {
  readonly mission: MissionId;
  readonly state: 'medal' | 'tried' | 'next' | 'ahead';
}[];

/** The medals that earn the same rank as a run of wins against each level. */
const MEDALS_FOR_RANK: Readonly<Record<Level, number>> = { cadet: 4, captain: 8, admiral: 12 };

/** Counts from 1, as players do. */
export function numberOf(mission: MissionId): number {
  return MISSION_IDS.indexOf(mission) + 1;
}

export function medalsOf({ voyage = {} }: Voyager): number {
  return Object.values(voyage).filter((result) => result === 'medal').length;
}

/** The mission under way, or else the first from the latest on that lacks its medal. Undefined once none does. */
export function nextMission(player: Voyager): MissionId | undefined {
  const { mission: attempt } = player;
  if (attempt && !attempt.isOver) return attempt.mission;
  return firstWithoutMedal(player, attempt ? MISSION_IDS.indexOf(attempt.mission) : 0);
}

/** Looks from an index to the voyage's end, and then from its start. */
export function firstWithoutMedal({ voyage = {} }: Voyager, from: number): MissionId | undefined {
  return [...MISSION_IDS.slice(from), ...MISSION_IDS].find((mission) => voyage[mission] !== 'medal');
}

export function seaChartOf(player: Voyager): SeaChart {
  const next = nextMission(player);
  return MISSION_IDS.map((mission) => {
    const result = player.voyage?.[mission];
    return { mission, state: mission === next && result !== 'medal' ? 'next' : (result ?? 'ahead') };
  });
}

/** A medal or a rank that has been earned is never lost. */
export function withMissionResult(player: Voyager, mission: MissionId, hasMedal: boolean): Voyager {
  const voyage = { ...player.voyage, [mission]: hasMedal ? 'medal' : (player.voyage?.[mission] ?? 'tried') } as const;
  const medals = medalsOf({ voyage });
  const mastered = LEVELS.findLast((level) => level === player.mastered || medals >= MEDALS_FOR_RANK[level]);
  return { ...player, voyage, mastered };
}
