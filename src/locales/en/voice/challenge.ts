import type { ChallengeStatement } from '../../../dialog/reply/statement';
import type { Par } from '../../../game/challenge';
import type { Outcome } from '../../../game/news';
import { pick } from '../../../rules/random';
import type { Wordings } from '../../wording';
import { capital } from '../../phrases';
import { grid, shipTypes } from './rules';
import { exclaim, howMany, list, number } from './words';

export function challengeOutcome({ won, shots, par = shots }: Outcome): string {
  if (!won) return 'You gave up on the daily challenge.';
  if (shots === par) return `You sank the day's fleet in ${shots} shots: exactly par!`;
  const gap = number(Math.abs(shots - par));
  return shots < par
    ? `You sank the day's fleet in ${shots} shots: ${gap} under par! ${exclaim('Bravo')}`
    : `You sank the day's fleet in ${shots} shots: ${gap} over par.`;
}

function parMeans({ par, isAverage }: Par): string {
  return `Par is ${par} shots: what Admiral ${isAverage ? 'needs on average' : 'needed for this fleet'}.`;
}

export const CHALLENGE: Wordings<ChallengeStatement> = {
  'challenge-started': ({ par, newcomer }) =>
    newcomer
      ? `Today's challenge: three ships, from A1 to F6, the same for everyone. Nobody fires back, and you get one attempt. Par is ${par} shots.`
      : `Today's challenge. Par is ${par} shots.`,
  'challenge-rules': (par, { rules }) =>
    `Sink the day's fleet in as few shots as you can: ${shipTypes(rules)}, never touching, on a ${grid(rules)}. ${parMeans(par)}`,
  'challenge-secret': () => "The day's fleet stays secret, as everyone gets the same one.",
  'challenge-score': ({ shots, sunk, par }) =>
    `${capital(howMany(shots, 'shot'))} so far, and ${howMany(sunk, 'ship')} sunk. Par is ${par}.`,
  'challenge-waits': ({ days }, context) =>
    days > 0
      ? `Say "daily challenge" to make it ${number(days + 1)} days in a row.`
      : pick(
          [
            'Today\'s "daily challenge" is waiting.',
            'There\'s a new "daily challenge".',
            'You haven\'t tried today\'s "daily challenge".',
          ],
          context.random,
        ),
  'days-in-a-row': ({ days }) => `That's ${number(days)} daily challenges in a row.`,
  par: (par) => `${parMeans(par)} Finish the daily challenge in fewer, and you're under par.`,
  'next-challenge': ({ hours, minutes }) =>
    `The next challenge comes in ${list([hours > 0 && howMany(hours, 'hour'), minutes > 0 && howMany(minutes, 'minute')].filter((part) => part !== false))}.`,
  'about-challenge': () => 'Now, the daily challenge.',
  'no-own-fleet': () => 'You have no ships in the challenge: nobody fires back.',
  'challenge-lapsed': () => 'The daily challenge that you left unfinished has lapsed.',
  'challenge-damaged': () => "Sorry, your daily challenge was damaged, so I've set it aside.",
};
