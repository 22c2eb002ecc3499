import { PLAYER } from '../../src/game/solo';
import { pick, type Random, seededRandom } from '../../src/rules/random';
import { shotsOf } from '../../src/rules/view';
import { createWorld, type Echo, wordCount } from './conversation';
import { captainsShot } from './players';

const SQUARE = /[A-J]\d+/g;

/** What to say next, from the last reply and nothing else. */
function afterHearing(reply: string, random: Random) {
  const leads = /Open(?: beside your hit)?: ([^.]*)/.exec(reply)?.[1].match(SQUARE);
  if (leads) return pick(leads, random);
  const quarter = /Most open water: ([\w ]+)/.exec(reply)?.[1];
  if (quarter) return random() < 0.5 ? "where's the biggest gap" : `what's left in the ${quarter}`;
  const gap = /(?:middle is|such as) ([A-J]\d+)/.exec(reply)?.[1];
  if (gap) return gap;
  const open = [...reply.matchAll(/Open in row (\w+): ([^.]*)/g)].flatMap(([, row, runs]) =>
    runs.match(/[A-J]/g)!.map((column) => `${column} ${row}`),
  );
  return open.length > 0 ? pick(open, random) : 'status';
}

/** Takes Alexa's earlier shots out of the log, so that she never ends a game before the player has sunk the whole fleet. */
function forgetHerShots(echo: Echo) {
  return echo.editPlayer(({ solo, ...player }) => {
    const shots = solo!.battle.shots.filter(({ by }, index, { length }) => by === PLAYER || index === length - 1);
    return { ...player, solo: { ...solo!, battle: { ...solo!.battle, shots } } };
  });
}

/** Means over whole classic games at the same fleets. `words` are Alexa's, after her opening. */
export async function earFigures(games: number) {
  async function meansOf(
    next: (echo: Echo, reply: string, random: Random) => Promise<string> | string,
    ...settings: string[]
  ) {
    let [shots, utterances, words] = [0, 0, 0];
    for (let seed = 0; seed < games; seed++) {
      const ann = createWorld({ seed }).echo();
      const random = seededRandom(`ear ${seed}`);
      let reply = await ann.say('start a new game');
      const say = async (line: string) => {
        reply = await ann.say(line);
        utterances++;
        words += wordCount(reply);
      };
      for (const setting of settings) await say(setting);
      for (let said = 1; !/ win/.test(reply); said++) {
        if (said > 1000) throw new Error(`The game is stuck at: ${reply}`);
        await forgetHerShots(ann);
        await say(await next(ann, reply, random));
      }
      const view = await ann.view();
      if (view.winner !== 'you') throw new Error('Alexa finished first');
      shots += shotsOf(view, 'you').length;
    }
    return { shots: shots / games, utterances: utterances / games, words: words / games };
  }
  return {
    byEar: await meansOf((_, reply, random) => afterHearing(reply, random)),
    guided: await meansOf((_, reply, random) => afterHearing(reply, random), 'guide me'),
    seeing: await meansOf(async (echo, _, random) => captainsShot(await echo.view(), random)),
  };
}
