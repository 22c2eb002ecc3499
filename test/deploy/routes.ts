import { routerFor } from '../../src/alexa/model/interaction-model';
import { CATCH_ALL, FALLBACK_INTENT } from '../../src/alexa/model/types';
import { localeFor } from '../../src/locales';

const routerOf = (locale: string) => routerFor(localeFor(locale).grammar);
const exact = (utterance: string, locale = 'en-US') => routerOf(locale).route(utterance);

/** The ways in which Alexa may deliver an utterance. */
export const ROUTES = {
  exact,
  /** The slot that holds the end of the utterance loses its last word, and is empty if that was its only one. */
  trimmed(utterance: string, locale = 'en-US') {
    const intent = exact(utterance, locale);
    const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    const slots = Object.values(intent.slots ?? {}).map((slot) => {
      if (!slot.value || !letters(utterance).endsWith(letters(slot.value))) return slot;
      const rest = slot.value.replace(/ ?\S+$/, '');
      return rest ? routerOf(locale).capture(intent.name, slot.name, rest).slots![slot.name] : { name: slot.name };
    });
    return { ...intent, slots: Object.fromEntries(slots.map((slot) => [slot.name, slot])) };
  },
  bare: (utterance: string, locale = 'en-US') => ({ ...exact(utterance, locale), slots: {} }),
  'catch-all': (utterance: string, locale = 'en-US') =>
    routerOf(locale).capture(CATCH_ALL.intent, CATCH_ALL.slot, utterance),
  fallback: () => ({ name: FALLBACK_INTENT, confirmationStatus: 'NONE' }),
};
