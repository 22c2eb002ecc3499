import { COLUMN_LETTERS } from '../rules/notation';
import { legendRows, letterOf, wreckList } from './characters';
import { type BoardLabels, captionOf, titleOf } from './labels';
import { type Board, boardsOf, boardsShown, type Cell, type Mark, type Marking, rowsOf, type Scene } from './marks';

/** Colours are from the 256-colour palette. Every mark has its own symbol, so the boards can be read without colour. */
const STYLES: Readonly<Record<Mark, { symbol: string; foreground: number; background: number }>> = {
  water: { symbol: '~', foreground: 31, background: 24 },
  ship: { symbol: '#', foreground: 240, background: 250 },
  miss: { symbol: 'o', foreground: 231, background: 24 },
  hit: { symbol: '*', foreground: 16, background: 208 },
  wreck: { symbol: 'X', foreground: 217, background: 88 },
  clear: { symbol: '.', foreground: 67, background: 17 },
  awaited: { symbol: '?', foreground: 16, background: 220 },
  chosen: { symbol: '@', foreground: 16, background: 220 },
  better: { symbol: '+', foreground: 16, background: 114 },
};

const MARGIN = '   ';
const GAP = '    ';
/** The size of a grid in characters, before rounding to whole squares. */
const BOX = { width: 30, height: 10 };

/** Both boards side by side, with a legend, within 80 columns. The latest shots are in brackets. */
export function boardsInColour(scene: Scene, labels: BoardLabels): string {
  const boards = boardsOf(scene);
  const [left = [], right = []] = boardsShown(scene).map((which) =>
    linesOf(titleOf(scene, which, labels), boards[which], labels),
  );
  const [marks = [], ...ships] = legendRows({ ...scene, awaiting: undefined }, labels).map((row) =>
    row
      .filter(([{ mark }]) => mark !== 'water')
      .map(([marking, label]) => `${paint(marking, ` ${symbolOf(marking, labels)} `)} ${label}`),
  );
  return [
    ...Array.from({ length: Math.max(left.length, right.length) }, (_, index) =>
      `${left[index] ?? lineOf('')}${GAP}${right[index] ?? ''}`.trimEnd(),
    ),
    '',
    ...[scene.target.lesson ? marks : [...marks, `[ ] ${labels.lastShot}`], ...ships].map(
      (entries) => MARGIN + entries.join('  '),
    ),
  ].join('\n');
}

/** One board's lines, padded to the same width. */
function linesOf(title: string, board: Board, labels: BoardLabels): string[] {
  const { size } = board.rules;
  const [width, height] = [Math.floor(BOX.width / size), Math.round(BOX.height / size)];
  const inSquare = (text: string): string => text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
  const textOf = (cell: Cell): string => (cell.latest ? `[${symbolOf(cell, labels)}]` : symbolOf(cell, labels));
  const rows = rowsOf(board).flatMap((cells, row) =>
    Array.from({ length: height }, (_, line) => {
      const isMiddle = line === Math.floor((height - 1) / 2);
      const squares = cells.map((cell) => paint(cell, inSquare(isMiddle ? textOf(cell) : '')));
      return `${(isMiddle ? String(row + 1) : '').padStart(2)} ${squares.join('')}${' '.repeat(BOX.width % size)}`;
    }),
  );
  return [
    `${MARGIN}\x1b[1m${title}\x1b[0m${captionOf(board, labels).padStart(BOX.width - title.length)}`,
    lineOf(Array.from(COLUMN_LETTERS.slice(0, size), inSquare).join('')),
    ...rows,
    ...wreckList(board, labels).map((wreck) => lineOf(` ${STYLES.wreck.symbol} ${wreck}`)),
  ];
}

function lineOf(text: string): string {
  return MARGIN + text.padEnd(BOX.width);
}

function symbolOf(marking: Marking, labels: BoardLabels): string {
  return letterOf(marking, labels) ?? STYLES[marking.mark].symbol;
}

function paint({ mark }: Marking, text: string): string {
  const { foreground, background } = STYLES[mark];
  return `\x1b[38;5;${foreground};48;5;${background}m${text}\x1b[0m`;
}
