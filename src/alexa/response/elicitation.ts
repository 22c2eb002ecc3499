import type { dialog } from 'ask-sdk-model';
import type { Question } from '../../dialog/reply/question';
import type { Grammar } from '../../hearing/grammar';
import { isListed } from '../../hearing/patterns';
import { type IntentName, slotsOf } from '../../hearing/requests';
import type { SlotName } from '../../hearing/slots';

const SQUARE = { intent: 'FireIntent', slot: 'square' } as const;

/**
 * The slot that Alexa listens for when a question is asked again after a failure. She hears it better, but it captures
 * whatever is said. A number slot would lose "stop", so a code is never elicited.
 */
export const ELICITED: Readonly<Partial<Record<Question['kind'], { intent: IntentName; slot: SlotName }>>> = {
  shot: SQUARE,
  square: SQUARE,
  answer: { intent: 'AnswerIntent', slot: 'result' },
};

export function elicitation(question: Question, { samples }: Grammar): dialog.ElicitSlotDirective | undefined {
  const { intent, slot } = ELICITED[question.kind] ?? {};
  if (!intent || !slot) return undefined;
  // Alexa wants each slot that the intent has in the model, and no other.
  const slots = slotsOf(intent)
    .filter((name) => samples[intent].some((pattern) => isListed(pattern) && pattern.includes(`{${name}}`)))
    .map((name) => [name, { name, confirmationStatus: 'NONE' }] as const);
  return {
    type: 'Dialog.ElicitSlot',
    slotToElicit: slot,
    updatedIntent: { name: intent, confirmationStatus: 'NONE', slots: Object.fromEntries(slots) },
  };
}
