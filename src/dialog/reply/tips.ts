import { gamesPlayed, type Player } from '../../game/player';
import type { Table } from '../../game/tables/table';
import { shotsOf } from '../../rules/view';
import type { Statement, Tip } from './statement';

/** By games finished, then by the player's shots in this one. After three games there are none. */
const TIPS: readonly Readonly<Partial<Record<number, Tip>>>[] = [
  { 3: 'status', 7: 'think', 12: 'undo', 20: 'hint' },
  { 3: 'brief', 7: 'aim', 12: 'place', 16: 'review' },
  { 3: 'friend' },
];

export function tipFor(player: Player, { view, refusals, stage }: Table): readonly Statement[] {
  const { tips, brief, byEar } = player.settings;
  const tip = TIPS[gamesPlayed(player)]?.[shotsOf(view, 'you').length];
  return tip && !refusals.hint && stage === 'aiming' && tips && !brief && !(byEar && tip === 'status')
    ? [{ kind: 'tip', tip }]
    : [];
}
