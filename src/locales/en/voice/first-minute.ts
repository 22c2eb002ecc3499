import type { NextStep } from '../../../dialog/reply/question';
import type { TaughtRule } from '../../../dialog/reply/statement';
import { asking, type Prompts } from '../../voice';
import { type SpeechContext, worded, type Wordings } from '../../wording';
import { RULE_SET, TURN_RULE } from './rules';
import { missionName } from './voyage';
import { LEVEL } from './words';

export const FIRST_QUESTION: Prompts = asking(
  'Or shall we just play?',
  'Say "yes" to play, or ask "what\'s the difference". Shall we start?',
);

export const TEAM_QUESTION: Prompts = asking('To play each other, say "two players". Or will you team up against me?');

export const TAUGHT_RULES: Readonly<Record<TaughtRule, string>> = {
  'extra-shot': TURN_RULE['hit-again'],
  'no-extra-shot': TURN_RULE.alternate,
  'ships-apart': 'Ships never touch, so the squares around a sunk ship are empty.',
  'ships-touch': 'Ships may touch, so another could lie right beside a sunk one.',
  'name-the-ship': 'When I hit a ship, name it, like "hit, cruiser".',
  'one-breath': 'You can answer and fire at once: "miss, B4".',
};

const NEXT_STEPS: Wordings<NextStep> = {
  review: () => 'Shall we review that game?',
  voyage: ({ mission }) => `Shall we learn a winning trick, in ${missionName(mission)}?`,
  level: ({ level }) => `Ready to take on ${LEVEL[level]}?`,
  'rule-set': ({ ruleSet }) => `Shall we try a ${RULE_SET[ruleSet]} game?`,
  daily: () => "Shall we try today's challenge?",
};

export function stepQuestion(step: NextStep, context: SpeechContext): Prompts {
  const prompt = worded(NEXT_STEPS, step, context);
  return asking(prompt, `Say "yes", or "play again". ${prompt}`);
}
