import { focused } from '../game/games';
import { unfinishedSolo } from '../game/player';
import { CLASSIC } from '../rules/rule-sets';
import { answer, answerUnasked, correct } from './answering';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { offerToGiveUp } from './ending';
import { fire, hint } from './firing';
import { recap } from './narration';
import type { AtTable, Phase, PhaseKind } from './phase';
import { ifMovable, place, placeAtSquare, placeRest, sameFleet, shuffle, takeBack } from './placing';
import { andThen, type Decision, type Plain, saying, type Situation } from './situation';
import { start } from './starting';
import { meant, undo } from './undoing';
import type { Wish } from './wish';

// The commands whose meaning depends on the phase. Every phase decides every one of them.

type ArrangingKind = 'place' | 'direction' | 'take-back' | 'place-rest' | 'shuffle' | 'same-fleet';
type MoveKind = ArrangingKind | 'fire' | 'answer' | 'correct' | 'undo' | 'meant' | 'hint' | 'give-up';

type Row<P extends Phase, Kinds extends MoveKind = MoveKind> = {
  readonly [K in Kinds]: (situation: Situation<P>, command: CommandOf<K>) => Decision;
};

export type Move = CommandOf<MoveKind>;

const refuse = (why: Plain) => (): Decision => saying(why);

function withoutGame(why: Plain): Row<Phase, Exclude<MoveKind, 'fire' | 'same-fleet'>> {
  const refusal = refuse(why);
  return {
    answer: refusal,
    correct: refusal,
    undo: refusal,
    meant: refusal,
    hint: refusal,
    'give-up': refusal,
    place: refusal,
    direction: refusal,
    'take-back': refusal,
    'place-rest': refusal,
    shuffle: refusal,
  };
}

/** Starts a game and makes the move in it. */
function inNewGame(situation: Situation, command: Move): Decision {
  const started = start(situation);
  if (!started.games) return started;
  const { board } = situation.games.player.settings;
  if (command.kind === 'fire' && board === 'aloud') return started;
  return andThen(situation, { ...started, say: [{ kind: 'new-game' }] }, (next) => move(next, command));
}

function fireInNewGame(situation: Situation, command: CommandOf<'fire'>): Decision {
  return withSquare(CLASSIC, command, command.heard, () => inNewGame(situation, command));
}

/** A square said just after the last shot was meant for that game. Only a fresh session starts another with one. */
function fireAfterTheEnd(situation: Situation<Phase<'finished'>>, command: CommandOf<'fire'>): Decision {
  const { phase, memory } = situation;
  if (phase.table.kind === 'match') return memory.seen?.stage === 'finished' ? saying('game-over') : saying();
  if (memory.asked?.kind === 'play-again') return saying('game-over');
  // The session has not heard the end if its last reply was an apology, or another device finished the game.
  return memory.seen?.stage === 'playing' ? { say: recap(phase) } : fireInNewGame(situation, command);
}

/** With a game against Alexa to hand, a shot that the match cannot take says how to get there. */
function fireTooSoon(why: Plain): (situation: Situation) => Decision {
  return ({ games }) => (unfinishedSolo(games.player) ? saying(why, 'solo-waits') : saying(why));
}

/** There is no opponent to mistake it for, so a one-shot request goes to the game against Alexa. */
function fireWhileInviting(situation: Situation, command: CommandOf<'fire'>): Decision {
  const { games, memory } = situation;
  if (memory.asked || !unfinishedSolo(games.player)) return fireTooSoon('no-opponent-yet')(situation);
  return andThen(situation, { games: focused(games, 'alexa'), say: [] }, (next) => move(next, command));
}

const WITH_FLEET_PLACED: Row<Phase & AtTable, ArrangingKind | 'undo' | 'meant' | 'give-up'> = {
  place: ifMovable(refuse('already-placed')),
  direction: refuse('not-understood'),
  'take-back': (situation, command) =>
    command.ship || command.heard ? ifMovable(takeBack)(situation, command) : undo(situation),
  'place-rest': ifMovable(refuse('already-placed')),
  shuffle: ifMovable(shuffle),
  'same-fleet': ifMovable(sameFleet),
  undo,
  meant,
  'give-up': offerToGiveUp,
};

const WITHOUT_THE_TURN: Row<Phase & AtTable, Exclude<MoveKind, 'fire'>> = {
  ...WITH_FLEET_PLACED,
  answer: refuse('not-on-paper'),
  correct: refuse('not-on-paper'),
  hint: refuse('no-hints'),
};

const MOVES: { readonly [P in PhaseKind]: Row<Phase<P>> } = {
  idle: { ...withoutGame('no-game'), fire: fireInNewGame, 'same-fleet': inNewGame },
  placing: {
    fire: placeAtSquare,
    meant: refuse('how-to-place'),
    answer: refuse('place-first'),
    correct: refuse('place-first'),
    hint: refuse('how-to-place'),
    undo: (situation) => takeBack(situation, { kind: 'take-back' }),
    'give-up': offerToGiveUp,
    place,
    direction: refuse('how-to-place'),
    'take-back': takeBack,
    'place-rest': placeRest,
    shuffle,
    'same-fleet': sameFleet,
  },
  aiming: { ...WITH_FLEET_PLACED, fire, answer: answerUnasked, correct, hint },
  answering: { ...WITH_FLEET_PLACED, fire: refuse('answer-first'), answer, correct, hint: refuse('answer-first') },
  inviting: { ...WITHOUT_THE_TURN, fire: fireWhileInviting },
  waiting: { ...WITHOUT_THE_TURN, fire: fireTooSoon('out-of-turn') },
  finished: {
    ...withoutGame('game-over'),
    fire: fireAfterTheEnd,
    'same-fleet': inNewGame,
  },
};

export function isMove(wish: Wish): wish is Move {
  return wish.kind in MOVES.idle;
}

export function move<P extends PhaseKind, K extends MoveKind>(
  situation: Situation<Phase<P>>,
  command: CommandOf<K>,
): Decision {
  const row: Row<Phase<P>> = MOVES[situation.phase.kind as P];
  return row[command.kind](situation, command);
}
