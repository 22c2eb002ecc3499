import { Fault } from './fault';
import { printable } from './printable';
import { type CommandLine, type ProcessTree, startProcessTree } from './process-tree';

const MOST_UNREAD = 65_536;
const LOG_TAIL = 4096;
/** Time to save what it has learnt, once a bot's input has ended. */
const GRACE_MS = 1000;

/** A running bot, trusted with nothing: every wait has a limit, and so has every buffer. */
export class BotProcess {
  private readonly tree: ProcessTree;
  private unsent = '';
  private unread = '';
  private logTail = '';
  /** Why no more will be read from it. */
  private ending?: Fault;
  private wake?: () => void;

  constructor(command: CommandLine, seed: number, onLog?: (text: string) => void) {
    // Python holds back what it prints to a pipe, which would look like a time-out.
    this.tree = startProcessTree(command, { ...process.env, BATTLESHIP_SEED: String(seed), PYTHONUNBUFFERED: '1' });
    const { root } = this.tree;
    root.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.receive(text);
    });
    root.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.logTail = (this.logTail + text).slice(-LOG_TAIL);
      onLog?.(text);
    });
    // Writing to a dead bot fails; the next question finds out why it died.
    root.stdin.on('error', () => undefined);
    // Its children would hold the pipes open.
    root.on('exit', () => {
      this.tree.kill();
    });
    root.on('error', (error) => {
      this.end(new Fault('crash', error.message));
    });
    root.on('close', (status, signal) => {
      const how = signal ? `killed by ${signal}` : `exited with status ${String(status)}`;
      this.unread += '\n';
      this.end(new Fault('crash', [how, lastComplaint(this.logTail)].filter(Boolean).join(': ')));
    });
  }

  /** The line goes out with the next question: waking the bot once a turn makes a match much faster. */
  tell(line: string): void {
    this.unsent += `${line}\n`;
  }

  /** The answer is the next line that is not blank, whenever it was printed. */
  async ask(question: string, limitMs: number): Promise<string | Fault> {
    this.tree.root.stdin.write(`${this.unsent}${question}\n`);
    this.unsent = '';
    const answer = await this.within(limitMs, () => this.takeLine() ?? this.ending);
    return answer ?? new Fault('time-out', `no answer to "${question}" within ${limitMs} ms`);
  }

  /** Ends its input, and kills whatever has not left soon after. */
  async close(): Promise<void> {
    this.tree.root.stdin.end(this.unsent);
    await this.within(GRACE_MS, () => this.ending);
    this.kill();
  }

  kill(): void {
    this.tree.kill();
    for (const pipe of this.tree.root.stdio) pipe?.destroy();
  }

  private receive(text: string): void {
    this.unread += text;
    if (this.unread.length > MOST_UNREAD) {
      this.unread = '';
      this.end(new Fault('flood', `printed over ${MOST_UNREAD} characters that nobody asked for`));
      this.kill();
    }
    this.wake?.();
  }

  private end(fault: Fault): void {
    this.ending ??= fault;
    this.wake?.();
  }

  private takeLine(): string | undefined {
    const text = this.unread.trimStart();
    const end = text.search(/[\r\n]/);
    if (end < 0) return undefined;
    this.unread = text.slice(end + 1);
    return text.slice(0, end);
  }

  /** Looks again each time the process does something, until there is something to see or the time is up. */
  private within<T>(limitMs: number, look: () => T | undefined): Promise<T | undefined> {
    return new Promise((resolve) => {
      // Timers run before pipes are read, so wait one more turn: a stalled referee is not the bot's fault.
      const timer = setTimeout(() => setImmediate(resolve, undefined), limitMs);
      this.wake = () => {
        const seen = look();
        if (seen === undefined) return;
        clearTimeout(timer);
        this.wake = undefined;
        resolve(seen);
      };
      this.wake();
    });
  }
}

/** Python ends a stack trace with its message, while Node and Java begin with it. */
function lastComplaint(log: string): string {
  const lines = log.trim().split('\n');
  const complaint = lines.findLast((line) => /^\S/.test(line) && /error|exception|panic/i.test(line));
  return printable(complaint ?? lines.at(-1) ?? '', 240).replace(/^error: /, '');
}
