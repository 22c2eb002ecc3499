import type { interfaces } from 'ask-sdk-model';
import {
  CELL,
  type Figure,
  LATEST_FIGURE,
  LEGEND,
  MARK_FIGURES,
  type Place,
  placeOf,
  shipFigure,
  shipsInTally,
  shipsOnGrid,
} from '../../render/artwork';
import { type BoardLabels, captionOf } from '../../render/labels';
import { type Board, boardsOf, MARKS, rowsOf } from '../../render/marks';
import { newBattle } from '../../rules/battle';
import { RESULTS } from '../../rules/fleet';
import { COLUMN_LETTERS } from '../../rules/notation';
import { CLASSIC } from '../../rules/rule-sets';
import { type View, viewOf } from '../../rules/view';
import { SCREEN_DOCUMENT } from './apl/document';
import { type Box, fitTalk, PLANS } from './apl/plans';

/** What a device with a screen shows beside a reply. */
export interface Screen {
  /** Absent before the first game. */
  readonly view?: View;
  readonly title: string;
  readonly score: string;
  /** The reply's statements, as plain text. */
  readonly message: string;
  /** The reply's question. */
  readonly prompt: string;
  /** A tap sends `['fire', 'B4', revision]` or `['answer', 'miss', revision]`. */
  readonly taps: 'fire' | 'answer' | 'none';
  /** Names the state of the game that was drawn, so that the skill can tell a stale tap. */
  readonly revision: string;
}

/** What the APL document is bound to. The browser page draws from it too. */
export interface ScreenData extends Pick<Screen, 'title' | 'score' | 'message' | 'prompt' | 'revision'> {
  readonly buttons: readonly (readonly [result: string, label: string])[];
  readonly main: BoardData;
  readonly side: BoardData;
  readonly letters: readonly string[];
  readonly marks: readonly string[];
  readonly legend: readonly number[];
  readonly art: readonly (readonly (readonly [path: string, fill?: string, stroke?: string, weight?: number])[])[];
  readonly plans: object;
}

export interface BoardData {
  readonly title: string;
  readonly caption: string;
  readonly live: boolean;
  readonly rows: readonly (readonly number[])[];
  readonly pieces: readonly (readonly [art: number, ...Box])[];
}

const SHIP_LENGTHS = [4, 3, 2, 1];

/** The first figures are the marks', so a square names both its mark and its figure by one small number. */
const ART: readonly Figure[] = [
  ...MARKS.map((mark) => MARK_FIGURES[mark]),
  LATEST_FIGURE,
  ...SHIP_LENGTHS.flatMap((size) => [shipFigure(size, false), shipFigure(size, true)]),
];
const LATEST_ART = ART.indexOf(LATEST_FIGURE);

export function screenDirective(
  screen: Screen,
  labels: BoardLabels,
): interfaces.alexa.presentation.apl.RenderDocumentDirective {
  const { view = viewOf(newBattle(CLASSIC, 'hit-again', 0), [[], []], 0), taps, message, prompt } = screen;
  const beforeBattle = screen.view?.shots.length === 0 && taps === 'none';
  const boards = boardsOf(view);
  // An empty board is either yet to be filled or kept on paper, and no one count fits both.
  const uncounted = beforeBattle && view.own.ships.length === 0;
  const boardData = (which: 'own' | 'target'): BoardData => ({
    title: labels.titles[which],
    caption: which === 'own' && uncounted ? '' : captionOf(boards[which], labels),
    live: which === 'target' && taps === 'fire',
    rows: rowsOf(boards[which]).map((cells) => cells.map(({ mark }) => MARKS.indexOf(mark))),
    pieces: piecesOf(boards[which]),
  });
  const [main, side] = beforeBattle ? (['own', 'target'] as const) : (['target', 'own'] as const);
  const buttons = taps === 'answer' ? RESULTS.map((result) => [result, labels.answers[result]] as const) : [];
  const data: ScreenData = {
    title: asText(view.winner ? labels.outcomes[view.winner] : screen.title),
    // A number stays on the line of the name before it.
    score: asText(screen.score.replace(/ (?=\d)/g, '\u00a0')),
    message: asText(message),
    prompt: asText(prompt),
    revision: screen.revision,
    buttons,
    main: boardData(main),
    side: boardData(side),
    letters: Array.from(COLUMN_LETTERS),
    marks: MARKS.map((mark) => labels.marks[mark]),
    legend: LEGEND.map((mark) => MARKS.indexOf(mark)),
    art: ART.map((figure) => figure.map(({ path, fill, stroke, weight }) => [path, fill, stroke, weight])),
    plans: Object.fromEntries(
      Object.entries(PLANS).map(([name, plan]) => [
        name,
        { ...plan, fit: fitTalk(plan, message, prompt, buttons.length > 0) },
      ]),
    ),
  };
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'boards',
    document: SCREEN_DOCUMENT,
    datasources: { screen: data },
  };
}

function piecesOf(board: Board): BoardData['pieces'] {
  const ships = [...shipsOnGrid(board), ...shipsInTally(board)];
  return [
    ...ships.map((ship) => [shipArt(ship.size, ship.sunk), ...boxOf(ship, ship.size)] as const),
    ...board.cells
      .filter(({ latest }) => latest)
      .map(({ square }) => [LATEST_ART, ...boxOf(placeOf(square), 1)] as const),
  ];
}

function boxOf({ x, y, scale, turned }: Place, squares: number): Box {
  const [width, height] = [(turned ? 1 : squares) * CELL * scale, (turned ? squares : 1) * CELL * scale];
  return [Math.round(x - width / 2), Math.round(y - height / 2), Math.round(width), Math.round(height)];
}

function shipArt(size: number, sunk: boolean): number {
  return LATEST_ART + 1 + 2 * SHIP_LENGTHS.indexOf(size) + Number(sunk);
}

/** APL reads markup in a text, `${…}` as an expression and `@name` as a resource. */
function asText(words: string): string {
  return words.replace(/[&<>{@]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
