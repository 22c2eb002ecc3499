import type { RuleSetName } from '../rules/rule-sets';
import { withEnding, withoutEnding } from './history';
import { withOpening, withoutOpening } from './learning';
import type { Outcome } from './news';
import { type Player, recordAt, withNews } from './player';
import { type Achievement, masteredAfter, type Scored, withChallenge, withoutLoss, withResult } from './record';
import type { Table } from './tables/table';

// What the end of a game does to its player.

/** Counts a result, in the record too if it is `scored`, and leaves it to be told. */
export function withFinishedGame(player: Player, table: Table, outcome: Outcome, scored?: Scored): Player {
  const ended = withNews(table.debriefing ? player : withEnding(player, table), {
    kind: 'result',
    game: table.id,
    outcome,
  });
  if (outcome.opponent === 'challenge')
    return { ...ended, challengeRecord: withChallenge(player.challengeRecord, outcome) };
  if (!scored) return ended;
  const record = withResult(recordAt(player, scored.ruleSet), scored);
  return {
    ...withOpening(ended, table),
    mastered: masteredAfter(record, player.mastered),
    records: { ...player.records, [scored.ruleSet]: record },
  };
}

/** For a loss to Alexa that turns out to be a slip. */
export function withoutLostGame(player: Player, lost: Table): Player {
  const { id, level, view } = lost;
  const ruleSet = view.rules.name;
  return {
    ...withoutOpening(withoutEnding(player, lost), lost),
    records: level ? { ...player.records, [ruleSet]: withoutLoss(recordAt(player, ruleSet), level) } : player.records,
    news: player.news.filter((news) => news.kind !== 'result' || news.game !== id),
  };
}

/** What a result earned. */
export function achievementsBetween(before: Player, after: Player, ruleSet: RuleSetName): readonly Achievement[] {
  const [was, { best, streak }] = [recordAt(before, ruleSet), recordAt(after, ruleSet)];
  const among = ruleSetToName(after, ruleSet);
  const achievements: Achievement[] = was.best && best !== was.best ? [{ kind: 'new-best', among }] : [];
  if (after.mastered && after.mastered !== before.mastered)
    return [...achievements, { kind: 'promotion', mastered: after.mastered, among }];
  return streak > was.streak && streak > 1 ? [...achievements, { kind: 'streak', wins: streak, among }] : achievements;
}

/** A streak or a best game holds only under its own rule set, which needs saying once there are results under another. */
export function ruleSetToName({ records }: Player, ruleSet: RuleSetName): RuleSetName | undefined {
  return Object.keys(records).some((name) => name !== ruleSet) ? ruleSet : undefined;
}
