// An interaction model, in Amazon's format.

export const NUMBER_TYPE = 'AMAZON.NUMBER';
export const FALLBACK_INTENT = 'AMAZON.FallbackIntent';

/** Where words go that no sample spells. Its one sample is its one slot. */
export const CATCH_ALL = { intent: 'OtherWordsIntent', slot: 'words', type: 'SENTENCE' } as const;

export interface TypeValue {
  readonly id: string;
  readonly name: { readonly value: string; readonly synonyms: readonly string[] };
}

export interface ModelIntent {
  readonly name: string;
  readonly slots: readonly { readonly name: string; readonly type: string }[];
  readonly samples: readonly string[];
}

export interface LanguageModel {
  readonly intents: readonly ModelIntent[];
  readonly types: readonly { readonly name: string; readonly values: readonly TypeValue[] }[];
}
