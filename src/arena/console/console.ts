import { type Battle, shotsBy, turnOf, winnerOf, withAnswer, withShot } from '../../rules/battle';
import { contradictionIn } from '../../rules/contradiction';
import { type Fleet, type Result, RESULTS } from '../../rules/fleet';
import { formatFleet, formatSquare } from '../../rules/notation';
import { CLASSIC } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { type View, viewOf } from '../../rules/view';
import { squareIn } from '../protocol/answers';
import type { BotClient } from '../protocol/bot-client';
import { Fault } from '../protocol/fault';
import { lastShot } from '../tournament/referee';

export const BOT_SEAT = 0;
const COMMANDS = 'Other words: undo, board, quit.';

/** The person who sits between the bot and the physical board. */
export interface Operator {
  say(text: string): void;
  show(view: View): void;
  /** The next line typed, or nothing at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
}

/** Where the game stands while it waits for the operator. */
interface ConsoleState {
  readonly battle: Battle;
  /** The bot's shot, until its result is typed. */
  readonly awaiting?: Square;
}

/** Plays one game. `startBot` must give a fresh client with the same seed each time: an undo starts the bot again. */
export async function playAtConsole(startBot: () => BotClient, start: Battle, operator: Operator): Promise<void> {
  let client = startBot();
  try {
    const fleet = orThrow(client, await client.place());
    const show = ({ battle }: ConsoleState): void => {
      operator.show(viewOf(battle, [fleet, []], BOT_SEAT));
    };
    operator.say(`${client.name}'s fleet: ${formatFleet(fleet)}`);
    show({ battle: start });
    operator.say(`Type the result of each of its shots, and each of the opponent's shots. ${COMMANDS}`);

    const earlier: ConsoleState[] = [];
    let position = await advance(client, start, operator);
    while (winnerOf(position.battle) === undefined) {
      const line = await operator.ask(promptFor(position, client));
      const words = wordsOf(line ?? 'quit');
      if (words === 'quit' || words === 'exit') {
        operator.say('Stopped before the end of the game.');
        return;
      } else if (words === 'board') {
        show(position);
      } else if (words === 'undo') {
        const previous = earlier.pop();
        operator.say(previous ? 'Taken back.' : 'Nothing to take back.');
        if (!previous) continue;
        await client.dismiss();
        client = startBot();
        await replay(client, previous);
        position = previous;
      } else if (line?.trim()) {
        const battle = played(position, fleet, words, operator);
        if (!battle) continue;
        earlier.push(position);
        client.hearShot(lastShot(battle), BOT_SEAT);
        position = await advance(client, battle, operator);
      }
    }
    const won = winnerOf(position.battle) === BOT_SEAT;
    client.hearEnd(won);
    show(position);
    operator.say(`${client.name} ${won ? 'wins' : 'loses'} after ${shotsBy(position.battle, BOT_SEAT).length} shots.`);
  } finally {
    await client.dismiss();
  }
}

function promptFor({ awaiting }: ConsoleState, { name }: BotClient): string {
  return awaiting === undefined
    ? "Opponent's shot? "
    : `${name} fires at ${formatSquare(awaiting)}. Miss, hit or sunk? `;
}

/** The battle after what was typed. If that cannot be played, the operator is told why. */
function played(
  { battle, awaiting }: ConsoleState,
  fleet: Fleet,
  words: string,
  operator: Operator,
): Battle | undefined {
  if (awaiting === undefined) {
    const square = squareIn(words);
    const after = square === undefined ? undefined : withShot(battle, fleet, square);
    operator.say(after ? announcement(after) : `Type a square from A1 to J10. ${COMMANDS}`);
    return after;
  }
  const result = resultIn(words, awaiting);
  if (!result) {
    operator.say(`Type miss, hit or sunk. ${COMMANDS}`);
    return undefined;
  }
  const after = withAnswer(battle, { square: awaiting, result });
  const contradiction = contradictionIn(CLASSIC, shotsBy(after, BOT_SEAT), awaiting);
  if (!contradiction) return after;
  const suspects = [awaiting, ...contradiction.squares].map(formatSquare).join(', ');
  operator.say(`No legal fleet gives "${result}" there. Check ${suspects}, then answer again or undo.`);
  return undefined;
}

function announcement(battle: Battle): string {
  const { by, square, result } = lastShot(battle);
  const again = shotsBy(battle, by).filter((shot) => shot.square === square).length > 1;
  return `${formatSquare(square)}: ${result}${again ? ', as before. A repeated shot passes the turn' : ''}.`;
}

/** Asks for the bot's shot if it has the turn. A square that it has shot before needs no answer. */
async function advance(client: BotClient, battle: Battle, operator: Operator): Promise<ConsoleState> {
  if (turnOf(battle) !== BOT_SEAT || winnerOf(battle) !== undefined) return { battle };
  const square = orThrow(client, await client.shoot());
  const before = shotsBy(battle, BOT_SEAT).find((shot) => shot.square === square);
  if (!before) return { battle, awaiting: square };
  const after = withAnswer(battle, before);
  operator.say(`${client.name} fires at ${announcement(after)}`);
  client.hearShot(lastShot(after), BOT_SEAT);
  return { battle: after };
}

/** Brings a fresh bot to a position. The fleet and the shots already on the board stand, whatever it says now. */
async function replay(client: BotClient, { battle, awaiting }: ConsoleState): Promise<void> {
  orThrow(client, await client.place());
  for (const shot of battle.shots) {
    if (shot.by === BOT_SEAT) orThrow(client, await client.shoot());
    client.hearShot(shot, BOT_SEAT);
  }
  if (awaiting !== undefined) orThrow(client, await client.shoot());
}

function orThrow<T>({ name }: BotClient, answer: T | Fault): T {
  if (answer instanceof Fault) throw new Error(`technical loss for ${name}: ${answer.reason} (${answer.detail})`);
  return answer;
}

const RESULT_WORDS: Readonly<Record<Result, readonly string[]>> = {
  miss: ['miss', 'm', 'missed', 'water'],
  hit: ['hit', 'h'],
  sunk: ['sunk', 's', 'sank', 'sink', 'hit and sunk', 'hit sunk', 'kill', 'killed'],
};

/** What a person typed, in lower case and without stray punctuation or spaces. */
export function wordsOf(line: string): string {
  return (
    line
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');
}

/** Reads `miss`, or `b4 miss` when B4 is the square in question. */
export function resultIn(words: string, shot: Square): Result | undefined {
  const said = words.replace(/^[a-j] ?\d+ /, (named) => (squareIn(named) === shot ? '' : named));
  return RESULTS.find((result) => RESULT_WORDS[result].includes(said));
}
