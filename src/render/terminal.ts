import { COLUMN_LETTERS } from '../rules/notation';
import { legendRows, letterOf, wreckList } from './characters';
import { type BoardLabels, captionOf, titleOf } from './labels';
import { type Board, boardsOf, boardsShown, type Cell, type Mark, type Marking, rowsOf, type Scene } from './marks';

/** Colours are from the 256-colour palette. Every mark has its own symbol, so the boards survive without them. */
const STYLES: Readonly<Record<Mark, { symbol: string; ink: number; paper: number }>> = {
  water: { symbol: '~', ink: 31, paper: 24 },
  ship: { symbol: '#', ink: 240, paper: 250 },
  miss: { symbol: 'o', ink: 231, paper: 24 },
  hit: { symbol: '*', ink: 16, paper: 208 },
  wreck: { symbol: 'X', ink: 217, paper: 88 },
  clear: { symbol: '.', ink: 67, paper: 17 },
  awaited: { symbol: '?', ink: 16, paper: 220 },
  chosen: { symbol: '@', ink: 16, paper: 220 },
  better: { symbol: '+', ink: 16, paper: 114 },
};

const MARGIN = '   ';
const GAP = '    ';
/** In characters. A grid of any size comes as near to this as whole squares can. */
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

/** All of one width. */
function linesOf(title: string, board: Board, labels: BoardLabels): string[] {
  const { size } = board.rules;
  const [width, height] = [Math.floor(BOX.width / size), Math.round(BOX.height / size)];
  const inSquare = (text: string): string => text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
  const faceOf = (cell: Cell): string => (cell.latest ? `[${symbolOf(cell, labels)}]` : symbolOf(cell, labels));
  const rows = rowsOf(board).flatMap((cells, row) =>
    Array.from({ length: height }, (_, line) => {
      const isMiddle = line === Math.floor((height - 1) / 2);
      const squares = cells.map((cell) => paint(cell, inSquare(isMiddle ? faceOf(cell) : '')));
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
  const { ink, paper } = STYLES[mark];
  return `\x1b[38;5;${ink};48;5;${paper}m${text}\x1b[0m`;
}
