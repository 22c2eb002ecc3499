const BAR_WIDTH = 30;

interface Screen {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A bar that redraws itself on a terminal, and a line for each tenth of the way in a log. */
export function progressOn(screen: Screen): (played: number, total: number) => void {
  const steps = screen.isTTY ? 500 : 10;
  let shown = 0;
  return (played, total) => {
    const step = Math.floor((steps * played) / total);
    if (step === shown) return;
    shown = step;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * played) / total)).padEnd(BAR_WIDTH, '░');
    const line = `${bar} ${played}/${total} games`;
    screen.write(screen.isTTY ? `\r${played < total ? line : '\x1b[K'}` : `${line}\n`);
  };
}
