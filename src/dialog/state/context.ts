import type { RequestEnv } from '../../game/env';
import type { Games } from '../../game/games';
import type { News } from '../../game/news';
import type { GameEvent } from '../../game/tables/table';
import { type Rules, rulesOf } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import type { Question } from '../reply/question';
import type { Card } from '../reply/reply';
import type { Plain, Statement } from '../reply/statement';
import { type Phase, type PhaseKind, phaseOf } from './phase';
import type { Session } from './session';

/** What the dialog needs to know of the device and its language. */
export interface DeviceInfo {
  readonly hasScreen: boolean;
  /** The date in the player's country, in days since 1970. */
  readonly today: number;
  readonly soundsAlike: (one: Square, other: Square) => boolean;
}

/** All that a command is decided on. */
export interface TurnContext<Kind extends PhaseKind = PhaseKind> extends RequestEnv, DeviceInfo {
  readonly games: Games;
  readonly phase: Phase<Kind>;
  readonly session: Session;
  /** Nothing is stored for this player yet. */
  readonly isFirstVisit: boolean;
}

/** What a command comes to. Without `games` nothing has changed; without `ask`, the phase asks its own question. */
export interface Decision {
  readonly say: readonly Statement[];
  readonly games?: Games;
  readonly events?: readonly GameEvent[];
  readonly ask?: Question | 'end';
  readonly card?: Card;
  readonly next?: Session['next'];
  /** The games as a handler's own writes left them. */
  readonly stored?: Games;
  /** The news that `say` tells, where that is not the news of the player who spoke. */
  readonly told?: readonly News[];
}

export function saying(...kinds: readonly Plain[]): Decision {
  return { say: kinds.map((kind) => ({ kind }) as Statement) };
}

/** The context once the games have changed. Building a table replays its log, so unchanged games keep theirs. */
export function withGames(context: TurnContext, games: Games = context.games): TurnContext {
  return games === context.games ? context : { ...context, games, phase: phaseOf(games) };
}

/** Carries on from one decision to a second, in the same reply. */
export function andThen(context: TurnContext, first: Decision, next: (context: TurnContext) => Decision): Decision {
  const second = next(withGames(context, first.games));
  const events = [...(first.events ?? []), ...(second.events ?? [])];
  return { ...first, ...second, events, say: [...first.say, ...second.say] };
}

export function isIn<Kind extends PhaseKind>(
  context: TurnContext,
  ...kinds: readonly Kind[]
): context is TurnContext & TurnContext<Kind> {
  return kinds.some((kind) => kind === context.phase.kind);
}

/** Those of the game in front of the player, or else of their next one. */
export function rulesInHand({ phase, games }: TurnContext): Rules {
  return phase.view?.rules ?? rulesOf(games.player.settings);
}
