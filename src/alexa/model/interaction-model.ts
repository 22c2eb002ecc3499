import { expand, type Grammar, type Synonyms } from '../../locales/grammar';
import {
  type CustomType,
  type IntentName,
  INTENTS,
  type NUMBER_TYPE,
  SLOT_TYPES,
  type SlotName,
} from '../../locales/intents';
import { REQUEST_INTENTS } from '../../locales/requests';
import { COLUMN_LETTERS, formatSquare } from '../../rules/notation';
import { ALL_SQUARES } from '../../rules/square';
import { allSamples, groupBy, type Owner, perGrammar } from '../request/rehearing/samples';
import { carriedPhrases } from './carriers';
import { columnSynonyms, squareSynonyms } from './square-synonyms';

export const FALLBACK_INTENT = 'AMAZON.FallbackIntent';

export interface TypeValue {
  readonly id: string;
  readonly name: { readonly value: string; readonly synonyms: readonly string[] };
}

/** The intents and slot types of an interaction model, in Amazon's format. */
export interface LanguageModel {
  readonly intents: readonly {
    readonly name: string;
    readonly slots: readonly { readonly name: string; readonly type: CustomType | typeof NUMBER_TYPE }[];
    readonly samples: readonly string[];
  }[];
  readonly types: readonly { readonly name: string; readonly values: readonly TypeValue[] }[];
}

export interface InteractionModel {
  readonly interactionModel: { readonly languageModel: LanguageModel & { readonly invocationName: string } };
}

export function interactionModel(invocationName: string, grammar: Grammar): InteractionModel {
  return { interactionModel: { languageModel: { invocationName, ...languageModelOf(grammar) } } };
}

const listedSamples = perGrammar((grammar) =>
  groupBy(
    allSamples(grammar).filter(({ isInModel }) => isInModel),
    ({ owner }) => owner,
  ),
);

function writtenSamples(owner: Owner, grammar: Grammar): readonly string[] {
  return (listedSamples(grammar).get(owner) ?? []).map(({ written }) => written);
}

/** A language need not use every slot, and Amazon refuses one that no sample has. */
export function slotsInModel(name: IntentName, grammar: Grammar): readonly SlotName[] {
  if (name === 'RequestIntent') return INTENTS[name];
  const samples = writtenSamples(name, grammar);
  return INTENTS[name].filter((slot) => samples.some((sample) => sample.includes(`{${slot}}`)));
}

export function languageModelOf(grammar: Grammar): LanguageModel {
  const carried = [...carriedPhrases(grammar).values()];
  // Two words that differ only by an accent sound alike, so one sample serves both.
  const carriers = [...new Map(carried.map(({ sample }) => [grammar.words(sample).join(' '), sample])).values()];
  const intents = [
    ...[FALLBACK_INTENT, 'AMAZON.NavigateHomeIntent'].map((name) => ({ name, slots: [], samples: [] })),
    ...Object.entries(REQUEST_INTENTS).map(([name, request]) => ({
      name,
      slots: [],
      samples: writtenSamples(request, grammar),
    })),
    ...(Object.keys(INTENTS) as IntentName[]).map((name) => ({
      name,
      slots: slotsInModel(name, grammar).map((slot) => ({ name: slot, type: SLOT_TYPES[slot] })),
      samples: name === 'RequestIntent' ? carriers : writtenSamples(name, grammar),
    })),
  ];
  const squares = ALL_SQUARES.map((square) =>
    typeValue(formatSquare(square), [formatSquare(square), ...squareSynonyms(square, grammar)]),
  );
  const columns = Array.from(COLUMN_LETTERS, (letter, column) =>
    typeValue(letter, [letter, ...columnSynonyms(column, grammar)]),
  );
  // Amazon's schema wants a synonym for every value, so each has one whole phrase as well.
  const requests = [...groupBy(carried, ({ id }) => id)].map(([id, phrases]) =>
    typeValue(id, distinct([...phrases.map(({ value }) => value), ...phrases.slice(0, 1).map(({ phrase }) => phrase)])),
  );
  const choices = Object.entries<Readonly<Record<string, Synonyms>>>(grammar.choices).map(([name, values]) => ({
    name,
    values: Object.entries(values).map(([id, wordings]) => typeValue(id, distinct(wordings.flatMap(expand)))),
  }));
  const types = [
    { name: 'SQUARE', values: squares },
    { name: 'COLUMN', values: columns },
    { name: 'REQUEST', values: requests },
  ];
  return { intents, types: [...types, ...choices] };
}

function distinct(phrases: readonly string[]): readonly string[] {
  return [...new Set(phrases)];
}

function typeValue(id: string, [value = id, ...synonyms]: readonly string[]): TypeValue {
  return { id, name: { value, synonyms } };
}
