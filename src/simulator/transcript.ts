import { stripVTControlCharacters } from 'node:util';
import type { Response } from 'ask-sdk-model';
import type { CurrentView } from '../alexa/current-view';
import type { BoardLabels } from '../render/labels';
import { boardsInColour } from '../render/terminal';
import { formatSquare } from '../rules/notation';
import type { Exchange } from './device';
import { spokenText } from './spoken';

/** What to print for an exchange, given the player's game as it then stands. */
export type Transcript = (exchange: Exchange, view: CurrentView | undefined) => string;

export const jsonTranscript: Transcript = (exchange, view) =>
  JSON.stringify({
    ...exchange,
    rules: view?.rules.name ?? null,
    awaiting: view?.awaiting === undefined ? null : formatSquare(view.awaiting),
    shots: (view?.shots ?? []).map(({ by, square, result, ship }) => ({
      by,
      square: formatSquare(square),
      result,
      ship,
    })),
  });

/** For a pipe or a file: both sides of the conversation, and the cards. */
export const plainTranscript: Transcript = ({ said, response }) =>
  [
    ...(said === null ? [] : [`> ${said}`]),
    `Alexa: ${spokenText(response)}`,
    ...cardLines(response.response),
    ...closingLines(response.response),
  ].join('\n');

/** For a person at a terminal: the boards whenever they change, or in place of a card's grids, then Alexa's words. */
export function liveTranscript(labels: BoardLabels, { colour, width }: Display): Transcript {
  let shown: string | undefined;
  return ({ response }, view) => {
    const boards = view && boardsInColour(view.reviewed ?? view, labels);
    const redrawn = boards !== undefined && (boards !== shown || response.response.card !== undefined);
    shown = boards;
    const text = [
      ...(redrawn ? ['', boards] : cardLines(response.response)),
      '',
      wrapped(`Alexa: ${spokenText(response)}`, width()).replace('Alexa:', '\x1b[1;36m$&\x1b[0m'),
      ...closingLines(response.response),
    ].join('\n');
    return colour ? text : stripVTControlCharacters(text);
  };
}

interface Display {
  readonly colour: boolean;
  readonly width: () => number;
}

function wrapped(text: string, width: number): string {
  return text.replace(new RegExp(`(.{1,${Math.max(width - 1, 20)}})(?: |$)`, 'g'), '$1\n').trimEnd();
}

function cardLines({ card }: Response): readonly string[] {
  if (card?.type !== 'Simple' && card?.type !== 'Standard') return [];
  const body = card.type === 'Simple' ? card.content : card.text;
  return [`Card: ${card.title ?? ''}`, ...(body?.split('\n') ?? []).map((line) => `  ${line}`)];
}

function closingLines({ shouldEndSession }: Response): readonly string[] {
  return shouldEndSession ? ['(The skill has closed. Type "open" to go on, or press Ctrl-D to leave.)'] : [];
}
