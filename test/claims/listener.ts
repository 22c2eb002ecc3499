import { sessionOf } from '../../src/alexa/session';
import { uniformFleet } from '../../src/bots/placing';
import type { Reply } from '../../src/dialog/reply/reply';
import type { Statement } from '../../src/dialog/reply/statement';
import type { Solo } from '../../src/game/solo';
import { tableAt } from '../../src/game/tables';
import { sentencesIn } from '../../src/locales/sentences';
import { seededRandom } from '../../src/rules/random';
import { rulesOf } from '../../src/rules/rule-sets';
import { asksFirst, type World } from '../support/conversation';
import { type Facts, type Game, gamesOf } from './facts';
import { checkQuestion } from './questions';
import { ALL_CHECKS } from './registry';

/** The ships that a paper player has drawn. */
export function paperFleet({ id, battle }: Solo) {
  return uniformFleet(battle.rules, seededRandom(id));
}

/** A player who checks every statement that they hear, and counts it in `checked`. */
export function listener(
  world: World,
  name: string,
  checked: Map<string, number>,
  everyone: Map<string, readonly Game[]>,
) {
  const echo = world.echo(name);
  const transcript: string[] = [];
  let finished: readonly Game[] = [];
  let facts: Omit<Facts, 'sentences'> | undefined;

  async function hear(line: string) {
    const reply = await (line === 'open' ? echo.open() : echo.say(line));
    transcript.push(`${name}> ${line}\n  ${reply}`);
    if (!(await echo.storedText())) return reply;
    const { said, seen, asked } = sessionOf(echo.last().response.sessionAttributes);
    const player = await echo.player();
    const match = player.match && (await echo.match());
    const games = gamesOf(player, match, paperFleet);
    for (const game of Object.values(games).filter((game) => game !== undefined)) {
      const isCounted = game.won !== undefined && (game.focus !== 'match' || player.match!.counted);
      const others = finished.filter(({ id }) => id !== game.id);
      if (!isCounted) finished = others;
      else if (others.length === finished.length) finished = [...others, game];
    }
    everyone.set(name, finished);
    const before = facts && { games: facts.games, player: facts.player };
    const game = games[seen?.focus ?? player.focus]!;
    const known = (facts = {
      game,
      games,
      player,
      match,
      before,
      finished,
      everyone,
      now: world.clock.now,
      line,
      said,
    });

    const seated = match && { match, pointer: player.match!, seat: games.match!.seat };
    const table = game && tableAt(game.focus, { player, seated });
    const shown = table && ({ ...table, phase: table.stage } as unknown as Reply['shown']);
    const rules = game?.rules ?? rulesOf(player.settings);
    const context = { brief: false, spelling: false, rules, shown, random: seededRandom(0) };
    if (asked) checkQuestion(asked, game);
    const guidance = asked?.kind === 'shot' && asked.guidance;
    for (const statement of guidance ? [...said, guidance] : said) {
      const check = ALL_CHECKS[statement.kind] as ((statement: Statement, facts: Facts) => void) | undefined;
      try {
        check?.(statement, { ...known, sentences: sentencesIn(statement, context) });
      } catch (error) {
        const story = transcript.slice(-6).join('\n');
        throw new Error(`Untrue: ${JSON.stringify(statement)}\n${story}\n${String(error)}`, { cause: error });
      }
      const label = statement.kind === 'remark' ? statement.remark : statement.kind;
      for (const one of new Set([statement.kind, label])) checked.set(one, (checked.get(one) ?? 0) + 1);
    }
    return reply;
  }

  return {
    echo,
    transcript,
    /** As they stood after the last reply. */
    facts: () => facts!,
    /** Says each line, with a yes wherever Alexa asks first. Gives the last reply. */
    async say(...lines: string[]) {
      let reply = '';
      for (const line of lines) {
        reply = await hear(line);
        if (asksFirst(echo.last())) reply = await hear('yes');
      }
      return reply;
    },
  };
}

export type Listener = ReturnType<typeof listener>;
