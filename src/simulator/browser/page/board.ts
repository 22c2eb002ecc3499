import { englishLabels } from '../../../locales/en/labels';
import { MARK_FIGURES } from '../../../render/artwork';
import { formatSquare } from '../../../rules/notation';
import { ALL_SQUARES, columnOf, MAX_SIZE, type Square, step } from '../../../rules/square';
import { element, svg } from '../../../web/dom';
import { figureAt, iconOf, seaOf } from '../../../web/drawing';
import type { BoardDisplay } from '../display';

const MOVES: Readonly<Record<string, (from: Square) => Square | undefined>> = {
  ArrowUp: (from) => step(from, 'up', 1),
  ArrowDown: (from) => step(from, 'down', 1),
  ArrowLeft: (from) => step(from, 'left', 1),
  ArrowRight: (from) => step(from, 'right', 1),
  Home: (from) => step(from, 'left', columnOf(from)),
  End: (from) => step(from, 'right', MAX_SIZE - 1 - columnOf(from)),
};

/** One board. Its squares are made once and redrawn in place, so the keyboard keeps its position. */
export class BoardGrid {
  live = false;
  private readonly title = element('h2', {});
  private readonly caption = element('span', {});
  private readonly pieces = svg('g', {});
  private readonly cells = ALL_SQUARES.map((square) => this.cellAt(square));
  private readonly grid = element('div', { role: 'grid' });
  /** The board's one stop for the Tab key. */
  private cursor = this.cells[0];

  constructor(
    private readonly section: HTMLElement,
    private readonly onTap: (square: string) => void,
  ) {
    this.grid.setAttribute('aria-describedby', 'keys');
    for (let row = 0; row < MAX_SIZE; row++) {
      this.grid.append(element('div', { role: 'row' }, ...this.cells.slice(row * MAX_SIZE, (row + 1) * MAX_SIZE)));
    }
  }

  show({ title, caption, main, live, marks, pieces }: BoardDisplay): void {
    if (!this.grid.isConnected) {
      this.section.append(
        element('div', { className: 'caption' }, this.title, this.caption),
        element('div', { className: 'sea' }, seaOf(this.pieces), this.grid),
      );
    }
    this.live = live;
    this.section.classList.toggle('main', main);
    this.grid.ariaReadOnly = String(!live);
    this.grid.ariaLabel = this.title.textContent = title;
    this.caption.textContent = caption;
    this.pieces.replaceChildren(...pieces.map((piece) => figureAt(...piece)));
    for (const square of ALL_SQUARES) {
      const [cell, mark] = [this.cells[square], marks[square]];
      if (!cell || !mark || cell.dataset.mark === mark) continue;
      cell.dataset.mark = mark;
      cell.ariaLabel = `${formatSquare(square)}, ${englishLabels.marks[mark]}`;
      cell.replaceChildren(iconOf(MARK_FIGURES[mark]));
    }
  }

  focus(): void {
    this.cursor?.focus({ preventScroll: true });
  }

  private cellAt(square: Square): HTMLElement {
    const cell = element('button', { role: 'gridcell', tabIndex: square === ALL_SQUARES[0] ? 0 : -1 });
    cell.addEventListener('click', () => {
      if (this.live) this.onTap(formatSquare(square));
    });
    cell.addEventListener('focus', () => {
      if (this.cursor) this.cursor.tabIndex = -1;
      this.cursor = cell;
      cell.tabIndex = 0;
    });
    cell.addEventListener('keydown', (event) => {
      const move = MOVES[event.key];
      if (!move || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.cells[move(square) ?? square]?.focus();
    });
    return cell;
  }
}
