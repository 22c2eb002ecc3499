import assert from 'node:assert/strict';
import { sharedView } from '../../src/game/together';
import { turnOf } from '../../src/rules/battle';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { sternOf } from '../../src/rules/ship';
import type { Echo } from './conversation';
import { codeHeldBy } from './matches';
import { captainsShot, FLEET, playOut } from './players';

// One game of every kind, from a newcomer's first words to its end. Each gives a player who has seen the end.

const opening =
  (...lines: string[]) =>
  async (echo: (userId: string) => Echo) => {
    const ann = echo('ann');
    await ann.say(...lines);
    await playOut(ann, 1);
    return ann;
  };

async function match(players: readonly Echo[]) {
  const random = seededRandom('match');
  for (let turn = 0; !(await players[0]!.view()).winner; turn++) {
    assert.ok(turn < 400, 'The match is stuck');
    const player = players[turn % 2]!;
    await player.say(captainsShot(await player.view(), random));
  }
  return players[0]!;
}

const SHIPS = FLEET.map(({ squares }) => [...new Set([squares[0], sternOf(squares)])].map(formatSquare).join(' to '));

export const WHOLE_GAMES: Record<string, (echo: (userId: string) => Echo) => Promise<Echo>> = {
  classic: opening('start a new game'),
  'five ships, in salvos': opening('play salvo', 'five ships'),
  'quick, against Admiral': opening('play admiral', 'quick game'),
  'the big fleet': opening('big fleet'),
  'on paper': opening('play on paper'),
  'placed by voice': opening("I'll place my ships", ...SHIPS),
  async 'two players'(echo) {
    const both = echo('ann');
    const random = seededRandom('two players');
    await both.say('two players');
    for (let turn = 0; !(await both.view()).winner; turn++) {
      assert.ok(turn < 400, 'The game is stuck');
      const { together } = await both.player();
      await both.say(captainsShot(sharedView(together, turnOf(together.battle)), random));
    }
    return both;
  },
  'the challenge': opening('daily challenge'),
  async 'a friend'(echo) {
    const [ann, bob] = [echo('ann'), echo('bob')];
    await ann.say('play a friend');
    await bob.say(`join game ${await codeHeldBy(ann)}`);
    return match([ann, bob]);
  },
  async 'a stranger'(echo) {
    const players = [echo('ann'), echo('bob')];
    for (const player of players) await player.say('find me an opponent');
    return match(players);
  },
};
