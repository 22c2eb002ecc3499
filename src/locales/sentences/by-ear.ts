import type { EarStatement } from '../../dialog/reply/statement';
import { middleOf, type Quarter, type Span, spansOf } from '../../rules/regions';
import type { ShipKind } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { countByKind, type Party, partyOf, type Sentences, type ShipCount, type Splits } from './parts';

/** How some ships of one kind stand. `afloat` is all that is known of a hidden ship whose hits do not name it. */
export interface ShipState {
  readonly state: 'sunk' | 'afloat' | 'untouched' | 'hit';
  readonly hits: readonly Square[];
  readonly count: number;
}

type Part =
  | {
      readonly kind: 'wound';
      readonly ship?: ShipKind;
      readonly hits: readonly Span[];
      readonly leads: readonly Square[];
    }
  | { readonly kind: 'few-afloat'; readonly ships: readonly ShipCount[] }
  | { readonly kind: 'many-afloat'; readonly count: number; readonly biggest: ShipKind }
  | { readonly kind: 'most-open'; readonly quarter: Quarter }
  | { readonly kind: 'single-squares'; readonly square: Square }
  | { readonly kind: 'largest-gap'; readonly from: Square; readonly to: Square; readonly middle: Square }
  | ({ readonly kind: 'all-alike'; readonly owner: Party; readonly ship: ShipKind } & ShipState)
  | { readonly kind: 'damage'; readonly owner: Party; readonly ship: ShipKind; readonly states: readonly ShipState[] };

type Split = 'wound' | 'outlook' | 'largest-gap' | 'damage';
export type EarSentence = Sentences<EarStatement, Split, Part>;

const [MOST_KINDS_NAMED, MOST_SHIPS_NAMED] = [2, 4];

export const EAR_SPLITS: Splits<EarStatement, Split, Part> = {
  wound: (wound) => [{ ...wound, hits: spansOf(wound.hits) }],
  outlook: ({ afloat, quarter }, { rules }) => {
    const ships = countByKind(afloat, rules);
    return [
      ships[0] && (ships.length > MOST_KINDS_NAMED || afloat.length > MOST_SHIPS_NAMED)
        ? { kind: 'many-afloat', count: afloat.length, biggest: ships[0].kind }
        : { kind: 'few-afloat', ships },
      { kind: 'most-open', quarter },
    ];
  },
  'largest-gap': ({ kind, span: [from, to] }) =>
    from === to ? [{ kind: 'single-squares', square: from }] : [{ kind, from, to, middle: middleOf([from, to]) }],
  damage: ({ kind, whose, ship, states: each }, context) => {
    const states = [...new Map(each.map((state) => [String(state), state])).values()].map((state): ShipState => ({
      ...(typeof state === 'string'
        ? { state, hits: [] }
        : { state: state.length > 0 ? 'hit' : 'untouched', hits: state }),
      count: each.filter((other) => String(other) === String(state)).length,
    }));
    const [first, second] = states;
    const owner = partyOf(whose, context);
    return [first && !second ? { kind: 'all-alike', owner, ship, ...first } : { kind, owner, ship, states }];
  },
};
