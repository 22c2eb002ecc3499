import { winnerOf } from '../rules/battle';
import type { Fleet } from '../rules/fleet';
import type { News, ResultNews } from './news';
import { EMPTY_RECORD, type PlayerRecord, type Scored, withResult } from './record';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import type { Solo } from './solo';

/** Which of a player's two games a shot goes to. */
export const FOCUSES = ['alexa', 'match'] as const;
export type Focus = (typeof FOCUSES)[number];

/** A player's claim on a seat. It counts only if the match holds the same ticket. */
export interface Pointer {
  readonly id: string;
  readonly ticket: string;
  /** The notice through which the two players meet. */
  readonly notice: string;
  /** The result is in this player's record. Whether they have heard it is for `Player.news` to say. */
  readonly counted: boolean;
}

export interface Player {
  /** Tells this document from one that is made after it has been erased. */
  readonly id: string;
  readonly settings: Settings;
  readonly record: PlayerRecord;
  readonly focus: Focus;
  /** Kept after it ends, for questions about it, until the next one starts. So is the match. */
  readonly solo?: Solo;
  readonly match?: Pointer;
  readonly lastFleet?: Fleet;
  /** Oldest first. */
  readonly news: readonly News[];
}

const MOST_NEWS = 4;

export function newPlayer(id: string): Player {
  return { id, settings: DEFAULT_SETTINGS, record: EMPTY_RECORD, focus: 'alexa', news: [] };
}

export function withNews(player: Player, news: News): Player {
  return { ...player, news: [...player.news, news].slice(-MOST_NEWS) };
}

export function withoutNews(player: Player, told: readonly News[]): Player {
  return { ...player, news: player.news.filter((news) => !told.includes(news)) };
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

/** Counting a result leaves it to be told. */
export function withFinishedGame(player: Player, result: ResultNews, scored: Scored): Player {
  return withNews({ ...player, record: withResult(player.record, scored) }, result);
}
