import type { NextStep } from '../../../dialog/reply/question';
import type { TaughtRule } from '../../../dialog/reply/statement';
import { asking, type Prompts } from '../../voice';
import { type SpeechContext, worded, type Wordings } from '../../wording';
import { GAME, TURN_RULE } from './rules';
import { missionName } from './voyage';
import { LEVEL } from './words';

export const FIRST_QUESTION: Prompts = asking(
  'Oder spielen wir einfach klassisch?',
  'Sag "ja", oder frag "was ist der Unterschied". Wollen wir anfangen?',
);

export const TEAM_QUESTION: Prompts = asking(
  'Wollt ihr gegeneinander spielen, sagt "zu zweit". Oder spielt ihr zusammen gegen mich?',
);

export const TAUGHT_RULES: Readonly<Record<TaughtRule, string>> = {
  'extra-shot': TURN_RULE['hit-again'],
  'no-extra-shot': TURN_RULE.alternate,
  'ships-apart': 'Schiffe berühren sich nie, rund um ein versenktes ist also nur Wasser.',
  'ships-touch': 'Schiffe dürfen sich berühren, neben einem versenkten kann also noch eins liegen.',
  'name-the-ship': 'Wenn ich treffe, nenne das Schiff, etwa "Treffer, Kreuzer".',
  'one-breath': 'Du kannst antworten und gleich zurückschießen: "Wasser, B4".',
};

const NEXT_STEPS: Wordings<NextStep> = {
  review: () => 'Wollen wir das Spiel analysieren?',
  voyage: ({ mission }) => `Lernen wir einen Trick, in ${missionName(mission)}?`,
  level: ({ level }) => `Traust du dich an Stufe ${LEVEL[level]}?`,
  'rule-set': ({ ruleSet }) => `Lust auf ein ${GAME[ruleSet].a}?`,
  daily: () => 'Lust auf die Tagesaufgabe?',
};

export function stepQuestion(step: NextStep, context: SpeechContext): Prompts {
  const prompt = worded(NEXT_STEPS, step, context);
  return asking(prompt, `Sag "ja" oder "noch eine Runde". ${prompt}`);
}
