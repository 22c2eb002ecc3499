import { DAY_MS } from '../../src/game/match';
import { uniformFleet } from '../../src/bots/placing';
import { sharedView } from '../../src/game/together';
import { turnOf } from '../../src/rules/battle';
import { seededRandom } from '../../src/rules/random';
import { memoryStore } from '../../src/store/memory';
import type { Store } from '../../src/store/store';
import { createWorld, type Echo } from './conversation';
import { codeHeldBy } from './matches';
import { captainsShot, playOut } from './players';

const RULE_SETS = ['quick game', 'classic game', 'five ships'];
const LEVELS = ['play cadet', 'play captain', 'play admiral', 'play admiral'];

/** Plays a two-player game to its end, or for so many shots. */
export async function playTogether(echo: Echo, shots = Infinity) {
  const random = seededRandom(shots);
  for (let shot = 0; shot < shots && !(await echo.view()).winner; shot++) {
    const game = (await echo.player()).together!;
    await echo.say(captainsShot(sharedView(game, turnOf(game.battle)), random));
  }
}

/**
 * The largest that one player's document gets, in bytes, over games of every rule set, level and way of placing, each
 * reviewed. Every tenth game also brings a daily challenge, a match and a two-player game.
 */
export async function largestDocument(games: number) {
  const store = memoryStore();
  let largest = 0;
  const write: Store['write'] = (key, text, ...rest) => {
    if (key.startsWith('players/')) largest = Math.max(largest, Buffer.byteLength(text));
    return store.write(key, text, ...rest);
  };
  const world = createWorld({ store: { ...store, write } });
  const [ann, bob] = [world.echo('ann'), world.echo('bob')];
  const finish = async (game: number) => {
    await playOut(ann, game, uniformFleet((await ann.view()).rules, seededRandom(game)));
    await ann.say('review my game');
  };
  for (let game = 0; game < games; game++, world.clock.now += DAY_MS) {
    await ann.say('stop', LEVELS[game % 4]!, RULE_SETS[game % 3]!);
    await (game % 5 === 4 ? ann.say('play on paper') : ann.say("I'll place my ships", 'place the rest'));
    await finish(game);
    if (game % 10 !== 2) continue;
    await ann.say('play a friend');
    await bob.say('stop', `join game ${await codeHeldBy(ann)}`, 'resign the match', 'yes');
    await ann.say('check', 'two players');
    await playTogether(ann);
    await ann.say('daily challenge');
    await finish(game);
  }
  return largest;
}
