import { mayArrange } from '../game/games';
import { answer, answerUnasked, correct } from './answering';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { fire, hint, offerToGiveUp, undo } from './firing';
import { recap } from './narration';
import type { AtTable, Phase, PhaseKind } from './phase';
import { ifMovable, place, placeAtSquare, placeRest, sameFleet, shuffle, takeBack } from './placing';
import { start } from './starting';
import { andThen, type Outcome, type Plain, saying, type Turn } from './turn';
import type { Wish } from './yes-no';

// The commands whose meaning depends on the phase. Every phase decides every one of them.

type ArrangingKind = 'place' | 'direction' | 'take-back' | 'place-rest' | 'shuffle' | 'same-fleet';
type MoveKind = ArrangingKind | 'fire' | 'answer' | 'correct' | 'undo' | 'hint' | 'give-up';

type Row<P extends Phase, Kinds extends MoveKind = MoveKind> = {
  readonly [K in Kinds]: (turn: Turn<P>, command: CommandOf<K>) => Outcome;
};

export type Move = CommandOf<MoveKind>;

const refuse = (why: Plain) => (): Outcome => saying(why);

function withoutGame(why: Plain): Row<Phase, Exclude<MoveKind, 'fire' | 'same-fleet'>> {
  const refusal = refuse(why);
  return {
    answer: refusal,
    correct: refusal,
    undo: refusal,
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
function inNewGame(turn: Turn, command: Move): Outcome {
  const started = start(turn);
  if (!started.games) return started;
  const { board } = turn.games.player.settings;
  if (command.kind === 'fire' && board === 'aloud') return started;
  return andThen(turn, { ...started, say: [{ kind: 'new-game' }] }, (next) => move(next, command));
}

function fireInNewGame(turn: Turn, command: CommandOf<'fire'>): Outcome {
  return withSquare(command, command.heard, () => inNewGame(turn, command));
}

/** A square said just after the last shot was meant for that game. Only a fresh session starts another with one. */
function fireAfterTheEnd(turn: Turn<Phase<'finished'>>, command: CommandOf<'fire'>): Outcome {
  const { phase, memory } = turn;
  if (phase.table.kind === 'match' || memory.asked?.kind === 'play-again') return saying('game-over');
  // The session has not heard the end if its last reply was an apology, or another device finished the game.
  return memory.told?.stage === 'playing' ? { say: recap(phase) } : fireInNewGame(turn, command);
}

/** With no shot to take back, "undo" is about the last ship that the player placed. */
function undoOrTakeBack(turn: Turn<Phase & AtTable>): Outcome {
  const { table, view } = turn.phase;
  const placedAloud = turn.games.player.settings.board === 'aloud' && view.own.ships.length > 0;
  return placedAloud && view.shots.length === 0 && mayArrange(table)
    ? takeBack(turn, { kind: 'take-back' })
    : undo(turn);
}

const WITH_FLEET_PLACED: Row<Phase & AtTable, ArrangingKind | 'undo' | 'give-up'> = {
  place: ifMovable(refuse('already-placed')),
  direction: refuse('not-understood'),
  'take-back': (turn, command) =>
    command.size || command.heard ? ifMovable(takeBack)(turn, command) : undoOrTakeBack(turn),
  'place-rest': ifMovable(refuse('already-placed')),
  shuffle: ifMovable(shuffle),
  'same-fleet': ifMovable(sameFleet),
  undo: undoOrTakeBack,
  'give-up': offerToGiveUp,
};

const WITHOUT_THE_TURN: Row<Phase & AtTable, Exclude<MoveKind, 'fire'>> = {
  ...WITH_FLEET_PLACED,
  answer: refuse('not-on-paper'),
  correct: refuse('not-on-paper'),
  hint: refuse('not-in-a-match'),
};

const MOVES: { readonly [P in PhaseKind]: Row<Phase<P>> } = {
  idle: { ...withoutGame('no-game'), fire: fireInNewGame, 'same-fleet': inNewGame },
  placing: {
    fire: placeAtSquare,
    answer: refuse('place-first'),
    correct: refuse('place-first'),
    hint: refuse('place-first'),
    undo: (turn) => takeBack(turn, { kind: 'take-back' }),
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
  inviting: { ...WITHOUT_THE_TURN, fire: refuse('no-opponent-yet') },
  waiting: { ...WITHOUT_THE_TURN, fire: refuse('out-of-turn') },
  finished: {
    ...withoutGame('game-over'),
    fire: fireAfterTheEnd,
    'same-fleet': inNewGame,
  },
};

export function isMove(wish: Wish): wish is Move {
  return wish.kind in MOVES.idle;
}

export function move<P extends PhaseKind, K extends MoveKind>(turn: Turn<Phase<P>>, command: CommandOf<K>): Outcome {
  const row: Row<Phase<P>> = MOVES[turn.phase.kind as P];
  return row[command.kind](turn, command);
}
