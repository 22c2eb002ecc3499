import { rulesOf } from '../../../rules/rule-sets';
import type { Wordings } from '../../wording';
import { capital } from '../../phrases';
import type { HouseholdSentence } from '../../sentences/general';
import { grid, RULE_SET } from './rules';
import { howMany, list, number, numberOrNone, SUBJECT } from './words';

export const HOUSEHOLD: Wordings<HouseholdSentence> = {
  'together-started': ({ ruleSet }) => `Red against Blue, in a ${RULE_SET[ruleSet]} game.`,
  'how-to-share': (terms) =>
    `I've hidden both fleets on a ${grid(rulesOf(terms))}. Pick a colour each, and name a square when I call you.`,
  'no-games-won': () => 'Neither Red nor Blue has won a game yet.',
  'teams-level': ({ games }) => `That makes it ${number(games)} all.`,
  'team-leads': ({ team, ahead, behind }) =>
    `${SUBJECT[team]} leads, ${howMany(ahead, 'game')} to ${numberOrNone(behind)}.`,
  'about-together': () => 'Now, Red against Blue.',
  'fleets-hidden': () => 'With two of you listening, I keep both fleets to myself.',
  'together-damaged': () => "Sorry, your two-player game was damaged, so I've set it aside.",
  'player-changed': ({ colour, isNew, first }) => {
    if (!isNew) return `Hello, ${capital(colour)}.`;
    const welcome = `Welcome, ${capital(colour)}. You have your own games, settings and record.`;
    return first ? `${welcome} Whoever played until now is Red, and can say "I'm Red".` : welcome;
  },
  'side-taken': ({ side }) => `All right, you're ${capital(side)}.`,
  'playing-as': ({ colour }) => `${capital(colour)} is playing.`,
  household: ({ colours }) =>
    colours.length === 1
      ? 'For someone else to have their own games, say "I\'m Blue", "I\'m Green" or "I\'m Gold".'
      : `The players here are ${list(colours.map(capital))}. To change over, say "switch player".`,
};
