import type { ChallengeStatement } from '../../../dialog/reply/statement';
import type { Par } from '../../../game/challenge';
import type { Outcome } from '../../../game/news';
import { pick } from '../../../rules/random';
import type { Wordings } from '../../wording';
import { grid, shipTypes } from './rules';
import { exclaim, howMany, list, number, plural } from './words';

export function challengeOutcome({ won, shots, par = shots }: Outcome): string {
  if (!won) return '{Has abandonado|Abandonaste} el reto del día.';
  const done = `{Has hundido|Hundiste} la flota del día con ${howMany(shots, 'disparo')}`;
  if (shots === par) return `${done}: ¡justo el par!`;
  return shots < par
    ? `${done}: ¡${number(par - shots)} bajo par! ${exclaim('Bravo')}`
    : `${done}: ${number(shots - par)} sobre par.`;
}

function parMeans({ par, isAverage }: Par): string {
  const admiral = isAverage ? 'suele necesitar el nivel Almirante' : 'necesitó el nivel Almirante para esta flota';
  return `El par es de ${howMany(par, 'disparo')}: los que ${admiral}.`;
}

export const CHALLENGE: Wordings<ChallengeStatement> = {
  'challenge-started': ({ par, newcomer }) =>
    newcomer
      ? `El reto de hoy: tres barcos, desde A1 hasta F6, iguales para todo el mundo. Nadie te dispara, y tienes un solo intento. El par, la marca que hay que superar, es de ${howMany(par, 'disparo')}.`
      : `El reto de hoy. El par es de ${howMany(par, 'disparo')}.`,
  'challenge-rules': (par, { rules }) =>
    `Hunde la flota del día con los menos disparos posibles: ${shipTypes(rules)}, que no se tocan, en un ${grid(rules)}. ${parMeans(par)}`,
  'challenge-secret': () => 'La flota del día es secreta, porque es la misma para todo el mundo.',
  'challenge-score': ({ shots, sunk, par }) =>
    `Llevas ${howMany(shots, 'disparo')} y ${howMany(sunk, 'barco')} ${plural(sunk, 'hundido')}. El par es de ${howMany(par, 'disparo')}.`,
  'challenge-waits': ({ days }, { random }) =>
    days > 0
      ? `Di "reto del día" para llegar a ${howMany(days + 1, 'día')} seguidos.`
      : pick(
          ['Te espera el "reto del día".', 'Hay un nuevo "reto del día".', 'Aún no has probado el "reto del día".'],
          random,
        ),
  'days-in-a-row': ({ days }) => `Llevas ${howMany(days, 'día')} seguidos completando el reto.`,
  par: (par) => `${parMeans(par)} Si completas el reto del día con menos, quedas bajo par.`,
  'next-challenge': ({ hours, minutes }) =>
    `El próximo reto llega en ${list([hours > 0 && howMany(hours, 'hora'), minutes > 0 && howMany(minutes, 'minuto')].filter((part) => part !== false))}.`,
  'about-challenge': () => 'Ahora, el reto del día.',
  'no-own-fleet': () => 'En el reto no tienes barcos: nadie te dispara.',
  'challenge-lapsed': () => 'El reto del día que tenías a medias ya no está disponible.',
  'challenge-damaged': () => 'Lo siento, tu reto del día estaba dañado y {he tenido|tuve} que apartarlo.',
};
