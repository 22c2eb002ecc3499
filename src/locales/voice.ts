import type { Question } from '../dialog/reply/question';
import type { Card, Shown } from '../dialog/reply/reply';
import type { Statement } from '../dialog/reply/statement';
import type { Opponent } from '../game/news';
import type { Settings } from '../game/settings';
import type { Random } from '../rules/random';
import type { Rules } from '../rules/rule-sets';
import type { View } from '../rules/view';

/** What a sentence may depend on besides its statement. */
export interface Manner extends Pick<Settings, 'brief' | 'spelling'> {
  /** Of the game in hand, or else of the next one. */
  readonly rules: Rules;
  readonly shown?: Shown;
  /** Varies the phrasing. */
  readonly random: Random;
}

/** One wording for each kind, so that a missing one is a compile error. */
export type Wordings<Union extends { readonly kind: string }, Worded = string> = {
  readonly [K in Union['kind']]: (meaning: Union & { readonly kind: K }, manner: Manner) => Worded;
};

export interface Asking {
  readonly prompt: string;
  /** Said after a silence, so it has to make sense alone. */
  readonly reprompt: string;
}

/** All that the skill says in one language. Statements and questions are whole sentences in SSML. */
export interface Voice {
  readonly statements: Wordings<Statement>;
  readonly questions: Wordings<Question, Asking>;
  /** Breaks up a long silence when sounds are off. */
  readonly stillHere: string;
  readonly cardTitle: (card: Card, view: View | undefined) => string;
  readonly invitationText: (code: string) => string;
  readonly scoreLine: (view: View, opponent: Opponent) => string;
}

export function worded<Union extends { readonly kind: string }, Worded>(
  wordings: Wordings<Union, Worded>,
  meaning: Union,
  manner: Manner,
): Worded {
  return wordings[meaning.kind as Union['kind']](meaning, manner);
}
