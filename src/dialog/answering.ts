import { withSolo } from '../game/games';
import { answerAlexa, asOneExchange, correctAnswer } from '../game/paper';
import type { Solo } from '../game/solo';
import { type Answer, shipAt } from '../rules/fleet';
import type { Square } from '../rules/square';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { fire, withEnding } from './firing';
import { shotsOf, told } from './narration';
import { type AtTable, type Phase, phaseAt } from './phase';
import type { Told } from './reply';
import { andThen, type Outcome, saying, type Turn } from './turn';

/** A paper player answers Alexa's shot, and may fire in the same breath. */
export function answer(turn: Turn<Phase<'answering'>>, { result, size, heard }: CommandOf<'answer'>): Outcome {
  const { solo, square } = turn.phase;
  const { asked } = turn.memory;
  if (asked?.kind === 'answer' && asked.square !== square) return saying('game-changed');

  const verdict = answerAlexa(solo, { square, result });
  if (verdict.kind === 'impossible') return { say: [{ ...verdict, answer: { square, result } }] };
  const shot = toldIn(verdict.game, { square, result });
  if (size && shot.size && shot.size !== size) return { say: [{ kind: 'other-ship', square, size: shot.size }] };

  const noted = withEnding(turn, { games: withSolo(turn.games, verdict.game), say: [{ kind: 'answer-noted', shot }] });
  if (!heard) return noted;
  return andThen(turn, noted, ({ phase, ...next }) => {
    if (phase.kind !== 'aiming') return phase.kind === 'answering' ? saying('shot-held') : saying();
    const fired = fire({ ...next, phase }, { kind: 'fire', heard });
    const { games } = fired;
    const after = games?.player.solo;
    if (!games || !after) return fired;
    return { ...fired, games: { ...games, player: { ...games.player, solo: asOneExchange(solo, after) } } };
  });
}

/** "Hit B4" is a way to fire, except on paper, where it may be a slip about one of Alexa's shots. */
export function answerUnasked(turn: Turn<Phase<'aiming'>>, { result, heard }: CommandOf<'answer'>): Outcome {
  if (paperGame(turn.phase)) {
    return { say: [{ kind: 'nothing-to-answer', last: shotsOf(turn.phase.view, 'opponent').at(-1)?.square }] };
  }
  return heard && result === 'hit' ? fire(turn, { kind: 'fire', heard }) : saying('not-on-paper');
}

export function correct(turn: Turn<Phase<'aiming' | 'answering'>>, command: CommandOf<'correct'>): Outcome {
  const { phase } = turn;
  const solo = paperGame(phase);
  if (!solo) return saying('not-on-paper');
  const { result } = command;
  return withSquare(command, command.heard, (square) => {
    if (phase.kind === 'answering' && square === phase.square) {
      return answer({ ...turn, phase }, { kind: 'answer', result });
    }
    const earlier = shotsOf(phase.view, 'opponent').find((shot) => shot.square === square);
    if (!earlier) return { say: [{ kind: 'never-shot', square }] };
    if (earlier.result === result) return { say: [{ kind: 'corrected', shot: toldIn(solo, earlier) }] };
    const verdict = correctAnswer(solo, { square, result });
    if (verdict.kind === 'impossible') return { say: [{ ...verdict, answer: { square, result } }] };
    const shot = toldIn(verdict.game, { square, result: sank(verdict.game, square) ? 'sunk' : result });
    return withEnding(turn, { games: withSolo(turn.games, verdict.game), say: [{ kind: 'corrected', shot }] });
  });
}

function paperGame({ table }: AtTable): Solo | undefined {
  return table.kind === 'solo' && table.solo.ownFleet === 'paper' ? table.solo : undefined;
}

function toldIn(solo: Solo, given: Answer): Told {
  return told(given, phaseAt({ kind: 'solo', solo }).view.own);
}

function sank(solo: Solo, square: Square): boolean {
  return shipAt(phaseAt({ kind: 'solo', solo }).view.own.chart.wrecks, square) !== undefined;
}
