import type { NextStep } from '../../../dialog/reply/question';
import type { TaughtRule } from '../../../dialog/reply/statement';
import { asking, type Prompts } from '../../voice';
import { type SpeechContext, worded, type Wordings } from '../../wording';
import { GAME, TURN_RULE } from './rules';
import { missionName } from './voyage';
import { LEVEL } from './words';

export const FIRST_QUESTION: Prompts = asking(
  '¿O empezamos ya?',
  'Di "sí" para jugar, o pregunta "cuál es la diferencia". ¿Empezamos?',
);

export const TEAM_QUESTION: Prompts = asking(
  'Para jugar uno contra otro, di "dos jugadores". ¿O {jugáis|juegan} en equipo contra mí?',
);

export const TAUGHT_RULES: Readonly<Record<TaughtRule, string>> = {
  'extra-shot': TURN_RULE['hit-again'],
  'no-extra-shot': TURN_RULE.alternate,
  'ships-apart': 'Los barcos nunca se tocan, así que alrededor de uno hundido solo hay agua.',
  'ships-touch': 'Los barcos pueden tocarse, así que junto a uno hundido puede haber otro.',
  'name-the-ship': 'Cuando acierte, dime qué barco es, como "tocado, crucero".',
  'one-breath': 'Puedes responder y disparar a la vez: "agua, B4".',
};

const NEXT_STEPS: Wordings<NextStep> = {
  review: () => '¿Analizamos la partida?',
  voyage: ({ mission }) => `¿Aprendemos un truco en la ${missionName(mission)}?`,
  level: ({ level }) => `¿Te atreves con el nivel ${LEVEL[level]}?`,
  'rule-set': ({ ruleSet }) => `¿Probamos una ${GAME[ruleSet]}?`,
  daily: () => '¿Probamos el reto del día?',
};

export function stepQuestion(step: NextStep, context: SpeechContext): Prompts {
  const prompt = worded(NEXT_STEPS, step, context);
  return asking(prompt, `Di "sí", u "otra partida". ${prompt}`);
}
