import type { MissingFeature, Topic } from '../../../hearing/command';
import { lastLetter } from '../../phrases';
import type { SpeechContext } from '../../wording';
import { shipTypes, TURN_RULE } from './rules';
import { number } from './words';

export const TOPICS: Readonly<Record<Topic, (context: SpeechContext) => string>> = {
  axes: ({ rules: { size } }) =>
    `Die Buchstaben A bis ${lastLetter(size)} stehen oben, die Zahlen eins bis ${number(size)} an der Seite. Ist es bei dir andersherum, spielt es sich genauso.`,
  size: ({ rules: { size } }) =>
    `Das Spielfeld hat ${number(size)} mal ${number(size)} Felder, von A1 bis ${lastLetter(size)}${size}.`,
  fleet: ({ rules }) => `Jede Seite hat ${shipTypes(rules)}.`,
  touching: ({ rules }) =>
    `Schiffe liegen waagerecht oder senkrecht und ${rules.touching ? 'dürfen sich berühren' : 'berühren sich nie, auch nicht über Eck'}.`,
  results: () =>
    'Liegt auf dem Feld kein Schiff, heißt es Wasser, sonst Treffer. Sind alle Felder eines Schiffs getroffen, ist es versenkt.',
  difference: () =>
    '"Klassisch" hat zehn Schiffe, die "große Flotte" aus der Schule zehn längere, ein "schnelles Spiel" nur drei. "Fünf Schiffe" ist das Brettspiel, mit einem Schuss pro Zug.',
  turns: ({ shown, rules }) =>
    `${TURN_RULE[shown?.turnRule ?? rules.turns]} Das gilt für beide Seiten. Zum Ändern sag "abwechselnd schießen", "wer trifft, darf nochmal" oder "spiel mit Salven".`,
  cheating: () =>
    'Ich sehe mir deine Schiffe nie an. Ich ziele nur nach meinen eigenen Treffern und Fehlschüssen, und meine Schiffe bleiben, wo sie sind. Als Admiral merke ich mir außerdem die Schüsse aus unseren beendeten Spielen.',
  modes: () =>
    'Es gibt vier Spiele: "klassisch", "große Flotte", "fünf Schiffe" und "schnelles Spiel". Du kannst auch "Seereise", "Tagesaufgabe", "spiel mit Salven", "auf Papier spielen", "zu zweit spielen" oder "Freunde einladen" sagen.',
  levels: () =>
    'Kadett ist leicht, Kapitän ist ein fairer Gegner, und Admiral ist schwer und lernt deine Gewohnheiten. Sag zum Beispiel "Stufe Kadett".',
  paper: () =>
    'Du zeichnest deine Flotte selbst und antwortest auf meine Schüsse mit "Wasser", "Treffer" oder "versenkt". Sag dafür "auf Papier spielen".',
  'ruled-out': ({ rules }) =>
    rules.touching
      ? 'In diesem Spiel dürfen sich Schiffe berühren. Auf jedem freien Feld kann also eins liegen.'
      : 'Schiffe berühren sich nie, auch nicht über Eck. Rund um ein versenktes Schiff ist also nur Wasser.',
};

/** A plain no, and the nearest thing that there is. */
export const MISSING: Readonly<Record<MissingFeature, string>> = {
  radar: 'Radar und Sonar gibt es nicht, aber gegen mich bekommst du auf Wunsch einen "Tipp".',
  weapons: 'Spezialwaffen gibt es nicht. Wenn du mehrmals pro Zug schießen willst, sag "spiel mit Salven".',
  'custom-rules':
    'Eigene Spielfelder und Flotten gibt es nicht. Zur Wahl stehen "klassisch", "große Flotte", "fünf Schiffe" und "schnelles Spiel".',
  skipping: 'Aussetzen geht nicht. Wenn du Zeit brauchst, sag "lass mich überlegen".',
  redo: 'Wiederherstellen geht nicht, aber du kannst dasselbe Feld noch einmal nennen.',
  names: 'Namen merke ich mir nicht, aber ihr könnt Farben wählen: Sag "ich bin Blau".',
  'removing-players':
    'Einzelne Spieler kann ich nicht entfernen. Um die Spiele und Bilanzen von allen zu löschen, sag "lösche meine Daten".',
  messages: 'Nachrichten kannst du nicht schicken. Den neuesten Zug erfährst du mit "nachsehen".',
  leaderboard: 'Eine Rangliste gibt es nicht. Zur Tagesaufgabe kannst du aber fragen: "Wie waren die anderen".',
  music:
    'Musik und andere Stimmen gibt es nicht. Du kannst "Geräusche aus", "Geräusche an" oder "sprich langsamer" sagen.',
  'other-games': 'Hier gibt es nur Schiffe versenken. Zur Abwechslung sag "schnelles Spiel" oder "spiel mit Salven".',
  timer: 'Für einen Schuss gibt es kein Zeitlimit. Wenn es kürzer sein soll, sag "schnelles Spiel".',
};
