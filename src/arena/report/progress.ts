const BAR_WIDTH = 30;
const REDRAW_MS = 200;
const LONGEST_SILENCE_MS = 10_000;
const LINES_IN_A_LOG = 5;

/** A line that wrapped would take two rows, and the next drawing would leave one behind. */
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];

export interface Output {
  /** The height of a terminal that nothing else writes to. Without it, the output is a log. */
  readonly rows?: number;
  write(text: string): unknown;
}

/** A bar with some lines beneath it. They are redrawn on a terminal, and logged at each tenth of the way elsewhere. */
export class Progress {
  private shownAt = performance.now();
  private tenthsShown = 0;
  private rowsDrawn = 0;

  constructor(
    private readonly output: Output,
    private readonly total: number,
    private readonly unit: string,
  ) {}

  show(done: number, linesOf: () => readonly string[] = () => []): void {
    const { rows } = this.output;
    const tenths = Math.floor((10 * done) / this.total);
    const waited = performance.now() - this.shownAt;
    if (tenths === this.tenthsShown && waited < (rows ? REDRAW_MS : LONGEST_SILENCE_MS)) return;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / this.total)).padEnd(BAR_WIDTH, '░');
    const details = linesOf().slice(0, rows ? Math.max(0, rows - 2) : LINES_IN_A_LOG);
    const lines = [`${bar} ${done}/${this.total} ${this.unit}`, ...details.map((line) => `  ${line}`)];
    const text = `${lines.join('\n')}\n`;
    this.output.write(rows ? this.eraser + NO_WRAP + text + WRAP : text);
    this.rowsDrawn = rows ? lines.length : 0;
    this.tenthsShown = tenths;
    this.shownAt = performance.now();
  }

  clear(): void {
    this.output.write(this.eraser);
    this.rowsDrawn = 0;
  }

  private get eraser(): string {
    return this.rowsDrawn > 0 ? `\x1b[${this.rowsDrawn}F\x1b[J` : '';
  }
}
