import type { RecordStatement } from '../../../dialog/reply/record';
import type { RuleSetName } from '../../../rules/rule-sets';
import type { Wordings } from '../../wording';
import { howMany, NOUN } from './nouns';
import { GAME } from './rules';
import { number } from './words';

/** Ends a sentence about one rule set's record. */
export function inGames(ruleSet: RuleSetName | undefined): string {
  return ruleSet ? ` im ${GAME[ruleSet].in}` : '';
}

export const RECORD: Wordings<RecordStatement> = {
  'hint-limit': () => 'Nimmst du diesen Tipp, zählt ein Sieg nicht für Rang, Serie oder Bestleistung.',
  'won-on-hints': () => 'Mit so vielen Tipps zählt der Sieg zwar, aber nicht für Rang, Serie oder Bestleistung.',
  'challenge-record': ({ finished, givenUp, best, isPartial }) => {
    if (finished === 0) return `Du hast ${howMany(givenUp, NOUN.challenge)} abgebrochen.`;
    const done = `Du hast ${isPartial ? 'mindestens ' : ''}${howMany(finished, NOUN.challenge)} geschafft`;
    const rest = givenUp > 0 ? ` und ${givenUp === 1 ? 'eine' : number(givenUp)} abgebrochen` : '';
    return `${done}${rest}.${best ? ` Dein ${isPartial ? 'gespeicherter ' : ''}Bestwert: ${number(best)} Schüsse.` : ''}`;
  },
  'together-record': ({ wins: [red, blue] }) =>
    `Im Spiel zu zweit hat Rot ${howMany(red, NOUN.win, 'accusative')} und Blau ${howMany(blue, NOUN.win, 'accusative')}.`,
};
