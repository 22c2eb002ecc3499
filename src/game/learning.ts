import { afterGame } from '../bots/learning/update';
import { blankMemory, type Memory } from '../bots/learning/memory';
import { BOTS } from '../bots/roster';
import { shotsBy, winnerOf } from '../rules/battle';
import type { Profile } from './player';
import { ALEXA, choseOwnShips, memoryFor, PLAYER, type Solo } from './solo';

export { type Impression, impressionOf } from '../bots/learning/impression';
export { type Memory, MOST_LAYOUTS, TOP_SCORE } from '../bots/learning/memory';

/**
 * What Admiral knows of the player, with the latest game if that is over. It is stored only by the next game, which
 * takes the place of that one: so no game counts twice, and one that is reopened has taught her nothing.
 */
export function memoriesAfter(game: Solo | undefined): readonly Memory[] | undefined {
  if (!game || !BOTS[game.level].knowing || winnerOf(game.battle) === undefined) return game?.memories;
  const { battle, memories = [] } = game;
  if (battle.shots.length === 0) return game.memories;
  const learnt = afterGame(memoryFor(battle.rules, memories) ?? blankMemory(battle.rules), {
    own: choseOwnShips(game) ? shotsBy(battle, ALEXA) : [],
    rivals: shotsBy(battle, PLAYER),
  });
  return [...memories.filter(({ rules }) => rules !== battle.rules), learnt];
}

export function memoriesOf({ solo, rescuedMemories }: Profile): readonly Memory[] | undefined {
  return solo ? memoriesAfter(solo) : rescuedMemories;
}
