import type { Response } from 'ask-sdk-model';
import type { Box } from '../../alexa/response/apl/plans';
import type { BoardData, Button, ScreenData } from '../../alexa/response/screen';
import { sessionOf } from '../../alexa/session';
import type { Session } from '../../dialog/state/session';
import { localeFor } from '../../locales';
import { LATEST_FIGURE } from '../../render/artwork';
import { CELL, type Figure, type Place } from '../../render/figure';
import type { BoardLabels } from '../../render/labels';
import type { Mark } from '../../render/marks';
import { formatSquare } from '../../rules/notation';
import type { Exchange } from '../device';
import { plainText, spokenText } from '../spoken';
import { suggestionsFor } from './suggestions';

/** All that the page shows of one response. */
export interface PageDisplay {
  readonly user: string;
  readonly speech: string;
  readonly sessionOpen: boolean;
  readonly suggestions: readonly string[];
  /** Set while another person is awaited. It differs as soon as there is something to tell. */
  readonly waitingAt?: string;
  /** Absent when the game could not be read. */
  readonly screen?: ScreenDisplay;
  readonly card?: CardDisplay;
}

export interface ScreenDisplay {
  /** Who won, or else empty. */
  readonly outcome: string;
  readonly score: string;
  readonly revision: string;
  readonly buttons: readonly Button[];
  readonly legend: readonly (readonly [Figure, label: string])[];
  /** One end of the ship being placed, once the player has named it. */
  readonly shipFrom?: string;
  readonly own: BoardDisplay;
  readonly target: BoardDisplay;
}

export interface BoardDisplay {
  readonly title: string;
  readonly caption: string;
  /** The board that matters most just now. */
  readonly main: boolean;
  /** Its squares may be tapped. */
  readonly live: boolean;
  readonly rows: readonly (readonly SquareDisplay[])[];
  readonly pieces: readonly (readonly [Figure, Place])[];
}

export interface SquareDisplay {
  readonly mark: Mark;
  readonly label: string;
  readonly figure: Figure;
}

export interface CardDisplay {
  readonly title: string;
  readonly text: string;
  readonly picture?: string;
}

/** It reads the response and never the store, so the boards are always the ones that their revision names. */
export function displayOf({ request, response }: Exchange): PageDisplay {
  const session = sessionOf(response.sessionAttributes);
  const data = screenDataOf(response.response);
  return {
    user: request.context.System.user.userId,
    speech: spokenText(response),
    sessionOpen: !response.response.shouldEndSession,
    suggestions: suggestionsFor(session),
    waitingAt: session.asked?.kind === 'check' ? `${session.asked.awaiting} ${data?.revision ?? ''}` : undefined,
    screen: data && screenOf(data, session, localeFor(request.request.locale).labels),
    card: cardOf(response.response),
  };
}

function screenDataOf({ directives = [] }: Response): ScreenData | undefined {
  const rendered = directives.find((directive) => directive.type === 'Alexa.Presentation.APL.RenderDocument');
  return rendered?.datasources?.screen as ScreenData | undefined;
}

function screenOf(data: ScreenData, { asked }: Session, labels: BoardLabels): ScreenDisplay {
  const figures = data.art.map((shapes) =>
    shapes.map(([path, fill, stroke, weight]) => ({ path, fill, stroke, weight })),
  );
  const faces = data.faces.map(([art, label, mark]) => ({ mark, label, figure: figures[art] ?? [] }));
  const boardOf = (board: BoardData, live: boolean): BoardDisplay => ({
    title: board.title,
    caption: board.caption,
    main: board === data.main,
    live,
    rows: board.rows.map((row) => row.flatMap((face) => faces[face] ?? [])),
    pieces: board.pieces.map(([art, ...box]) => [figures[art] ?? [], placeIn(box)]),
  });
  const [own, target] = data.left ? [data.main, data.side ?? data.main] : [data.side ?? data.main, data.main];
  const title = plainText(data.title);
  return {
    outcome: Object.values(labels.outcomes).includes(title) ? title : '',
    score: plainText(data.score),
    revision: data.revision,
    buttons: data.buttons,
    legend: [
      ...data.legend.map(([art, label]) => [figures[art] ?? [], label] as const),
      [LATEST_FIGURE, labels.lastShot],
    ],
    shipFrom: asked?.kind === 'heading' ? formatSquare(asked.square) : undefined,
    // While a fleet is being placed, the skill takes a square for an end of the next ship.
    own: boardOf(own, asked?.kind === 'ship' || asked?.kind === 'heading'),
    target: boardOf(target, target.live),
  };
}

/** A figure lies along the longer side of its box. */
function placeIn([left, top, width, height]: Box): Place {
  return { x: left + width / 2, y: top + height / 2, scale: Math.min(width, height) / CELL, turned: height > width };
}

function cardOf({ card }: Response): CardDisplay | undefined {
  if (card?.type === 'Simple') return { title: card.title ?? '', text: card.content ?? '' };
  if (card?.type !== 'Standard') return undefined;
  return { title: card.title ?? '', text: card.text ?? '', picture: card.image?.largeImageUrl };
}
