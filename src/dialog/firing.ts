import { conceded, idOf, isOnPaper, withOwnShot, withSolo } from '../game/games';
import { stageOf } from '../game/match';
import { promotionEarned } from '../game/record';
import { hintFor, undone } from '../game/solo';
import type { Square } from '../rules/square';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { withdraw } from './matches';
import { outcomeOf, shotsOf, told, volley } from './narration';
import { type AtTable, opponentAt, type Phase, phaseAt, phaseOf, stampOf } from './phase';
import type { Statement } from './reply';
import { tipFor } from './tips';
import { type Outcome, saying, type Turn } from './turn';

const STREAK_WORTH_TELLING = 2;

export function fire(turn: Turn<Phase<'aiming'>>, command: CommandOf<'fire'>): Outcome {
  return withSquare(command, command.heard, (square) => pointless(turn.phase, square) ?? shoot(turn, square));
}

function pointless({ view }: AtTable, square: Square): Outcome | undefined {
  const earlier = shotsOf(view, 'you').find((shot) => shot.square === square);
  if (earlier) return { say: [{ kind: 'already-shot', square, result: earlier.result }] };
  return view.target.chart.squares[square] === 'clear' ? { say: [{ kind: 'ruled-out', square }] } : undefined;
}

function shoot(turn: Turn<Phase<'aiming'>>, square: Square): Outcome {
  const { table, view } = turn.phase;
  const games = withOwnShot(turn.games, table, square, turn.now);
  const after = phaseOf(games);
  const [own, ...theirs] = after.view?.shots.slice(view.shots.length) ?? [];
  if (!own || !after.table) throw new Error('A shot left no trace in the log');
  const { target } = after.view;
  const coached = table.kind === 'solo' && after.kind !== 'finished';
  return withEnding(turn, {
    games,
    say: [
      { kind: 'own-shot', shot: told(own, target), shipsLeft: target.chart.afloat.length },
      ...volley(after, theirs, { live: true }),
      ...(coached ? tipFor(games.player, shotsOf(after.view, 'you').length) : []),
    ],
  });
}

/** Adds the result, the honours and the final card, if this outcome has ended the game. */
export function withEnding(turn: Turn, outcome: Outcome): Outcome {
  const { games } = outcome;
  const after = games && phaseOf(games);
  if (!games || after?.kind !== 'finished') return outcome;
  const [was, record] = [turn.games.player.record, games.player.record];
  const extended = record.streak > was.streak;
  const level = extended ? promotionEarned(record) : undefined;
  const honours: Statement[] = [];
  if (was.best && record.best !== was.best) honours.push({ kind: 'new-best' });
  if (level) honours.push({ kind: 'promotion', level });
  else if (extended && record.streak >= STREAK_WORTH_TELLING) honours.push({ kind: 'streak', wins: record.streak });
  return { games, say: [...outcome.say, ...outcomeOf(after), ...honours], card: { kind: 'final' } };
}

export function undo({ games, phase: { table, view } }: Turn<Phase & AtTable>): Outcome {
  if (table.kind === 'match') return saying('not-in-a-match');
  const solo = undone(table.solo);
  if (!solo) return saying('nothing-to-undo');
  const kept = phaseAt({ kind: 'solo', solo }).view.shots;
  const changed = view.shots.filter((shot, index) => shot.result !== kept[index]?.result);
  const own = changed.find((shot) => shot.by === 'you')?.square;
  const answer = isOnPaper(table) ? changed.find((shot) => shot.by === 'opponent')?.square : undefined;
  const cost = solo.tookBack && !table.solo.tookBack ? saying('kept-from-records').say : [];
  return { games: withSolo(games, solo), say: [{ kind: 'taken-back', own, answer }, ...cost] };
}

export function hint({ phase }: Turn<Phase<'aiming'>>): Outcome {
  if (phase.table.kind === 'match') return saying('not-in-a-match');
  const stamp = stampOf(phase);
  return { say: [], ask: { kind: 'hint', square: hintFor(phase.view.target.chart, stamp), stamp } };
}

export function offerToGiveUp(turn: Turn<Phase & AtTable>): Outcome {
  const { table } = turn.phase;
  if (table.kind === 'match' && stageOf(table.match) === 'open') return withdraw(turn);
  return { say: [], ask: { kind: 'give-up', game: idOf(table), opponent: opponentAt(table) } };
}

export function giveUp(turn: Turn, game: string): Outcome {
  const { table, kind } = turn.phase;
  if (!table || kind === 'finished' || idOf(table) !== game) return saying('game-changed');
  return withEnding(turn, { games: conceded(turn.games, table), say: [] });
}
