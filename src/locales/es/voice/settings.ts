import type { Wordings } from '../../wording';
import type { SettingSentence } from '../../sentences/general';
import { GAMES, TURN_RULE } from './rules';
import { LEVEL } from './words';

export const SETTINGS: Wordings<SettingSentence> = {
  'level-is': ({ level }) => `El nivel es ${LEVEL[level]}.`,
  'placement-is': ({ placement }) =>
    ({ automatic: 'Yo coloco tus barcos.', aloud: 'Tú me dictas tus barcos.', paper: 'Llevas tus barcos en papel.' })[
      placement
    ],
  'rule-set-is': ({ ruleSet }) => `Juegas ${GAMES[ruleSet]}.`,
  'turn-rule-is': ({ turnRule }) => TURN_RULE[turnRule],
  'brief-is': ({ on }) => `Doy respuestas ${on ? 'cortas' : 'completas'}.`,
  'sounds-is': ({ on }) => `Sonidos ${on ? 'activados' : 'desactivados'}.`,
  'spelling-is': ({ on }) => `Alfabeto fonético ${on ? 'activado' : 'desactivado'}.`,
  'tips-is': ({ on }) => `Consejos ${on ? 'activados' : 'desactivados'}.`,
  'pace-is': ({ pace }) =>
    `Hablo ${{ usual: 'a mi ritmo de siempre', slow: 'más despacio', fast: 'más rápido' }[pace]}.`,
  'guided-is': ({ on }) =>
    on
      ? 'Te diré casillas libres antes de cada disparo, hasta que digas "deja de guiarme".'
      : 'Ya no te diré las casillas libres.',
  'by-ear-is': ({ on }) => (on ? 'Te describiré el tablero con palabras.' : 'Dejo el tablero para tu pantalla.'),
};
