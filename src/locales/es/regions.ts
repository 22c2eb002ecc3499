import { capital } from '../phrases';

/**
 * Words that differ by region are written `{in Spain|in America}`, in any sentence or question. Spain tells
 * what has just happened in the perfect tense, and Mexico and the United States in the preterite: `{He fallado|Fallé}`.
 */
const TWO_FORMS = /\{([^{|}]*)\|([^{|}]*)\}/g;

export function inRegion(text: string, tag: string | undefined): string {
  return text.replace(TWO_FORMS, tag === 'es' || tag === 'es-ES' ? '$1' : '$2');
}

/** For words that open a sentence, and may have two forms. */
export function capitalInBoth(text: string): string {
  return text.replace(/(?<=^\{?|^\{[^|]*\|)\p{L}/gu, capital);
}
