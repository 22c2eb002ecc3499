import { chartOf } from './chart';
import type { Square } from './square';
import { otherTeam, type Side, type View } from './view';

/**
 * The game as it stood just before one shot, with that shot and the squares that were better. `number` counts the
 * shots of one side from 1. `by` is the opponent only when two people share a device.
 */
export function momentOf(view: View, by: Side, number: number, better: readonly Square[]): View | undefined {
  const shot = view.shots.filter((one) => one.by === by)[number - 1];
  if (!shot) return undefined;
  const { rules, team, solitaire } = view;
  const shots = view.shots
    .slice(0, view.shots.indexOf(shot))
    .map((one) => ({ ...one, by: one.by === by ? ('you' as const) : ('opponent' as const) }));
  const watersShotBy = (side: Side): View['own'] => ({
    chart: chartOf(
      rules,
      shots.filter((one) => one.by === side),
    ),
    ships: [],
    lastShots: [],
  });
  return {
    rules,
    solitaire,
    team: team && (by === 'you' ? team : otherTeam(team)),
    own: { ...watersShotBy('opponent'), ships: by === 'you' ? view.own.ships : [] },
    target: { ...watersShotBy('you'), lesson: { shot: shot.square, better } },
    shots,
  };
}
