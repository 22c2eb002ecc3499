import type { Wordings } from '../../wording';
import type { SettingSentence } from '../../sentences/general';
import { RULE_SET, TURN_RULE } from './rules';
import { LEVEL } from './words';

export const SETTINGS: Wordings<SettingSentence> = {
  'level-is': ({ level }) => `The level is ${LEVEL[level]}.`,
  'placement-is': ({ placement }) =>
    ({
      automatic: 'I place your ships.',
      aloud: 'You place your ships aloud.',
      paper: 'You keep your ships on paper.',
    })[placement],
  'rule-set-is': ({ ruleSet }) => `You play ${RULE_SET[ruleSet]} games.`,
  'turn-rule-is': ({ turnRule }) => TURN_RULE[turnRule],
  'brief-is': ({ on }) => `I give ${on ? 'brief' : 'full'} replies.`,
  'sounds-is': ({ on }) => `Sounds are ${on ? 'on' : 'off'}.`,
  'spelling-is': ({ on }) => `The spelling alphabet is ${on ? 'on' : 'off'}.`,
  'tips-is': ({ on }) => `Tips are ${on ? 'on' : 'off'}.`,
  'pace-is': ({ pace }) => `I speak ${{ usual: 'at my usual pace', slow: 'more slowly', fast: 'faster' }[pace]}.`,
  'guided-is': ({ on }) =>
    on ? `I'll name open squares before each shot, until you say "stop guiding me".` : "I'll stop naming open squares.",
  'by-ear-is': ({ on }) => (on ? "I'll describe the board in words." : 'I leave the board to your screen.'),
};
