import type { VoyageStatement } from '../../dialog/reply/voyage';
import type { Slip } from '../../game/voyage/medal';
import type { MissionId } from '../../game/voyage/progress';
import type { Span } from '../../rules/regions';
import type { ShipKind } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { countByKind, type Sentences, type ShipCount, type Splits } from './parts';

/** One mission in one language. */
export interface MissionWords {
  /** Plain text of at most 24 characters, to fit the sea chart. */
  readonly title: string;
  /** What earns the medal. */
  readonly idea: string;
  /** Goes on from "Shot three, B4," or, in a mission about placing, from "Your cruiser at B4 to B6". */
  readonly slip: string;
}

type Part =
  | { readonly kind: 'mission-idea'; readonly mission: MissionId }
  | { readonly kind: 'mission-waters'; readonly afloat: readonly ShipCount[]; readonly waters: readonly Span[] }
  | { readonly kind: 'mission-wreck'; readonly wreck: Span }
  | { readonly kind: 'mission-hits'; readonly squares: readonly Square[]; readonly ship?: ShipKind }
  | (Slip & { readonly mission: MissionId });

type Split = 'mission-briefing' | 'mission-slip';
export type VoyageSentence = Sentences<VoyageStatement, Split, Part>;

export const VOYAGE_SPLITS: Splits<VoyageStatement, Split, Part> = {
  'mission-briefing': ({ mission, position }, { rules }) => {
    if (!position) return [{ kind: 'mission-idea', mission }];
    const { waters, afloat, wrecks, hits } = position;
    return [
      { kind: 'mission-idea', mission },
      { kind: 'mission-waters', afloat: countByKind(afloat, rules), waters },
      ...wrecks.map((wreck) => ({ kind: 'mission-wreck', wreck }) as const),
      ...hits.map((hit) => ({ kind: 'mission-hits', ...hit }) as const),
    ];
  },
  'mission-slip': ({ mission, slip }) => [{ ...slip, mission }],
};
