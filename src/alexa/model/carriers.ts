import { expand, type Synonyms } from '../../locales/grammar';
import { wordIndexOf } from '../../locales/hearing/word-index';
import { isIntentName } from '../../locales/intents';
import { REQUEST_INTENTS } from '../../locales/requests';
import { allSamples, type Owner, perGrammar, type Sample } from '../request/rehearing/samples';

/** A request's phrase as Alexa is given it: "where were we" is the sample "where {request}" and the value "were we". */
export interface Carried {
  readonly id: string;
  readonly phrase: string;
  readonly sample: string;
  readonly value: string;
}

export function intentOfRequest(owner: Owner): string | undefined {
  return Object.keys(REQUEST_INTENTS).find((intent) => REQUEST_INTENTS[intent] === owner);
}

/**
 * The phrases that RequestIntent carries. Alexa does not pass on a sample's own word, so the rest must belong to one
 * request alone, and the word may not be a negation. Any other phrase is known only to a second hearing.
 */
export const carriedPhrases = perGrammar((grammar): ReadonlyMap<Sample, Carried> => {
  const { negations, exclusions } = wordIndexOf(grammar.vocabulary).phrases;
  const owners = new Map<string, Owner | 'several'>();
  const claim = (tokens: readonly string[], owner: Owner | 'several'): void => {
    const phrase = tokens.join(' ');
    owners.set(phrase, (owners.get(phrase) ?? owner) === owner ? owner : 'several');
  };
  const ownIntents = new Set<Owner>(Object.values(REQUEST_INTENTS));
  const isCarried = ({ owner, isInModel }: Sample): boolean =>
    isInModel && !isIntentName(owner) && !ownIntents.has(owner);
  for (const { owner, tokens } of allSamples(grammar)) claim(tokens, owner);
  for (const { owner, tokens } of allSamples(grammar).filter(isCarried))
    for (const part of [tokens.slice(1), tokens.slice(0, -1)]) claim(part, owner);
  for (const values of Object.values<Readonly<Record<string, Synonyms>>>(grammar.choices))
    for (const phrase of Object.values(values).flat().flatMap(expand)) claim(grammar.words(phrase), 'several');

  const carried = new Map<Sample, Carried>();
  for (const sample of allSamples(grammar).filter(isCarried)) {
    const { owner, written } = sample;
    const words = written.split(' ');
    const [first = '', last = ''] = [words[0], words.at(-1)];
    const cut = [
      { word: first, sample: `${first} {request}`, value: words.slice(1).join(' ') },
      { word: last, sample: `{request} ${last}`, value: words.slice(0, -1).join(' ') },
    ].find(({ word, value }) => {
      const isNegation = [negations, exclusions].some((phrases) => phrases.isIn(grammar.words(word)));
      return (
        value !== '' &&
        !isNegation &&
        owners.get(grammar.words(value).join(' ')) === owner &&
        (grammar.hear(value)?.kind ?? 'nothing') === 'nothing'
      );
    });
    if (cut)
      carried.set(sample, { id: owner.replace(':', '.'), phrase: written, sample: cut.sample, value: cut.value });
  }
  return carried;
});
