import { type Level, LEVELS } from '../rules/level';
import type { RuleSetName } from '../rules/rule-sets';

export const RIVALS = [...LEVELS, 'people'] as const;
export type Rival = (typeof RIVALS)[number];

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

export interface WinningRun {
  readonly wins: number;
  readonly level: Level;
}

export interface PlayerRecord {
  readonly against: Readonly<Partial<Record<Rival, Tally>>>;
  /** Wins in a row, against anyone. */
  readonly streak: number;
  /** The win over Alexa that took the fewest shots. */
  readonly best?: { readonly shots: number; readonly level: Level };
  /** Wins in a row at one level, which earn a promotion. */
  readonly run?: WinningRun;
  /** What the latest loss to Alexa put an end to, in case it turns out to be a slip. */
  readonly ended?: Pick<PlayerRecord, 'streak' | 'run'>;
}

/** `among` names the rule set, for a player who has a record under several. */
export type Achievement = { readonly among?: RuleSetName } & (
  | { readonly kind: 'new-best' }
  | { readonly kind: 'streak'; readonly wins: number }
  | { readonly kind: 'promotion'; readonly mastered: Level }
);

export interface ChallengeRecord {
  readonly finished: number;
  readonly givenUp: number;
  /** The fewest shots. */
  readonly best?: number;
  /** Format 2 kept only the latest run of days, so there may have been more. */
  readonly isPartial?: boolean;
}

export const EMPTY_RECORD: PlayerRecord = { against: {}, streak: 0 };

export const WINS_FOR_PROMOTION = 3;

/** A finished game, as the record takes it. */
export interface Scored {
  readonly ruleSet: RuleSetName;
  readonly rival: Rival;
  readonly won: boolean;
  readonly shots: number;
  /** The player took back a shot, or leant on hints. */
  readonly assisted: boolean;
}

export function withResult(record: PlayerRecord, { rival, won, shots, assisted }: Scored): PlayerRecord {
  const { wins, losses } = record.against[rival] ?? { wins: 0, losses: 0 };
  const tally = won ? { wins: wins + 1, losses } : { wins, losses: losses + 1 };
  const counted = { ...record, against: { ...record.against, [rival]: tally } };
  // A loss always ends a streak, or one undo in a lost game would save it.
  if (won && assisted) return counted;
  const streak = won ? record.streak + 1 : 0;
  // A streak that a person has ended stays ended, even if an earlier loss to Alexa is taken back.
  if (rival === 'people')
    return { ...counted, streak, ...(!won && record.ended && { ended: { ...record.ended, streak } }) };
  if (!won) return { ...counted, streak, run: undefined, ended: { streak: record.streak, run: record.run } };
  return {
    ...counted,
    streak,
    best: record.best && record.best.shots <= shots ? record.best : { shots, level: rival },
    run: { level: rival, wins: record.run?.level === rival ? record.run.wins + 1 : 1 },
  };
}

export function withoutLoss({ against, ended, ...record }: PlayerRecord, level: Level): PlayerRecord {
  const { [level]: { wins, losses } = { wins: 0, losses: 1 }, ...others } = against;
  return {
    ...record,
    against: wins + losses > 1 ? { ...others, [level]: { wins, losses: losses - 1 } } : others,
    streak: record.streak + (ended?.streak ?? 0),
    run: ended?.run,
  };
}

export function withChallenge(
  record: ChallengeRecord = { finished: 0, givenUp: 0 },
  { won, shots }: Pick<Scored, 'won' | 'shots'>,
): ChallengeRecord {
  return won
    ? { ...record, finished: record.finished + 1, best: Math.min(shots, record.best ?? shots) }
    : { ...record, givenUp: record.givenUp + 1 };
}

/** The rank that a run of wins against each level earns. */
export const RANKS = { cadet: 'lieutenant', captain: 'commander', admiral: 'commodore' } as const;
export type Rank = (typeof RANKS)[Level];

/** The highest level at which the player has won enough games in a row. It is never lost. */
export function masteredAfter({ run }: PlayerRecord, mastered: Level | undefined): Level | undefined {
  const earned = run && run.wins >= WINS_FOR_PROMOTION ? run.level : undefined;
  return LEVELS.findLast((level) => level === earned || level === mastered);
}

export function totalOf({ against }: PlayerRecord): Tally {
  const sum = (one: Tally, other: Tally): Tally => ({ wins: one.wins + other.wins, losses: one.losses + other.losses });
  return Object.values(against).reduce(sum, { wins: 0, losses: 0 });
}
