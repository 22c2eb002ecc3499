import { newBattle, shotsBy } from '../../rules/battle';
import type { Rules, TurnRule } from '../../rules/rule-sets';
import { cornersInWords } from '../protocol/answers';
import { BotClient, type ClientSettings, type Entrant, GRACE_MS } from '../protocol/bot-client';
import { Fault, type FaultCause, type FaultReason } from '../protocol/fault';
import { seedFor } from '../protocol/seed';
import { counted, TRANSCRIPT_KEY } from '../report/wording';
import { playGame } from '../tournament/referee';

const GAMES_A_RIVAL = 3;
const UNKNOWN_LINE = 'weather calm';
const MOST_LINES_SHOWN = 40;

export interface CheckPlan extends ClientSettings {
  readonly seed: number;
  readonly turnRule: TurnRule;
}

export interface Finding {
  readonly passed: boolean;
  readonly text: string;
}

/** The rule behind each fault, for somebody who has not read the protocol. */
const RULE_BROKEN: Readonly<Record<FaultReason | FaultCause, (rules: Rules) => string>> = {
  crash: () => 'A bot must start, and then keep reading lines until its input ends: one run of it plays many games.',
  'time-out': () =>
    'A bot must answer "name", "place" and "shoot" in time, with one line each. Look for an endless loop, for a ' +
    'question that it does not answer, or for output that it does not flush.',
  flood: () => 'A bot must print only when it is asked. Look for a loop that prints without reading a line first.',
  'illegal fleet': (rules) =>
    `A bot answers "place" with its whole fleet on one line, each ship by its two ends, as in "A1-A3 C1-D1". The ` +
    `lengths are ${rules.fleet.map(({ length }) => length).join(', ')}. Ships are straight, lie within ` +
    `${cornersInWords(rules)}, and ${rules.touching ? 'may touch but not overlap' : 'never touch, even at a corner'}.`,
  'bad coordinates': (rules) =>
    `A bot answers "shoot" with one square from ${cornersInWords(rules)}, as in "B4". The letter comes first, and ` +
    'rows count from 1.',
  'stray line': () =>
    'The referee takes every line on standard output as an answer. Print exactly one line for each "name", "place" ' +
    'and "shoot", and none at any other time. Greetings and notes to yourself go to standard error.',
  'unsent answer': () =>
    'The referee sees an answer only once it ends in a newline and has been flushed. Most languages hold output ' +
    'back until then: use fflush(stdout), std::endl, flush=True or the like. If the bot does flush, it was ' +
    'only too slow.',
  'unknown rules': ({ name }) =>
    `Under the ${name} rules the fleet is different, and the referee's first line says so. The starter bots show ` +
    'how to follow it.',
};

/** Plays a few games, and stops at the first broken rule. A weak and a strong rival show a bot both ends of a game. */
export async function checkBot(entrant: Entrant, rivals: readonly Entrant[], plan: CheckPlan): Promise<Finding> {
  const client = new BotClient(entrant, seedFor(plan.seed, 'checked'), plan);
  const opponents = rivals.map((rival, index) => new BotClient(rival, seedFor(plan.seed, index), plan));
  const failure = (when: string, rule: string, fault?: Fault): Finding => ({
    passed: false,
    text: [
      `${entrant.bot} broke a rule ${when} (seed ${plan.seed}).`,
      rule,
      ...(fault ? [`What happened: ${fault.detail}`, excerptOf(fault.transcript ?? [])] : []),
    ].join('\n\n'),
  });
  try {
    const schedule = opponents.flatMap((opponent) => Array<BotClient>(GAMES_A_RIVAL).fill(opponent));
    let repeats = 0;
    for (const [before, opponent] of schedule.entries()) {
      const start = newBattle(plan.rules, plan.turnRule, before % 2 === 0 ? 0 : 1);
      const { battle, faults } = await playGame([client, opponent], start);
      const [fault] = faults;
      if (fault) return failure(`in game ${before + 1}`, RULE_BROKEN[fault.cause ?? fault.reason](plan.rules), fault);
      const squares = shotsBy(battle, 0).map(({ square }) => square);
      repeats += squares.length - new Set(squares).size;
    }

    client.tell(UNKNOWN_LINE);
    const fleet = await client.place();
    if (fleet instanceof Fault) {
      const ignore = `A bot must ignore any line that it does not know, such as "${UNKNOWN_LINE}": the protocol may grow.`;
      // A bot that draws its fleets at random may just have drawn its first bad one.
      const isOnlyIllegal = fleet.reason === 'illegal fleet' && !fleet.cause;
      const rule = isOnlyIllegal ? RULE_BROKEN[fleet.reason](plan.rules) : ignore;
      return failure(`in game ${schedule.length + 1}`, rule, fleet);
    }
    if (!(await client.dismiss())) {
      return failure(
        'after its games',
        `A bot must exit when its input ends. It was still running ${GRACE_MS} ms later.`,
      );
    }
    const waste = `It fired ${counted(repeats, 'shot')} at squares that it had shot before. That is allowed, but wasted.`;
    const praise = `${client.name} kept every rule in ${schedule.length} games (${plan.rules.name} rules, seed ${plan.seed}).`;
    return { passed: true, text: repeats > 0 ? `${praise}\n${waste}` : praise };
  } finally {
    await Promise.all([client, ...opponents].map((one) => one.dismiss()));
  }
}

function excerptOf(transcript: readonly string[]): string {
  const hidden = transcript.length - MOST_LINES_SHOWN;
  const lines = [
    ...(hidden > 0 ? [`… ${counted(hidden, 'earlier line')}`] : []),
    ...transcript.slice(-MOST_LINES_SHOWN),
  ];
  return [`The lines (${TRANSCRIPT_KEY}):`, ...lines.map((line) => `  ${line}`)].join('\n');
}
