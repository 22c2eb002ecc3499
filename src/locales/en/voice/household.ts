import type { HouseholdStatement } from '../../../dialog/reply/statement';
import { rulesOf } from '../../../rules/rule-sets';
import type { Wordings } from '../../voice';
import { grid, RULE_SET, TURN_RULE } from './rules';
import { capital, howMany, list, number } from './words';

export const HOUSEHOLD: Wordings<HouseholdStatement> = {
  'together-started': ({ newcomers, ...terms }, { brief }) => {
    const heading = `Red against Blue, in a ${RULE_SET[terms.ruleSet]} game.`;
    if (!newcomers)
      return brief || terms.turnRule === rulesOf(terms).turns ? heading : `${heading} ${TURN_RULE[terms.turnRule]}`;
    return `${heading} I've hidden both fleets on a ${grid(rulesOf(terms))}. Pick a colour each, and name a square when I call you. ${TURN_RULE[terms.turnRule]}`;
  },
  'running-score': ({ wins: [red, blue] }) => {
    if (red + blue === 0) return 'Neither Red nor Blue has won a game yet.';
    if (red === blue) return `That makes it ${number(red)} all.`;
    const [leader, ahead, behind] = red > blue ? ['Red', red, blue] : ['Blue', blue, red];
    return `${leader} leads, ${howMany(ahead, 'game')} to ${behind === 0 ? 'none' : number(behind)}.`;
  },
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
