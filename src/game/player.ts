import { winnerOf } from '../rules/battle';
import type { Fleet } from '../rules/fleet';
import { EMPTY_RECORD, type PlayerRecord, withSoloResult } from './record';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { hasBegun, type Solo } from './solo';

/** Which of a player's two games a shot goes to. */
export const FOCUSES = ['alexa', 'match'] as const;
export type Focus = (typeof FOCUSES)[number];

/** A player's claim on a seat. It counts only if the match holds the same ticket. */
export interface Pointer {
  readonly id: string;
  readonly ticket: string;
  /** The notice through which the two players meet. */
  readonly notice: string;
  /** The result is in this player's record. */
  readonly counted: boolean;
}

export interface Player {
  readonly settings: Settings;
  readonly record: PlayerRecord;
  readonly focus: Focus;
  /** Kept after it ends, for questions about it, until the next one starts. So is the match. */
  readonly solo?: Solo;
  readonly match?: Pointer;
  readonly lastFleet?: Fleet;
}

export const NEW_PLAYER: Player = { settings: DEFAULT_SETTINGS, record: EMPTY_RECORD, focus: 'alexa' };

/** A finished game never changes again, so the write that finishes it counts it once. */
export function withSoloGame(player: Player, solo: Solo): Player {
  return {
    ...player,
    focus: 'alexa',
    solo,
    record: winnerOf(solo.battle) === undefined ? player.record : withSoloResult(player.record, solo),
    lastFleet: hasBegun(solo) && solo.ownFleet !== 'paper' ? solo.ownFleet : player.lastFleet,
  };
}

export function unfinishedSolo({ solo }: Player): Solo | undefined {
  return solo && winnerOf(solo.battle) === undefined ? solo : undefined;
}

/** A fresh session goes to the game last played, unless that one is done with and the other is not. */
export function focusOnReturn(player: Player): Focus {
  const [hasSolo, hasMatch] = [unfinishedSolo(player) !== undefined, player.match?.counted === false];
  if (hasSolo === hasMatch) return player.focus;
  return hasSolo ? 'alexa' : 'match';
}
