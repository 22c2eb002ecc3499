import { uniformFleet } from '../../src/bots/placing';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { createWorld, median, wordCount } from './conversation';
import { playOut } from './players';

/** Medians over whole games between Captain and a newcomer who aims as well as she does. */
export async function talkFigures(games: number, ...opening: string[]) {
  const played = [];
  for (let seed = 0; seed < games; seed++) {
    const ann = createWorld({ seed }).echo();
    await ann.say(...opening);
    played.push(await playOut(ann, seed, uniformFleet(CLASSIC, seededRandom(`paper ${seed}`))));
  }
  return {
    wordsPerReply: median(played.flat().map(wordCount)),
    utterancesPerGame: median(played.map((replies) => replies.length + 1)),
    refusals: played.flat().filter((reply) => reply.includes("can't")).length,
  };
}

/** The same for placed games, in a locale. `opening` is in its language. */
export async function wordsPerReplyIn(locale: string, games: number, ...opening: string[]) {
  const replies = [];
  for (let seed = 0; seed < games; seed++) {
    const ann = createWorld({ seed }).echo('ann', { locale });
    await ann.say(...opening);
    replies.push(...(await playOut(ann, seed)));
  }
  return median(replies.map(wordCount));
}
