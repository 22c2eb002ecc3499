import type { Outcome } from '../../../game/news';
import { RANKS } from '../../../game/record';
import { MISSION_IDS, type MissionId, type MissionOffer, numberOf } from '../../../game/voyage/progress';
import { capital, PAUSE } from '../../phrases';
import type { MissionWords, VoyageSentence } from '../../sentences/voyage';
import type { Wordings } from '../../wording';
import { exclaim, howMany, list, lying, number, RANK, SHIP, shipList, span, spoken, squareList } from './words';

export function missionWords(mission: MissionId): MissionWords {
  return (require('./missions') as typeof import('./missions')).SPANISH_MISSIONS[mission];
}

export function missionName(mission: MissionId): string {
  return `misión ${number(numberOf(mission))}, ${missionWords(mission).title}`;
}

function medalCount(medals: number): string {
  return `${['Aún no tienes ninguna', 'Tienes una'][medals] ?? `Tienes ${number(medals)}`} de las ${number(MISSION_IDS.length)}`;
}

export function missionOutcome({ won, how }: Outcome): string {
  if (won) return `${exclaim('Bravo')} La medalla es tuya.`;
  return how === 'sunk' ? 'Misión terminada, pero esta vez sin medalla.' : '{Has abandonado|Abandonaste} la misión.';
}

export function missionQuestion({ mission, why }: MissionOffer): string {
  return {
    next: `¿Seguimos con la ${missionName(mission)}?`,
    again: '¿Otro intento?',
    named: '¿Zarpamos?',
    lesson: `¿Lo practicas en la misión ${number(numberOf(mission))}?`,
  }[why];
}

export const VOYAGE: Wordings<VoyageSentence> = {
  'mission-idea': ({ mission }) => `${capital(missionName(mission))}. ${missionWords(mission).idea}${PAUSE}`,
  'mission-waters': ({ afloat, waters }, context) =>
    `Encuentra ${list(afloat.map((ships) => `${shipList([ships])} de ${number(ships.length)}`))} desde ${list(waters.map((water) => span(water, context)))}.`,
  'mission-wreck': ({ wreck }, context) => `Hay uno hundido ${lying(wreck, context)}.`,
  'mission-hits': ({ squares, ship }, context) =>
    `${ship ? `${capital(SHIP[ship])} tocado` : 'Ya hay impacto'} en ${squareList(squares, context)}.`,
  'mission-score': ({ shots, afloat }) =>
    `Llevas ${howMany(shots, 'disparo')}, y ${afloat === 1 ? 'queda' : 'quedan'} ${howMany(afloat, 'barco')}.`,
  'given-square': ({ square, result }, context) =>
    `No hace falta probar ${spoken(square, context)}: ${result === 'miss' ? 'ahí solo hay agua' : 'ya tiene un impacto'}.`,
  'help-with-mission': () =>
    'Di "cuáles son las reglas" para oír la misión otra vez, o "siguiente misión" para saltarla.',
  'hint-forfeits-medal': () => 'Si usas la pista, no hay medalla.',

  'shot-off-idea': ({ mission, number: shot, square, better }, context) =>
    `El disparo ${number(shot)}, ${spoken(square, context)}, ${missionWords(mission).slip}: era mejor ${spoken(better, context)}.`,
  'hinted-shot': ({ number: shot, square }, context) =>
    `El disparo ${number(shot)}, ${spoken(square, context)}, era mi pista.`,
  'ship-off-idea': ({ mission, ship, place }, context) =>
    `Tu ${SHIP[ship]} ${lying(place, context)} ${missionWords(mission).slip}.`,
  'dealt-ship': ({ ship }) => `Tu ${SHIP[ship]} lo {he colocado|coloqué} yo.`,
  'medal-count': ({ medals }) =>
    medals === MISSION_IDS.length ? '¡Tienes todas las medallas de la travesía!' : `${medalCount(medals)}.`,
  'medals-promotion': ({ mastered }) => `Eso merece un ascenso: ya eres ${RANK[RANKS[mastered]]}.`,

  'voyage-progress': ({ medals, next }) =>
    next
      ? `${medalCount(medals)} medallas de la travesía, y vas por la ${missionName(next)}.`
      : `Travesía completa, con las ${number(medals)} medallas.`,
  'how-to-pick-mission': () => 'Para repetir una, di, por ejemplo, "misión tres".',
  'no-such-mission': () => `Las misiones van de la uno a la ${number(MISSION_IDS.length)}.`,
  'mission-has-no-fleet': () => 'En esta misión no tienes barcos: nadie te dispara.',
  'mission-has-no-target': () => 'En esta misión no tengo barcos: solo colocas los tuyos.',
  'mission-has-no-review': () => 'Las misiones no tienen análisis: solo compruebo si sigues su idea.',
  'mission-has-no-guidance': () => 'Las misiones son la excepción: en ellas, las casillas las buscas tú.',
  'mission-damaged': () => 'Lo siento, tu misión estaba dañada y queda apartada.',
};
