import type { Screen } from '../../src/alexa/response/screen';
import { SKILL_NAME } from '../../src/locales/en/name';
import { CLASSIC, FIVE_SHIP } from '../../src/rules/rule-sets';
import { square } from './drawn';
import { GAMES, VIEWS } from './views';

const COMMON = { rules: CLASSIC, title: SKILL_NAME, score: 'You 3, Alexa 1', revision: 'game:36' };

/** One screen of each kind. */
export const SCREENS = {
  welcome: { ...COMMON, score: '', message: 'Welcome aboard.', prompt: 'Shall we play?', taps: 'none' },
  placing: { ...COMMON, view: VIEWS.placing, message: 'E5 to F5.', prompt: 'Your next destroyer?', taps: 'none' },
  middle: {
    ...COMMON,
    view: VIEWS.middle,
    message: 'H9, miss. I hit you at C2 and D2, then missed at D1.',
    prompt: 'Your shot?',
    taps: 'fire',
  },
  paper: { ...COMMON, view: VIEWS.paper, message: 'I fire at E2.', prompt: 'Miss, hit or sunk?', taps: 'answer' },
  whichShip: {
    ...COMMON,
    view: {
      ...GAMES['five-ship'].middle,
      own: { ...GAMES['five-ship'].middle.own, ships: [] },
      awaiting: square('E2'),
    },
    message: 'A hit at E2.',
    prompt: 'Which ship?',
    taps: FIVE_SHIP.fleet.map(({ kind }) => kind),
  },
  wordy: {
    ...COMMON,
    view: VIEWS.middle,
    message: 'Ships are straight, and never touch each other, not even at the corners. '.repeat(6).slice(0, 400).trim(),
    prompt: 'Would you like to continue, or start a new game?',
    taps: 'fire',
  },
} satisfies Record<string, Screen>;
