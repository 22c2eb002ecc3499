import type { RecordStatement } from '../../../dialog/reply/record';
import type { RuleSetName } from '../../../rules/rule-sets';
import type { Wordings } from '../../wording';
import { GAMES } from './rules';
import { howMany, number } from './words';

/** Ends a sentence about one rule set's record. */
export function inGames(ruleSet: RuleSetName | undefined): string {
  return ruleSet ? ` en ${GAMES[ruleSet]}` : '';
}

export const RECORD: Wordings<RecordStatement> = {
  'hint-limit': () => 'Si usas esta pista, ganar no contará para tu rango, tu racha ni tu mejor partida.',
  'won-on-hints': () => 'Con tantas pistas, la victoria cuenta, pero no para tu rango, tu racha ni tu mejor partida.',
  'challenge-record': ({ finished, givenUp, best, isPartial }) => {
    if (finished === 0) return `Has abandonado ${howMany(givenUp, 'reto')} del día.`;
    const done = `Has completado ${isPartial ? 'al menos ' : ''}${howMany(finished, 'reto')} del día`;
    const rest = givenUp > 0 ? `, y has abandonado ${number(givenUp)}` : '';
    return `${done}${rest}.${best ? ` Tu mejor marca${isPartial ? ' guardada' : ''} es de ${howMany(best, 'disparo')}.` : ''}`;
  },
  'together-record': ({ wins: [red, blue] }) =>
    `En partidas de dos jugadores, Rojo lleva ${howMany(red, 'victoria')} y Azul, ${howMany(blue, 'victoria')}.`,
};
