import { rulesOf } from '../../../rules/rule-sets';
import type { Wordings } from '../../wording';
import type { HouseholdSentence } from '../../sentences/general';
import { GAME, grid } from './rules';
import { COLOUR, list, number } from './words';

export const HOUSEHOLD: Wordings<HouseholdSentence> = {
  'together-started': ({ ruleSet }) => `Rot gegen Blau, ein ${GAME[ruleSet].a}.`,
  'how-to-share': (terms) =>
    `Ich habe beide Flotten auf ${grid(rulesOf(terms))} versteckt. Sucht euch je eine Farbe aus, und nennt ein Feld, wenn ich euch aufrufe.`,
  'no-games-won': () => 'Weder Rot noch Blau hat bisher gewonnen.',
  'teams-level': ({ games }) => `Damit steht es ${number(games)} zu ${number(games)}.`,
  'team-leads': ({ team, ahead, behind }) => `${COLOUR[team]} führt ${number(ahead)} zu ${number(behind)}.`,
  'about-together': () => 'Jetzt zu Rot gegen Blau.',
  'fleets-hidden': () => 'Ihr hört beide zu, also behalte ich die Flotten für mich.',
  'together-damaged': () => 'Euer Spiel zu zweit war leider beschädigt. Ich habe es beiseitegelegt.',
  'player-changed': ({ colour, isNew, first }) => {
    if (!isNew) return `Hallo, ${COLOUR[colour]}.`;
    const welcome = `Willkommen, ${COLOUR[colour]}. Du hast deine eigenen Spiele, Einstellungen und Ergebnisse.`;
    return first ? `${welcome} Wer bisher gespielt hat, ist Rot und sagt einfach "ich bin Rot".` : welcome;
  },
  'side-taken': ({ side }) => `Gut, du bist ${COLOUR[side]}.`,
  'playing-as': ({ colour }) => `Gerade spielt ${COLOUR[colour]}.`,
  household: ({ colours }) =>
    colours.length === 1
      ? 'Wer eigene Spiele haben möchte, sagt "ich bin Blau", "ich bin Grün" oder "ich bin Gold".'
      : `Hier spielen ${list(colours.map((colour) => COLOUR[colour]))}. Zum Wechseln sag "Spieler wechseln".`,
};
