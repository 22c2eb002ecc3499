import type { Intent, Slot, slu } from 'ask-sdk-model';
import type { Grammar } from '../../locales/grammar';
import { isIntentName, NUMBER_TYPE, SLOT_TYPES, type SlotName } from '../../locales/intents';
import { COLUMN_LETTERS, formatSquare } from '../../rules/notation';
import { MAX_WORDS, rehear } from '../request/rehearing';
import { COST, type Filling, type SampleFit, fitOf } from '../request/rehearing/fit';
import { listedChoice } from '../request/slots';
import { carriedPhrases, intentOfRequest } from './carriers';
import { FALLBACK_INTENT, slotsInModel } from './interaction-model';
import { squaresIn } from './square-synonyms';

/** Stands in for Alexa's recogniser. */
export type Matcher = (utterance: string) => Intent;

/**
 * An utterance that a sample of the model spells out goes to that sample's intent. Alexa sends other speech to a like
 * sample, to a bare slot or to the fallback. Here it goes to the bare square slot if the skill can make anything of it.
 */
export function matcherFor(grammar: Grammar): Matcher {
  return (utterance) => {
    const words = grammar.words(utterance);
    const fit = words.length <= MAX_WORDS ? fitOf(words, grammar) : undefined;
    const listed = fit && intentInModel(fit, grammar);
    if (listed) return listed;
    if (!rehear(utterance, grammar)) return intentOf(FALLBACK_INTENT);
    return intentOf('FireIntent', ['square', 'column', 'row'], { square: resolved('square', words.join(' '), []) });
  };
}

function intentInModel({ sample, fillings }: SampleFit, grammar: Grammar): Intent | undefined {
  const { owner, isInModel } = sample;
  if (!isInModel) return undefined;
  if (isIntentName(owner)) {
    const contents = fillings.map((filling) => [filling.name, contentOf(filling, grammar)] as const);
    return intentOf(owner, slotsInModel(owner, grammar), Object.fromEntries(contents));
  }
  const own = intentOfRequest(owner);
  if (own) return intentOf(own);
  const carried = carriedPhrases(grammar).get(sample);
  return (
    carried && intentOf('RequestIntent', ['request'], { request: resolved('request', carried.value, [carried.id]) })
  );
}

type Content = Pick<Slot, 'value' | 'resolutions'>;

function intentOf(
  name: string,
  slots: readonly SlotName[] = [],
  contents: Partial<Record<SlotName, Content>> = {},
): Intent {
  const entries = slots.map((slot) => [slot, { name: slot, confirmationStatus: 'NONE', ...contents[slot] }] as const);
  return { name, confirmationStatus: 'NONE', ...(slots.length > 0 && { slots: Object.fromEntries(entries) }) };
}

function contentOf({ name, text, cost }: Filling, grammar: Grammar): Content {
  const type = SLOT_TYPES[name];
  if (type === NUMBER_TYPE) return { value: grammar.digits(text) };
  if (cost !== COST.listed || type === 'REQUEST') return resolved(name, text, []);
  if (type === 'SQUARE') return resolved(name, text, squaresIn(text, grammar).map(formatSquare));
  if (type !== 'COLUMN') return resolved(name, text, [listedChoice(grammar, type, text) ?? []].flat());
  const heard = grammar.hear(text);
  return resolved(name, text, heard?.kind === 'column' ? heard.columns.map((one) => COLUMN_LETTERS.charAt(one)) : []);
}

function resolved(name: SlotName, value: string, ids: readonly string[]): Content {
  const resolution = {
    authority: `amzn1.er-authority.echo-sdk.${SLOT_TYPES[name]}`,
    status: { code: ids.length > 0 ? 'ER_SUCCESS_MATCH' : 'ER_SUCCESS_NO_MATCH' } as const,
    // Alexa leaves the key out when nothing matched, though Amazon's type requires it.
    ...(ids.length > 0 && { values: ids.map((id) => ({ value: { id, name: id } })) }),
  };
  return { value, resolutions: { resolutionsPerAuthority: [resolution as slu.entityresolution.Resolution] } };
}
