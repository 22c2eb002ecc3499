import { winnerOf } from '../rules/battle';
import { type Fleet, isComplete } from '../rules/fleet';
import type { Level } from '../rules/level';
import type { ByRuleSet, RuleSetName } from '../rules/rule-sets';
import type { View } from '../rules/view';
import type { News, ResultNews } from './news';
import { EMPTY_RECORD, type PlayerRecord, type Scored, totalOf, withoutLoss, withResult } from './record';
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
  readonly records: ByRuleSet<PlayerRecord>;
  readonly focus: Focus;
  /** Kept after it ends, for questions about it, until the next one starts. So is the match. */
  readonly solo?: Solo;
  readonly match?: Pointer;
  readonly lastFleets: ByRuleSet<Fleet>;
  /** Oldest first. */
  readonly news: readonly News[];
}

const MOST_NEWS = 4;

export function newPlayer(id: string): Player {
  return { id, settings: DEFAULT_SETTINGS, records: {}, lastFleets: {}, focus: 'alexa', news: [] };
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
  const record = withResult(recordAt(player, scored.ruleSet), scored);
  return withNews({ ...player, records: { ...player.records, [scored.ruleSet]: record } }, result);
}

export function recordAt({ records }: Player, ruleSet: RuleSetName): PlayerRecord {
  return records[ruleSet] ?? EMPTY_RECORD;
}

export function gamesPlayed({ records }: Player): number {
  return Object.values(records)
    .map(totalOf)
    .reduce((games, { wins, losses }) => games + wins + losses, 0);
}

/** Keeps a complete fleet for "same as last time". */
export function withLastFleet(player: Player, { rules, own }: View): Player {
  return isComplete(rules, own.ships)
    ? { ...player, lastFleets: { ...player.lastFleets, [rules.name]: own.ships } }
    : player;
}

export function withoutLostGame(player: Player, game: string, ruleSet: RuleSetName, level: Level): Player {
  const records = { ...player.records, [ruleSet]: withoutLoss(recordAt(player, ruleSet), level) };
  return { ...player, records, news: player.news.filter((news) => news.kind !== 'result' || news.game !== game) };
}
