import { shotsBy, winnerOf } from '../rules/battle';
import { type Level, LEVELS } from '../rules/level';
import { PLAYER, type Solo } from './solo';

export const RIVALS = [...LEVELS, 'people'] as const;
export type Rival = (typeof RIVALS)[number];

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

export interface PlayerRecord {
  readonly against: Readonly<Partial<Record<Rival, Tally>>>;
  /** Wins in a row, against anyone. */
  readonly streak: number;
  /** The win over Alexa that took the fewest shots. */
  readonly best?: { readonly shots: number; readonly level: Level };
  /** Wins in a row at one level, which earn a promotion. */
  readonly run?: { readonly wins: number; readonly level: Level };
}

export const EMPTY_RECORD: PlayerRecord = { against: {}, streak: 0 };

const WINS_FOR_PROMOTION = 3;

export function withResult(record: PlayerRecord, rival: Rival, won: boolean): PlayerRecord {
  const { wins, losses } = record.against[rival] ?? { wins: 0, losses: 0 };
  const tally = won ? { wins: wins + 1, losses } : { wins, losses: losses + 1 };
  return { ...record, against: { ...record.against, [rival]: tally }, streak: won ? record.streak + 1 : 0 };
}

export function withSoloResult(record: PlayerRecord, { battle, level, tookBack }: Solo): PlayerRecord {
  // A loss always ends a streak, or one undo in a lost game would save it.
  if (winnerOf(battle) !== PLAYER) return { ...withResult(record, level, false), run: undefined };
  const counted = withResult(record, level, true);
  if (tookBack) return { ...counted, streak: record.streak };
  const shots = shotsBy(battle, PLAYER).length;
  return {
    ...counted,
    best: record.best && record.best.shots <= shots ? record.best : { shots, level },
    run: { level, wins: record.run?.level === level ? record.run.wins + 1 : 1 },
  };
}

export function gamesPlayed({ against }: PlayerRecord): number {
  return Object.values(against).reduce((total, { wins, losses }) => total + wins + losses, 0);
}

/** The next level up, after every third win in a row at one level. */
export function promotionEarned({ run }: PlayerRecord): Level | undefined {
  return run && run.wins % WINS_FOR_PROMOTION === 0 ? LEVELS[LEVELS.indexOf(run.level) + 1] : undefined;
}
