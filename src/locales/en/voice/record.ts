import type { RecordStatement } from '../../../dialog/reply/record';
import type { RuleSetName } from '../../../rules/rule-sets';
import type { Wordings } from '../../wording';
import { RULE_SET } from './rules';
import { howMany, number, numberOrNone } from './words';

/** Ends a sentence about one rule set's record. */
export function inGames(ruleSet: RuleSetName | undefined): string {
  return ruleSet ? ` in ${RULE_SET[ruleSet]} games` : '';
}

export const RECORD: Wordings<RecordStatement> = {
  'hint-limit': () => "Take this hint, and a win won't count for a rank, a streak or your best game.",
  'won-on-hints': () => 'With those hints it counts as a win, but not for a rank, a streak or your best game.',
  'challenge-record': ({ finished, givenUp, best, isPartial }) => {
    if (finished === 0) return `You've given up on ${howMany(givenUp, 'daily challenge')}.`;
    const done = `You've finished ${isPartial ? 'at least ' : ''}${howMany(finished, 'daily challenge')}`;
    const rest = givenUp > 0 ? `, and given up on ${number(givenUp)}` : '';
    return `${done}${rest}.${best ? ` Your best${isPartial ? ' on record' : ''} took ${best} shots.` : ''}`;
  },
  'together-record': ({ wins: [red, blue] }) =>
    `In two-player games, Red has won ${numberOrNone(red)}, and Blue ${numberOrNone(blue)}.`,
};
