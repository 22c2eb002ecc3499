import type { Listing } from '../locale';
import { SKILL_NAME } from './name';

/** Where you publish the privacy policy in German. After a change, run `npm run generate`. */
const PRIVACY_POLICY_URL: string | undefined = undefined;

const DESCRIPTION = [
  'Irgendwo auf dem Spielfeld liegt eine Flotte versteckt. Finde und versenke sie, bevor deine eigene untergeht.',

  `Sag "Alexa, öffne ${SKILL_NAME}" und nenne deine Schüsse: "B4" oder "Berta vier". ` +
    'Wer trifft, darf noch einmal, außer ihr schießt abwechselnd. Jeder Zug wird gespeichert, du kannst also jederzeit aufhören.',

  'VIER SPIELE\nIm klassischen Spiel hast du zehn Schiffe. Die "große Flotte" kennst du aus der Schule, vom Fünfer bis zum Zweier. Sag "fünf Schiffe" für die Flotte aus der Schachtel, "ich habe das Brettspiel" für dein eigenes Brett, "mit meinem Kind spielen" für einen leichten Anfang oder ' +
    '"schnelles Spiel" für drei Schiffe auf kleinem Feld. Mit "spiel mit Salven" hast du pro Zug einen Schuss für jedes Schiff.',

  'DREI STUFEN\nDer Kadett verschwendet Munition, der Kapitän liefert dir einen fairen Kampf, und der Admiral rechnet jedes Feld durch. ' +
    'Deine Schiffe sieht keiner von ihnen. Siege, Serien und dein bestes Spiel bleiben gespeichert.',

  'DEINE FLOTTE\nZum klassischen Spiel gehören ein Schlachtschiff, zwei Kreuzer, drei Zerstörer und vier U-Boote, die sich nicht ' +
    'berühren dürfen. Lass sie verteilen, oder sag "Schiffe selbst setzen" und sag sie an: "A1 bis A4". ' +
    'Oder zeichne sie wie früher auf Karopapier: Sag "auf Papier spielen", antworte und schieß im selben Atemzug zurück: ' +
    '"Wasser, B4". Ein Versehen fällt auf und lässt sich korrigieren.',

  'BESSER WERDEN\nFrag nach einem Spiel "wie habe ich gespielt": Du bekommst bis zu 100 Punkte für dein Können und einen Rat fürs nächste Mal. ' +
    'Sag "Tagesaufgabe" für die Flotte des Tages. Dafür hast du genau einen Versuch.',

  'ZU ZWEIT\nSag "zu zweit spielen" für ein Spiel an einem Gerät. Bis zu vier Personen haben eigene Spiele und eine eigene Bilanz: ' +
    'Sag einfach "ich bin Blau". Mit "Freunde einladen" bekommst du einen sechsstelligen Code, ' +
    'den dein Gegenüber am eigenen Gerät nennt. Oder sag "Gegner suchen". Ihr zieht, wann es euch passt. ' +
    'Benachrichtigungen gibt es nicht, frag also "bin ich dran". Namen werden nie weitergegeben.',

  'AUCH OHNE BILDSCHIRM\nFrag "welche Schiffe sind übrig" oder lass dir eine Reihe vorlesen. Sag "lass mich überlegen", wenn du Zeit brauchst. ' +
    'Gegen Alexa hilft "gib mir einen Tipp", wenn du feststeckst, und "rückgängig", wenn sie sich verhört hat. ' +
    'Mit "Spielstand" bekommst du beide Spielfelder in die Alexa-App. Auf einem Touchscreen tippst du dein Ziel einfach an.',

  'Kostenlos, ohne Werbung und ohne Kontoverknüpfung. Sag "lösche meine Daten", um deine Spiele und deine Bilanz zu löschen.',
].join('\n\n');

export const germanListing: Listing = {
  name: SKILL_NAME,
  summary:
    'Wasser, Treffer, versenkt! Spiel per Sprache gegen Alexa in drei Stufen oder gegen Freunde, mit oder ohne Bildschirm.',
  description: DESCRIPTION,
  examplePhrases: [
    `Alexa, öffne ${SKILL_NAME}`,
    `Alexa, öffne ${SKILL_NAME} und starte ein neues Spiel`,
    `Alexa, öffne ${SKILL_NAME} und schieße auf C5`,
  ],
  keywords: [
    'Seeschlacht',
    'Schiffe',
    'Flotte',
    'Marine',
    'Brettspiel',
    'Strategie',
    'zu zweit',
    'Papier und Bleistift',
  ],
  privacyPolicyUrl: PRIVACY_POLICY_URL,
};
