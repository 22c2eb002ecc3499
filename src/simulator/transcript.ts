import { stripVTControlCharacters } from 'node:util';
import type { Response } from 'ask-sdk-model';
import type { CurrentView } from '../alexa/current-view';
import { sessionOf } from '../alexa/session';
import { lastSaid } from '../dialog/state/session';
import type { TerminalWords } from '../locales/locale';
import { textsFor } from '../locales/texts';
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
export const plainTranscript: Transcript = ({ said, request, response }) =>
  [
    ...(said === null ? [] : [`> ${said}`]),
    `Alexa: ${spokenText(response)}`,
    ...cardLines(response.response, wordsFor(request)),
    ...closingLines(response.response, wordsFor(request)),
  ].join('\n');

/** For a person at a terminal: the boards whenever they change, or in place of a card's grids, then Alexa's words. */
export function liveTranscript(labels: BoardLabels, { colour, width }: Display): Transcript {
  let shown: string | undefined;
  return ({ request, response }, view) => {
    const boards = view && boardsInColour(view.reviewed ?? view, labels);
    const isShared = lastSaid(sessionOf(response.sessionAttributes), 'result-shared') !== undefined;
    const redrawn = boards !== undefined && !isShared && (boards !== shown || response.response.card !== undefined);
    shown = boards;
    const text = [
      ...(redrawn ? ['', boards] : cardLines(response.response, wordsFor(request))),
      '',
      wrapped(`Alexa: ${spokenText(response)}`, width()).replace('Alexa:', '\x1b[1;36m$&\x1b[0m'),
      ...closingLines(response.response, wordsFor(request)),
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

function wordsFor({ request }: Exchange['request']): TerminalWords {
  return textsFor(request.locale).terminal;
}

function cardLines({ card }: Response, words: TerminalWords): readonly string[] {
  if (card?.type !== 'Simple' && card?.type !== 'Standard') return [];
  const body = card.type === 'Simple' ? card.content : card.text;
  return [`${words.card}: ${card.title ?? ''}`, ...(body?.split('\n') ?? []).map((line) => `  ${line}`)];
}

function closingLines({ shouldEndSession }: Response, { closed }: TerminalWords): readonly string[] {
  return shouldEndSession ? [`(${closed})`] : [];
}
