import type { Wordings } from '../../wording';
import type { SettingSentence } from '../../sentences/general';
import { GAME, TURN_RULE } from './rules';
import { LEVEL } from './words';

export const SETTINGS: Wordings<SettingSentence> = {
  'level-is': ({ level }) => `Ich spiele als ${LEVEL[level]}.`,
  'placement-is': ({ placement }) =>
    ({
      automatic: 'Ich verteile deine Schiffe.',
      aloud: 'Du setzt deine Schiffe selbst.',
      paper: 'Du spielst auf Papier.',
    })[placement],
  'rule-set-is': ({ ruleSet }) => `Eingestellt ist ein ${GAME[ruleSet].a}.`,
  'turn-rule-is': ({ turnRule }) => TURN_RULE[turnRule],
  'brief-is': ({ on }) => (on ? 'Ich fasse mich kurz.' : 'Ich antworte ausführlich.'),
  'sounds-is': ({ on }) => `Die Geräusche sind ${on ? 'an' : 'aus'}.`,
  'spelling-is': ({ on }) => `Das Buchstabieralphabet ist ${on ? 'an' : 'aus'}.`,
  'tips-is': ({ on }) => `Die Hinweise sind ${on ? 'an' : 'aus'}.`,
  'pace-is': ({ pace }) => `Ich spreche ${{ usual: 'im normalen Tempo', slow: 'langsamer', fast: 'schneller' }[pace]}.`,
  'guided-is': ({ on }) =>
    on
      ? 'Ich nenne dir vor jedem Schuss freie Felder, bis du "nicht mehr führen" sagst.'
      : 'Ich lasse die freien Felder weg.',
  'by-ear-is': ({ on }) => (on ? 'Ich beschreibe dir das Spielfeld.' : 'Das Spielfeld siehst du auf dem Bildschirm.'),
};
