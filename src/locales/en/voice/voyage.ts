import type { Outcome } from '../../../game/news';
import { RANKS } from '../../../game/record';
import { MISSION_IDS, type MissionId, type MissionOffer, numberOf } from '../../../game/voyage/progress';
import { capital, PAUSE } from '../../phrases';
import type { ShipCount } from '../../sentences/parts';
import type { MissionWords, VoyageSentence } from '../../sentences/voyage';
import type { Wordings } from '../../wording';
import { exclaim, howMany, list, number, numberOrNone, span, spoken, squareList } from './words';

export function missionWords(mission: MissionId): MissionWords {
  return (require('./missions') as typeof import('./missions')).ENGLISH_MISSIONS[mission];
}

export function missionName(mission: MissionId): string {
  return `mission ${number(numberOf(mission))}, ${missionWords(mission).title}`;
}

/** Most ideas turn on a ship's length, which a newcomer may not know. */
function withLength({ kind, length, count }: ShipCount): string {
  const ship = `${number(length)}-square ${kind}`;
  return count === 1 ? `a ${ship}` : `${howMany(count, kind)} of ${number(length)} squares`;
}

export function missionOutcome({ won, how }: Outcome): string {
  if (won) return `${exclaim('Well done')} You've earned the medal.`;
  return how === 'sunk' ? 'Mission over, but no medal this time.' : 'You gave up on the mission.';
}

export function missionQuestion({ mission, why }: MissionOffer): string {
  return {
    next: `Sail on to ${missionName(mission)}?`,
    again: 'Another try?',
    named: 'Set sail?',
    lesson: `Practise that in mission ${number(numberOf(mission))}?`,
  }[why];
}

export const VOYAGE: Wordings<VoyageSentence> = {
  'mission-idea': ({ mission }) => `${capital(missionName(mission))}. ${missionWords(mission).idea}${PAUSE}`,
  'mission-waters': ({ afloat, waters }, context) =>
    `Find ${list(afloat.map(withLength))} in ${list(waters.map((water) => span(water, context)))}.`,
  'mission-wreck': ({ wreck }, context) => `There's a wreck at ${span(wreck, context)}.`,
  'mission-hits': ({ squares, ship }, context) =>
    `${ship ? `${capital(ship)} hit at` : 'Hit so far:'} ${squareList(squares, context)}.`,
  'mission-score': ({ shots, afloat }) =>
    `You've fired ${howMany(shots, 'shot')}, with ${howMany(afloat, 'ship')} left to sink.`,
  'given-square': ({ square, result }, context) =>
    `No need to try ${spoken(square, context)}: ${result === 'miss' ? 'that water has been searched' : "it's been hit already"}.`,
  'help-with-mission': () => 'Say "what are the rules" to hear the mission again, or "next mission" to skip it.',
  'hint-forfeits-medal': () => 'A hinted shot earns no medal.',

  'shot-off-idea': ({ mission, number: shot, square, better }, context) =>
    `Shot ${number(shot)}, ${spoken(square, context)}, ${missionWords(mission).slip}: ${spoken(better, context)} was better.`,
  'hinted-shot': ({ number: shot, square }, context) =>
    `Shot ${number(shot)}, ${spoken(square, context)}, was my hint.`,
  'ship-off-idea': ({ mission, ship, place }, context) =>
    `Your ${ship} at ${span(place, context)} ${missionWords(mission).slip}.`,
  'dealt-ship': ({ ship }) => `I placed your ${ship} for you.`,
  'medal-count': ({ medals }) =>
    medals === MISSION_IDS.length
      ? 'You have every medal of the voyage!'
      : `You have ${number(medals)} of ${number(MISSION_IDS.length)}.`,
  'medals-promotion': ({ mastered }) => `That earns a promotion: you're now a ${capital(RANKS[mastered])}.`,

  'voyage-progress': ({ medals, next }) =>
    next
      ? `You're at ${missionName(next)}, with ${numberOrNone(medals)} of the voyage's ${number(MISSION_IDS.length)} medals so far.`
      : `You've finished the voyage, with all ${number(medals)} medals.`,
  'how-to-pick-mission': () => 'To sail one again, say, for example, "mission three".',
  'no-such-mission': () => `The missions go from one to ${number(MISSION_IDS.length)}.`,
  'mission-has-no-fleet': () => 'You have no ships in this mission: nobody fires back.',
  'mission-has-no-target': () => 'I have no ships in this mission: you only place yours.',
  'mission-has-no-review': () => 'A mission has no review: I only check that you followed its idea.',
  'mission-has-no-guidance': () => 'Missions are the exception: there, you find the squares yourself.',
  'mission-damaged': () => "Sorry, your mission was damaged, so I've set it aside.",
};
