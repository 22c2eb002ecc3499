import type { Outcome } from '../../../game/news';
import { MISSION_IDS, type MissionId, type MissionOffer, numberOf } from '../../../game/voyage/progress';
import { capital, PAUSE } from '../../phrases';
import type { ShipCount } from '../../sentences/parts';
import type { MissionWords, VoyageSentence } from '../../sentences/voyage';
import type { Wordings } from '../../wording';
import { declined, howMany, NOUN, SHIP } from './nouns';
import { exclaim, list, number, RANK, span, spoken, squareList } from './words';

export function missionWords(mission: MissionId): MissionWords {
  return (require('./missions') as typeof import('./missions')).GERMAN_MISSIONS[mission];
}

export function missionName(mission: MissionId): string {
  return `Mission ${number(numberOf(mission))}, ${missionWords(mission).title}`;
}

function medalCount(medals: number): string {
  return `${['noch keine', 'eine'][medals] ?? number(medals)} von ${number(MISSION_IDS.length)}`;
}

/** "einen Dreier-Kreuzer". */
function withLength({ kind, length, count }: ShipCount): string {
  const [noun, size] = [SHIP[kind], `${capital(number(length))}er-`];
  return howMany(count, { ...noun, one: size + noun.one, many: size + noun.many }, 'accusative');
}

export function missionOutcome({ won, how }: Outcome): string {
  if (won) return `${exclaim('Bravo')} Du hast dir die Medaille verdient.`;
  return how === 'sunk' ? 'Mission beendet, aber diesmal ohne Medaille.' : 'Du hast die Mission aufgegeben.';
}

export function missionQuestion({ mission, why }: MissionOffer): string {
  return {
    next: `Weiter zu ${missionName(mission)}?`,
    again: 'Noch ein Versuch?',
    named: 'Legen wir ab?',
    lesson: `Üben wir das in Mission ${number(numberOf(mission))}?`,
  }[why];
}

export const VOYAGE: Wordings<VoyageSentence> = {
  'mission-idea': ({ mission }) => `${missionName(mission)}. ${missionWords(mission).idea}${PAUSE}`,
  'mission-waters': ({ afloat, waters }, context) =>
    `Finde ${list(afloat.map(withLength))} im Bereich ${list(waters.map((water) => span(water, context)))}.`,
  'mission-wreck': ({ wreck }, context) => `Ein Wrack liegt auf ${span(wreck, context)}.`,
  'mission-hits': ({ squares, ship }, context) =>
    `${ship ? `${SHIP[ship].one} getroffen auf` : 'Schon getroffen:'} ${squareList(squares, context)}.`,
  'mission-score': ({ shots, afloat }) => `Bisher ${howMany(shots, NOUN.shot)}, ${howMany(afloat, SHIP.ship)} übrig.`,
  'given-square': ({ square, result }, context) =>
    `${capital(spoken(square, context))} kannst du dir sparen: Das Feld ist schon ${result === 'miss' ? 'abgesucht' : 'getroffen'}.`,
  'help-with-mission': () =>
    'Mit "wie sind die Regeln" hörst du die Mission noch einmal, mit "nächste Mission" überspringst du sie.',
  'hint-forfeits-medal': () => 'Wenn du dem Tipp folgst, gibt es keine Medaille.',

  'shot-off-idea': ({ mission, number: shot, square, better }, context) =>
    `Schuss ${number(shot)}, ${spoken(square, context)}, ${missionWords(mission).slip}: ${spoken(better, context)} war besser.`,
  'hinted-shot': ({ number: shot, square }, context) =>
    `Schuss ${number(shot)}, ${spoken(square, context)}, war mein Tipp.`,
  'ship-off-idea': ({ mission, ship, place }, context) =>
    `${capital(declined('dein', SHIP[ship], 'nominative'))} auf ${span(place, context)} ${missionWords(mission).slip}.`,
  'dealt-ship': ({ ship }) => `Ich habe ${declined('dein', SHIP[ship], 'accusative')} für dich gesetzt.`,
  'medal-count': ({ medals }) =>
    medals === MISSION_IDS.length ? 'Du hast alle Medaillen der Seereise!' : `Du hast ${medalCount(medals)}.`,
  'medals-promotion': ({ mastered }) => `Dafür wirst du befördert: Du bist jetzt ${RANK[mastered]}.`,

  'voyage-progress': ({ medals, next }) =>
    next
      ? `Auf der Seereise hast du ${medalCount(medals)} Medaillen und bist bei ${missionName(next)}.`
      : `Du hast die Seereise geschafft, mit allen ${number(medals)} Medaillen.`,
  'how-to-pick-mission': () => 'Zum Wiederholen sag zum Beispiel "Mission drei".',
  'no-such-mission': () => `Die Missionen gehen von eins bis ${number(MISSION_IDS.length)}.`,
  'mission-has-no-fleet': () => 'In dieser Mission hast du keine Schiffe: Niemand schießt zurück.',
  'mission-has-no-target': () => 'In dieser Mission habe ich keine Schiffe: Du setzt nur deine.',
  'mission-has-no-review': () =>
    'Für eine Mission gibt es keine Analyse: Ich prüfe nur, ob du ihrer Idee gefolgt bist.',
  'mission-has-no-guidance': () => 'Nur in Missionen nicht: Da suchst du die Felder selbst aus.',
  'mission-damaged': () => 'Deine Mission war leider beschädigt. Ich habe sie beiseitegelegt.',
};
