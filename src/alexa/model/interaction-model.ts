import { expand, type Grammar, type Synonyms } from '../../locales/grammar';
import { type CustomType, type IntentName, INTENTS, type NUMBER_TYPE, SLOT_TYPES } from '../../locales/intents';
import { COLUMN_LETTERS, formatSquare } from '../../rules/notation';
import { ALL_SQUARES, columnOf, rowOf } from '../../rules/square';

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

export function languageModelOf(grammar: Grammar): LanguageModel {
  const intents = (Object.keys(INTENTS) as IntentName[]).map((name) => ({
    name,
    slots: INTENTS[name].map((slot) => ({ name: slot, type: SLOT_TYPES[slot] })),
    samples: phrasesOf(grammar.samples[name]),
  }));
  const squares = ALL_SQUARES.map((square) => {
    const written = formatSquare(square);
    return typeValue(written, [written, ...grammar.squareSynonyms(columnOf(square), rowOf(square))]);
  });
  const columns = Array.from(COLUMN_LETTERS, (letter, column) =>
    typeValue(letter, [letter, ...grammar.columnSynonyms(column)]),
  );
  const choices = Object.entries<Readonly<Record<string, Synonyms>>>(grammar.choices).map(([name, values]) => ({
    name,
    values: Object.entries(values).map(([id, wordings]) => typeValue(id, phrasesOf(wordings))),
  }));
  return { intents, types: [{ name: 'SQUARE', values: squares }, { name: 'COLUMN', values: columns }, ...choices] };
}

function phrasesOf(patterns: readonly string[]): readonly string[] {
  return [...new Set(patterns.flatMap(expand))];
}

function typeValue(id: string, [value = id, ...synonyms]: readonly string[]): TypeValue {
  return { id, name: { value, synonyms } };
}
