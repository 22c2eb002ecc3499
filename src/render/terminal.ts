import { COLUMN_LETTERS } from '../rules/notation';
import { type BoardLabels, captionOf } from './labels';
import { type Board, boardsOf, type Cell, legendOf, type Mark, rowsOf, type Scene } from './marks';

/** Colours are from the 256-colour palette. Every mark has its own symbol, so the boards survive without them. */
const STYLES: Readonly<Record<Mark, { symbol: string; ink: number; paper: number }>> = {
  water: { symbol: '~', ink: 31, paper: 24 },
  ship: { symbol: '#', ink: 240, paper: 250 },
  miss: { symbol: 'o', ink: 231, paper: 24 },
  hit: { symbol: '*', ink: 16, paper: 208 },
  wreck: { symbol: 'X', ink: 217, paper: 88 },
  clear: { symbol: '.', ink: 67, paper: 17 },
  awaited: { symbol: '?', ink: 16, paper: 220 },
};

const MARGIN = '   ';
const BOARD_WIDTH = MARGIN.length + 3 * COLUMN_LETTERS.length;

/** Both boards side by side, with a legend, within 80 columns. The latest shots are in brackets. */
export function boardsInColour(scene: Scene, labels: BoardLabels): string {
  const { own, target } = boardsOf(scene);
  const left = linesOf(labels.titles.own, own, labels);
  const right = linesOf(labels.titles.target, target, labels);
  const legend = legendOf(scene)
    .filter((mark) => mark !== 'water' && mark !== 'awaited')
    .map((mark) => `${paint({ mark, latest: false })} ${labels.marks[mark]}`);
  return [
    ...left.map((line, index) => `${line}    ${right[index] ?? ''}`.trimEnd()),
    '',
    MARGIN + [...legend, `[ ] ${labels.lastShot}`].join('  '),
  ].join('\n');
}

function linesOf(title: string, board: Board, labels: BoardLabels): string[] {
  const caption = captionOf(board, labels);
  return [
    `${MARGIN}\x1b[1m${title}\x1b[0m${caption.padStart(BOARD_WIDTH - MARGIN.length - title.length)}`,
    MARGIN + COLUMN_LETTERS.replace(/./g, ' $& '),
    ...rowsOf(board).map((cells, row) => `${String(row + 1).padStart(2)} ${cells.map(paint).join('')}`),
  ];
}

function paint({ mark, latest }: Omit<Cell, 'square'>): string {
  const { symbol, ink, paper } = STYLES[mark];
  return `\x1b[38;5;${ink};48;5;${paper}m${latest ? `[${symbol}]` : ` ${symbol} `}\x1b[0m`;
}
