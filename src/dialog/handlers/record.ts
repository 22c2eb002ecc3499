import { daysInARow } from '../../game/challenge';
import { gamesPlayed, type Player } from '../../game/player';
import { winsAfter } from '../../game/together';
import { medalsOf, nextMission } from '../../game/voyage/progress';
import { whoPlays } from '../reply/greeting';
import type { Statement } from '../reply/statement';
import { type Decision, rulesInHand, type TurnContext } from '../state/context';
import { aside } from './talk';

export function tellRecord(context: TurnContext): Decision {
  const { player } = context.games;
  const { mastered, records } = player;
  const runningScore = context.phase.table?.runningScore;
  if (runningScore) return aside(context, runningScore);
  const others = otherResultsOf(player, context.calendar.day);
  const hasOnlyOthers = others.length > 0 && gamesPlayed(player) === 0;
  return aside(
    context,
    ...whoPlays(player),
    ...(hasOnlyOthers ? [] : [{ kind: 'record', records, ruleSet: rulesInHand(context).name } as const]),
    ...(mastered ? [{ kind: 'rank', mastered } as const] : []),
    ...others,
  );
}

/** The results that are kept under no rule set. */
function otherResultsOf(player: Player, today: number): readonly Statement[] {
  const { challenge, challengeRecord, together } = player;
  const medals = medalsOf(player);
  const days = daysInARow(challenge, today);
  const wins = together && winsAfter(together);
  return [
    ...(challengeRecord && challengeRecord.finished + challengeRecord.givenUp > 0
      ? [{ kind: 'challenge-record', ...challengeRecord } as const]
      : []),
    ...(days > 1 ? [{ kind: 'days-in-a-row', days } as const] : []),
    ...(wins?.some((games) => games > 0) ? [{ kind: 'together-record', wins } as const] : []),
    ...(medals > 0 ? [{ kind: 'voyage-progress', medals, next: nextMission(player) } as const] : []),
  ];
}
