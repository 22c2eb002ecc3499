import type { ChallengeStatement } from '../../../dialog/reply/statement';
import type { Outcome } from '../../../game/news';
import { pick } from '../../../rules/random';
import type { Wordings } from '../../wording';
import { howMany, NOUN, SHIP } from './nouns';
import { grid, shipTypes } from './rules';
import { exclaim, number } from './words';

export function challengeOutcome({ won, shots, par = shots }: Outcome): string {
  if (!won) return 'Du hast die Tagesaufgabe aufgegeben.';
  const done = `Du hast die Flotte des Tages mit ${number(shots)} Schüssen versenkt`;
  if (shots === par) return `${done}: genau die Vorgabe!`;
  const gap = howMany(Math.abs(shots - par), NOUN.shot);
  return shots < par ? `${done}: ${gap} unter der Vorgabe! ${exclaim('Bravo')}` : `${done}: ${gap} über der Vorgabe.`;
}

export const CHALLENGE: Wordings<ChallengeStatement> = {
  'challenge-started': ({ par, newcomer }) =>
    newcomer
      ? `Die Tagesaufgabe: drei Schiffe zwischen A1 und F6, für alle gleich. Niemand schießt zurück, und du hast nur einen Versuch. Die Vorgabe: ${number(par)} Schüsse.`
      : `Die Tagesaufgabe. Vorgabe: ${number(par)} Schüsse.`,
  'challenge-rules': (_, { rules }) =>
    `Versenke mit möglichst wenigen Schüssen ${shipTypes(rules)}. Sie liegen auf ${grid(rules)} und berühren sich nie. Die Vorgabe ist das Ergebnis des Admirals.`,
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
  'days-in-a-row': ({ days }) =>
    days > 1 ? `Das sind ${number(days)} Tagesaufgaben in Folge.` : 'Die letzte Tagesaufgabe hast du geschafft.',
  'one-attempt': () => 'Morgen gibt es eine neue.',
  'about-challenge': () => 'Jetzt zur Tagesaufgabe.',
  'no-own-fleet': () => 'In der Tagesaufgabe hast du keine Schiffe: Niemand schießt zurück.',
  'challenge-lapsed': () => 'Deine angefangene Tagesaufgabe ist abgelaufen.',
  'challenge-damaged': () => 'Deine Tagesaufgabe war leider beschädigt. Ich habe sie beiseitegelegt.',
};
