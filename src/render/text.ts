import { COLUMN_LETTERS } from '../rules/notation';
import { legendRows, letterOf, wreckList } from './characters';
import { type BoardLabels, captionOf, titleOf } from './labels';
import { type Board, boardsOf, boardsShown, type Mark, type Marking, rowsOf, type Scene } from './marks';

/** No sentence punctuation: fonts kern it even at full width. */
const SYMBOLS: Readonly<Record<Mark, string>> = {
  water: '~',
  ship: '#',
  miss: 'o',
  hit: '*',
  wreck: 'X',
  clear: '-',
  awaited: '@',
  chosen: '@',
  better: '+',
};

const FULLWIDTH_OFFSET = 0xfee0;

/**
 * Both grids, one above the other, and a legend. A card is shown in a proportional font with its spaces and blank
 * lines collapsed, so the grids use only fullwidth characters, which all have one width, and no padding.
 */
export function boardsText(scene: Scene, labels: BoardLabels): string {
  const boards = boardsOf(scene);
  const symbolOf = (marking: Marking): string => letterOf(marking, labels) ?? SYMBOLS[marking.mark];
  const grid = (title: string, board: Board): string[] => {
    const wrecks = wreckList(board, labels);
    return [
      `${title} (${captionOf(board, labels)})`,
      fullwidth(`__${COLUMN_LETTERS.slice(0, board.rules.size)}`),
      ...rowsOf(board).map((cells, row) => fullwidth(String(row + 1).padStart(2, '0') + cells.map(symbolOf).join(''))),
      ...(wrecks.length > 0 ? [`${fullwidth(SYMBOLS.wreck)} ${wrecks.join(', ')}`] : []),
    ];
  };
  const legend = legendRows(scene, labels).map((row) =>
    row.map(([marking, label]) => `${fullwidth(symbolOf(marking))} ${label}`).join(', '),
  );
  const grids = boardsShown(scene).map((which) => grid(titleOf(scene, which, labels), boards[which]));
  return [...grids.reverse().flat(), ...legend].join('\n');
}

function fullwidth(ascii: string): string {
  return ascii.replace(/./g, (character) => String.fromCharCode(character.charCodeAt(0) + FULLWIDTH_OFFSET));
}
