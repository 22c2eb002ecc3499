import type { NamedTerms } from '../../../dialog/reply/statement';
import type { Settings } from '../../../game/settings';
import { type Rules, type RuleSetName, rulesOf, typesOf } from '../../../rules/rule-sets';
import { countOf } from '../../../rules/ship';
import { howMany, lastLetter, list, number } from './words';

export const RULE_SET: Readonly<Record<RuleSetName, string>> = {
  classic: 'classic',
  'five-ship': 'five-ship',
  quick: 'quick',
};

export const TURN_RULE: Readonly<Record<Settings['turnRule'], string>> = {
  'hit-again': 'A hit earns another shot.',
  alternate: 'Turns alternate, hit or miss.',
  salvo: 'Each turn is a salvo: one shot for each of your ships afloat.',
  usual: 'Turns go the usual way for each game.',
};

/** "a battleship of four squares, two cruisers of three and …". */
export function shipTypes({ fleet }: Rules): string {
  return list(
    typesOf(fleet).map(({ kind, length }, index) => {
      const count = countOf(fleet, kind);
      return `${count === 1 ? `a ${kind}` : howMany(count, kind)} of ${index === 0 ? howMany(length, 'square') : number(length)}`;
    }),
  );
}

export function grid({ size }: Rules): string {
  return `${number(size)} by ${number(size)} grid`;
}

export function rulesText(terms: NamedTerms): string {
  const rules = rulesOf(terms);
  const ships = number(rules.fleet.length);
  return [
    `Each side hides ${ships} ships on a grid with columns A to ${lastLetter(rules.size)} and rows 1 to ${rules.size}: ${shipTypes(rules)}.`,
    rules.touching ? 'Ships are straight, and may touch.' : 'Ships are straight and never touch, even at a corner.',
    ...(rules.namesHits ? ['A hit names its ship.'] : []),
    TURN_RULE[terms.turnRule],
    ...(terms.turnRule === 'salvo' ? ['Whoever opens fires only half a salvo.'] : []),
    `Sink all ${ships} to win. A board with its letters down the side plays just the same.`,
  ].join(' ');
}
