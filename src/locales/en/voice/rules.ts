import type { Settings } from '../../../game/settings';
import type { Rules, RuleSetName } from '../../../rules/rule-sets';
import { countByKind } from '../../sentences/parts';
import { howMany, list, number, shipList } from './words';

export const RULE_SET: Readonly<Record<RuleSetName, string>> = {
  classic: 'classic',
  'five-ship': 'five-ship',
  quick: 'quick',
  'big-fleet': 'big-fleet',
};

export const TURN_RULE: Readonly<Record<Settings['turnRule'], string>> = {
  'hit-again': 'A hit earns another shot.',
  alternate: 'Turns alternate, hit or miss.',
  salvo: 'Each turn is a salvo: one shot for each of your ships afloat.',
  usual: 'Turns go the usual way for each game.',
};

/** "a battleship of four squares, two cruisers of three and …". */
export function shipTypes(rules: Rules): string {
  return list(
    countByKind(rules.fleet, rules).map(
      (ships, index) =>
        `${shipList([ships])} of ${index === 0 ? howMany(ships.length, 'square') : number(ships.length)}`,
    ),
  );
}

export function grid({ size }: Rules): string {
  return `${number(size)} by ${number(size)} grid`;
}
