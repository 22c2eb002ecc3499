import type { Settings } from '../../../game/settings';
import type { Rules, RuleSetName } from '../../../rules/rule-sets';
import { longestLength } from '../../phrases';
import { countByKind } from '../../sentences/parts';
import { howMany, list, number, shipList } from './words';

export const GAME: Readonly<Record<RuleSetName, string>> = {
  classic: 'partida clásica',
  'five-ship': 'partida de cinco barcos',
  quick: 'partida rápida',
  'big-fleet': 'partida de gran flota',
};

export const GAMES: Readonly<Record<RuleSetName, string>> = {
  classic: 'partidas clásicas',
  'five-ship': 'partidas de cinco barcos',
  quick: 'partidas rápidas',
  'big-fleet': 'partidas de gran flota',
};

export const TURN_RULE: Readonly<Record<Settings['turnRule'], string>> = {
  'hit-again': 'Quien acierta, repite.',
  alternate: 'Un disparo por turno, se acierte o no.',
  salvo: 'Cada turno es una salva: un disparo por cada barco que tengas a flote.',
  usual: 'Los turnos siguen la regla de cada juego.',
};

/** "un acorazado de cuatro casillas, dos cruceros de tres y …". */
export function shipTypes(rules: Rules): string {
  const size = (length: number, index: number): string =>
    index === 0 ? howMany(length, 'casilla') : length === 1 ? 'una' : number(length);
  return list(
    countByKind(rules.fleet, rules).map((ships, index) => `${shipList([ships])} de ${size(ships.length, index)}`),
  );
}

export function grid({ size }: Rules): string {
  return `tablero de ${number(size)} por ${number(size)}`;
}

/** How to name a ship by its ends. */
export function exampleShip(rules: Rules): string {
  return `"de A1 a A${longestLength(rules)}"`;
}
