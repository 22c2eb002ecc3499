import type { Seat, Shot } from '../../rules/battle';
import type { Fleet } from '../../rules/fleet';
import { formatSquare } from '../../rules/notation';
import type { Square } from '../../rules/square';
import { readFleet, readShot } from './answers';
import { BotProcess } from './bot-process';
import { Fault } from './fault';
import { printable } from './printable';
import type { CommandLine } from './process-tree';
import { seedFor } from './seed';

const LONGEST_NAME = 60;

export interface Entrant {
  /** As it was given on the command line. */
  readonly bot: string;
  readonly command: CommandLine;
  /** Receives what the bot writes to standard error. */
  readonly onLog?: (text: string) => void;
}

export interface TimeLimits {
  readonly answerMs: number;
  /** From starting a process to hearing its name. */
  readonly startUpMs: number;
}

/** The referee's end of the protocol. After a fault the bot may be out of step, so it gets a fresh process. */
export class BotClient {
  private process?: BotProcess;
  private starts = 0;
  private givenName?: string;

  constructor(
    private readonly entrant: Entrant,
    private readonly seed: number,
    private readonly limits: TimeLimits,
  ) {}

  /** A bot that has not given a name goes by what it was entered as. */
  get name(): string {
    return this.givenName ?? printable(this.entrant.bot, LONGEST_NAME);
  }

  /** Begins a game. */
  async place(): Promise<Fleet | Fault> {
    if (!this.process) {
      this.process = new BotProcess(this.entrant.command, seedFor(this.seed, this.starts++), this.entrant.onLog);
      const name = await this.ask('name', (answer) => printable(answer, LONGEST_NAME), this.limits.startUpMs);
      if (name instanceof Fault) return name;
      if (name) this.givenName ??= name;
    }
    return this.ask('place', readFleet);
  }

  shoot(): Promise<Square | Fault> {
    return this.ask('shoot', readShot);
  }

  hearShot({ by, square, result }: Shot, ownSeat: Seat): void {
    this.process?.tell(`${by === ownSeat ? 'result' : 'incoming'} ${formatSquare(square)} ${result}`);
  }

  hearEnd(won: boolean): void {
    this.process?.tell(won ? 'end win' : 'end loss');
  }

  async dismiss(): Promise<void> {
    await this.process?.close();
    this.process = undefined;
  }

  private async ask<T>(
    question: string,
    read: (answer: string) => T | Fault,
    limitMs: number = this.limits.answerMs,
  ): Promise<T | Fault> {
    if (!this.process) throw new Error(`Asked "${question}" outside a game`);
    const answer = await this.process.ask(question, limitMs);
    const meaning = answer instanceof Fault ? answer : read(answer);
    if (meaning instanceof Fault) {
      this.process.kill();
      this.process = undefined;
    }
    return meaning;
  }
}
