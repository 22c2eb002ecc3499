import type { Settings } from '../../../game/settings';
import type { Rules, RuleSetName } from '../../../rules/rule-sets';
import { countByKind } from '../../sentences/parts';
import { howMany, NOUN, shipList } from './nouns';
import { list, number } from './words';

/** After "ein", and after "im". */
export const GAME: Readonly<Record<RuleSetName, { readonly a: string; readonly in: string }>> = {
  classic: { a: 'klassisches Spiel', in: 'klassischen Spiel' },
  'five-ship': { a: 'Spiel mit fünf Schiffen', in: 'Spiel mit fünf Schiffen' },
  quick: { a: 'schnelles Spiel', in: 'schnellen Spiel' },
  'big-fleet': { a: 'Spiel mit großer Flotte', in: 'Spiel mit großer Flotte' },
};

export const TURN_RULE: Readonly<Record<Settings['turnRule'], string>> = {
  'hit-again': 'Wer trifft, darf noch einmal.',
  alternate: 'Geschossen wird abwechselnd, auch nach einem Treffer.',
  salvo: 'Jeder Zug ist eine Salve: ein Schuss für jedes Schiff, das du noch hast.',
  usual: 'Die Zugfolge ist wie im jeweiligen Spiel üblich.',
};

/** In the accusative: "ein Schlachtschiff mit vier Feldern, zwei Kreuzer mit drei und …". */
export function shipTypes(rules: Rules): string {
  return list(
    countByKind(rules.fleet, rules).map((ships, index) => {
      const { length } = ships;
      const size = index === 0 || length === 1 ? howMany(length, NOUN.square, 'dative') : number(length);
      return `${shipList([ships], 'accusative')} mit ${size}`;
    }),
  );
}

/** In the dative. */
export function grid({ size }: Rules): string {
  return `${number(size)} mal ${number(size)} Feldern`;
}
