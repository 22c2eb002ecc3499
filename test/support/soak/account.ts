import assert from 'node:assert/strict';
import type { Match } from '../../../src/game/match';
import {
  asPlayer,
  type Focus,
  FOCUSES,
  newPlayer,
  type Player,
  PLAYER_COLOURS,
  type PlayerColour,
} from '../../../src/game/player';
import { CURRENT_PLAYER, type Documents as Kinds, matchAt } from '../../../src/game/store-task';
import type { Battle } from '../../../src/rules/battle';
import { LOG } from '../../../src/store/shorthand';
import { keyOf, openDocument } from '../../../src/store/document';

/** A bucket's contents, by key. */
export type Documents = Map<string, string>;

/** What is stored for one account. `match` is that of the player who spoke last. */
export interface Account {
  readonly player: Player;
  readonly match?: Match;
}

/** One game of one player. */
export interface Place {
  readonly colour: PlayerColour;
  readonly focus: Focus;
}

export function accountIn(documents: Documents, userId: string): Account {
  function opened<K extends keyof Kinds>(kind: K, key: string) {
    if (!documents.has(key)) return undefined;
    const { found, damaged } = openDocument(kind, documents.get(key)!);
    assert.ok(!damaged, `${userId} has a damaged ${kind}`);
    return found as Kinds[K];
  }
  const player = opened('player', keyOf(CURRENT_PLAYER, userId)) ?? newPlayer('');
  return { player, match: player.match && opened('match', keyOf(matchAt(player.match.id), userId)) };
}

export function battleAt({ player, match }: Account, { colour, focus }: Place): Battle | undefined {
  const { solo, together, challenge, match: pointer } = asPlayer(player, colour);
  return { alexa: solo, together, challenge, match: pointer && match }[focus]?.battle;
}

export function nameOf({ colour, focus }: Place) {
  return focus === 'together' ? focus : `${colour} ${focus}`;
}

/** Each game and each player's settings, by name. What a new game draws by lot is left out. */
export function partsOf(account: Account): Record<string, string> {
  const parts: Record<string, unknown> = {};
  for (const colour of PLAYER_COLOURS) {
    const { solo, records, together, challenge, match, settings } = asPlayer(account.player, colour);
    // A match's result reaches each record in a later write, so it is counted at the rematch.
    const besides = {
      alexa: [solo?.awaiting, match ? {} : records],
      together: together?.earlierWins,
      challenge: challenge?.day,
      match: null,
    };
    for (const focus of FOCUSES) {
      const battle = battleAt(account, { colour, focus });
      const game = battle && [battle.rules.name, battle.turnRule, battle.concededBy, LOG.write(battle.shots)];
      parts[nameOf({ colour, focus })] = [game, besides[focus]];
    }
    parts[`${colour} settings`] = Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .sort();
  }
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, JSON.stringify(part)]));
}

export function changesBetween(before: Account, after: Account) {
  const [was, is] = [partsOf(before), partsOf(after)];
  return Object.keys(is).flatMap((name) => (was[name] === is[name] ? [] : { name, was: was[name], is: is[name] }));
}
