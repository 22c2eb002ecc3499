import type { Result } from '../rules/fleet';
import type { ShipKind } from '../rules/ship';
import { otherTeam, type Side, type Team } from '../rules/view';
import type { Board, BoardName, Mark, Marking, Scene } from './marks';

/** A different capital for each kind, and neither O nor X, which are marks in text. */
export type Initials = Readonly<Record<ShipKind, string>>;

/** Every word that a drawing shows. */
export interface BoardLabels {
  /** The tag by which a picture's address asks for these labels. */
  readonly language: string;
  readonly titles: { readonly own: string; readonly target: string };
  /** In place of the titles and the outcomes, where two people share a device. */
  readonly teams: Readonly<Record<Team, { readonly fleet: string; readonly wins: string }>>;
  /** For legends and screen readers. */
  readonly marks: Readonly<Record<Mark, string>>;
  readonly ships: Readonly<Record<ShipKind, string>>;
  readonly initials: Initials;
  readonly lastShot: string;
  readonly afloat: (ships: number) => string;
  readonly placed: (ships: number) => string;
  /** The buttons with which a paper player answers a shot. */
  readonly answers: Readonly<Record<Result, string>>;
  /** Headlines, by who won. */
  readonly outcomes: Readonly<Record<Side, string>>;
}

export function titleOf({ team }: Scene, which: BoardName, labels: BoardLabels): string {
  return team ? labels.teams[which === 'own' ? team : otherTeam(team)].fleet : labels.titles[which];
}

/** Who won, once someone has. */
export function headlineOf({ team, winner }: Scene, labels: BoardLabels): string | undefined {
  return winner && (team ? labels.teams[winner === 'you' ? team : otherTeam(team)].wins : labels.outcomes[winner]);
}

/** The count of ships beside a board's title. */
export function captionOf({ afloat, placed }: Board, labels: BoardLabels): string {
  return placed === undefined ? labels.afloat(afloat.length) : labels.placed(placed);
}

/** The words beside a mark in a legend. */
export function legendLabel({ mark, ship }: Marking, labels: BoardLabels): string {
  return ship ? labels.ships[ship] : labels.marks[mark];
}
