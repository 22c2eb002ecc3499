import { rulesOf } from '../../../rules/rule-sets';
import type { Wordings } from '../../wording';
import type { HouseholdSentence } from '../../sentences/general';
import { GAME, grid } from './rules';
import { COLOUR, list, number } from './words';

export const HOUSEHOLD: Wordings<HouseholdSentence> = {
  'together-started': ({ ruleSet }) => `Rojo contra Azul, en una ${GAME[ruleSet]}.`,
  'how-to-share': (terms) =>
    `{He escondido|Escondí} las dos flotas en un ${grid(rulesOf(terms))}. Que cada cual elija un color, y diga una casilla cuando le toque.`,
  'no-games-won': () => 'Ni Rojo ni Azul han ganado todavía.',
  'teams-level': ({ games }) => `Hay empate a ${number(games)}.`,
  'team-leads': ({ team, ahead, behind }) => `Va ganando ${COLOUR[team]}, ${number(ahead)} a ${number(behind)}.`,
  'about-together': () => 'Ahora, Rojo contra Azul.',
  'fleets-hidden': () => 'Como me oyen los dos bandos, no revelo ninguna flota.',
  'together-damaged': () => 'Lo siento, la partida de dos jugadores estaba dañada y {he tenido|tuve} que apartarla.',
  'player-changed': ({ colour, isNew, first }) => {
    const hello = `Hola, ${COLOUR[colour]}.`;
    if (!isNew) return hello;
    return `${hello} Tienes tus propias partidas, ajustes e historial.${first ? ' Quien jugaba hasta ahora es Rojo, y puede decir "soy Rojo".' : ''}`;
  },
  'side-taken': ({ side }) => `De acuerdo, eres ${COLOUR[side]}.`,
  'playing-as': ({ colour }) => `Está jugando ${COLOUR[colour]}.`,
  household: ({ colours }) =>
    colours.length === 1
      ? 'Para tener sus propias partidas, otra persona puede decir "soy Azul", "soy Verde" o "soy Dorado".'
      : `Aquí juegan ${list(colours.map((colour) => COLOUR[colour]))}. Para cambiar, di "cambia de jugador".`,
};
