import type { ChallengeStatement } from '../../../dialog/reply/statement';
import type { Par } from '../../../game/challenge';
import type { Outcome } from '../../../game/news';
import { pick } from '../../../rules/random';
import type { Wordings } from '../../wording';
import { howMany, NOUN, SHIP } from './nouns';
import { grid, shipTypes } from './rules';
import { exclaim, list, number } from './words';

export function challengeOutcome({ won, shots, par = shots }: Outcome): string {
  if (!won) return 'Du hast die Tagesaufgabe aufgegeben.';
  const done = `Du hast die Flotte des Tages mit ${number(shots)} Schüssen versenkt`;
  if (shots === par) return `${done}: genau die Vorgabe!`;
  const gap = howMany(Math.abs(shots - par), NOUN.shot);
  return shots < par ? `${done}: ${gap} unter der Vorgabe! ${exclaim('Bravo')}` : `${done}: ${gap} über der Vorgabe.`;
}

function parMeans({ par, isAverage }: Par): string {
  const admiral = isAverage ? 'braucht der Admiral im Schnitt' : 'hat der Admiral für diese Flotte gebraucht';
  return `Die Vorgabe liegt bei ${number(par)} Schüssen: So viele ${admiral}.`;
}

export const CHALLENGE: Wordings<ChallengeStatement> = {
  'challenge-started': ({ par, newcomer }) =>
    newcomer
      ? `Die Tagesaufgabe: drei Schiffe zwischen A1 und F6, für alle gleich. Niemand schießt zurück, und du hast nur einen Versuch. Die Vorgabe: ${number(par)} Schüsse.`
      : `Die Tagesaufgabe. Vorgabe: ${number(par)} Schüsse.`,
  'challenge-rules': (par, { rules }) =>
    `Versenke mit möglichst wenigen Schüssen ${shipTypes(rules)}. Sie liegen auf ${grid(rules)} und berühren sich nie. ${parMeans(par)}`,
  'challenge-secret': () => 'Die Flotte des Tages bleibt geheim, denn alle bekommen dieselbe.',
  'challenge-score': ({ shots, sunk, par }) =>
    `Bisher ${howMany(shots, NOUN.shot)}, ${howMany(sunk, SHIP.ship)} versenkt. Die Vorgabe ist ${number(par)}.`,
  'challenge-waits': ({ days }, { random }) =>
    days > 0
      ? `Sag "Tagesaufgabe", dann sind es ${number(days + 1)} Tage in Folge.`
      : pick(
          [
            'Die "Tagesaufgabe" wartet auf dich.',
            'Es gibt eine neue "Tagesaufgabe".',
            'Die "Tagesaufgabe" ist heute noch offen.',
          ],
          random,
        ),
  'days-in-a-row': ({ days }) => `Das sind ${number(days)} Tagesaufgaben in Folge.`,
  par: (par) => `${parMeans(par)} Schaffst du die Tagesaufgabe mit weniger, liegst du unter der Vorgabe.`,
  'next-challenge': ({ hours, minutes }) =>
    `Die nächste Tagesaufgabe kommt in ${list([hours > 0 && howMany(hours, NOUN.hour, 'dative'), minutes > 0 && howMany(minutes, NOUN.minute, 'dative')].filter((part) => part !== false))}.`,
  'about-challenge': () => 'Jetzt zur Tagesaufgabe.',
  'no-own-fleet': () => 'In der Tagesaufgabe hast du keine Schiffe: Niemand schießt zurück.',
  'challenge-lapsed': () => 'Deine angefangene Tagesaufgabe ist abgelaufen.',
  'challenge-damaged': () => 'Deine Tagesaufgabe war leider beschädigt. Ich habe sie beiseitegelegt.',
};
