import type { Briefing, Debriefing } from '../../game/tables/description';
import type { GameEvent } from '../../game/tables/table';
import type { MissionId } from '../../game/voyage/progress';
import type { Bare } from '../../hearing/command';
import type { Result } from '../../rules/fleet';
import type { Square } from '../../rules/square';

export type VoyageStatement =
  | Bare<'mission-damaged' | 'mission-has-no-fleet' | 'mission-has-no-target' | 'hint-forfeits-medal'>
  | Bare<'no-such-mission' | 'how-to-pick-mission' | 'help-with-mission'>
  | Bare<'mission-has-no-review' | 'mission-has-no-guidance'>
  | Briefing
  | Debriefing
  | { readonly kind: 'mission-score'; readonly shots: number; readonly afloat: number }
  /** The square is part of the starting position. */
  | { readonly kind: 'given-square'; readonly square: Square; readonly result: Result }
  | (GameEvent & { readonly kind: 'medals-promotion' })
  /** Without `next`, every medal has been earned. */
  | { readonly kind: 'voyage-progress'; readonly medals: number; readonly next?: MissionId };
