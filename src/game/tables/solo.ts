import { salvoOf, type Seat, shotsBy } from '../../rules/battle';
import { type Answer, isComplete } from '../../rules/fleet';
import { shipAt } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { told, type View, viewOf } from '../../rules/view';
import { answerAlexa, correctAnswers } from '../paper';
import { withLastFleet } from '../player';
import { ALEXA, beforeLastAnswer, fireAtAlexa, hasBegun, newSolo, playedOn, PLAYER, type Solo, undone } from '../solo';
import { type Applied, firedIn, type GameEvent, outcomeOf, type Table } from './table';

/** A game against Alexa. She takes her turn within the player's move. */
export function soloTable(game: Solo): Table {
  const { battle, ownFleet, alexaFleet, awaiting } = game;
  const view = { ...viewOf(battle, [ownFleet === 'paper' ? [] : ownFleet, alexaFleet], PLAYER), awaiting };
  const isPlacing = ownFleet !== 'paper' && !isComplete(battle.rules, ownFleet);
  const table: Table = {
    focus: 'alexa',
    id: game.id,
    revision: game.revision,
    opponent: 'alexa',
    level: game.level,
    turnRule: battle.turnRule,
    salvo: salvoOf(battle),
    view,
    stage: view.winner ? 'finished' : isPlacing ? 'placing' : awaiting === undefined ? 'aiming' : 'answering',
    outcome: outcomeOf(battle, view, 'alexa'),
    coached: true,
    moves: {
      fire: ({ square, withAnswer }) => fire(game, square, withAnswer),
      undo: ({ shotOnly }) => undo(shotOnly ? { ...game, rewind: undefined } : game, table),
      concede: () => after(playedOn(game, { ...battle, concededBy: PLAYER })),
      ...(ownFleet === 'paper' && {
        answer: (move) => answer(game, move.answer, table),
        correct: ({ answers }) => correct(game, answers, table),
      }),
      // Ships stay where they are once a shot has been fired, even if it was taken back.
      ...(!hasBegun(game) && {
        arrange: ({ fleet }) => after({ ...game, ownFleet: fleet }),
        configure: ({ settings }, { random }) => after({ ...newSolo(battle.rules, settings, random), ownFleet }),
      }),
    },
    keptIn: (games) => ({
      ...games,
      player: { ...(hasBegun(game) ? withLastFleet(games.player, view) : games.player), focus: 'alexa', solo: game },
    }),
  };
  return table;
}

/** Every move ends here, with the game as it left it and its events as the new view tells them. */
function after(game: Solo, eventsIn: (view: View) => readonly GameEvent[] = () => []): Applied {
  const table = soloTable({ ...game, revision: game.revision + 1 });
  const { outcome } = table;
  const events = eventsIn(table.view);
  if (!outcome) return { table, events };
  const scored = {
    ruleSet: game.battle.rules.name,
    rival: game.level,
    won: outcome.won,
    shots: outcome.shots,
    assisted: game.tookBack,
  };
  return { table, events: [...events, { kind: 'ended', outcome, scored }] };
}

function fire(game: Solo, square: Square, withAnswer = false): Applied {
  const fired = fireAtAlexa(game, square);
  return after(withAnswer ? { ...fired, rewind: beforeLastAnswer(game) } : fired, (view) => {
    const shots = view.shots.slice(game.battle.shots.length + 1).map((shot) => told(shot, view.own));
    return shots.length > 0 ? [...firedIn(view), { kind: 'fired-upon', shots }] : firedIn(view);
  });
}

function undo(game: Solo, table: Table): Applied {
  const earlier = undone(game);
  if (!earlier) return { table, events: [{ kind: 'nothing-to-undo' }] };
  const gone = game.battle.shots.filter((shot, index) => !isSameAnswer(shot, earlier.battle.shots[index]));
  const squareBy = (seat: Seat): Square | undefined => gone.find(({ by }) => by === seat)?.square;
  return after(earlier, () => [
    { kind: 'taken-back', own: squareBy(PLAYER), answer: game.ownFleet === 'paper' ? squareBy(ALEXA) : undefined },
    ...(earlier.tookBack && !game.tookBack ? [{ kind: 'kept-from-records' } as const] : []),
  ]);
}

function answer(game: Solo, given: Answer, table: Table): Applied {
  const verdict = answerAlexa(game, given);
  if (verdict.kind === 'impossible') return { table, events: [{ ...verdict, answer: given }] };
  return after(verdict.game, ({ own }) => [{ kind: 'answered', shot: told(given, own) }]);
}

function correct(game: Solo, answers: readonly [Answer, ...Answer[]], table: Table): Applied {
  // A corrected hit may have completed a ship, and is then told as its sinking.
  const eventsIn = ({ own }: View): readonly GameEvent[] =>
    answers.toReversed().map((given) => ({
      kind: 'corrected',
      shot: told(shipAt(own.chart.wrecks, given.square) ? { ...given, result: 'sunk' } : given, own),
    }));
  const stands = (given: Answer): boolean => shotsBy(game.battle, ALEXA).some((shot) => isSameAnswer(shot, given));
  if (answers.every(stands)) return { table, events: eventsIn(table.view) };
  const verdict = correctAnswers(game, answers);
  return verdict.kind === 'accepted'
    ? after(verdict.game, eventsIn)
    : { table, events: [{ ...verdict, answer: answers[0] }] };
}

function isSameAnswer(one: Answer, other: Answer | undefined): boolean {
  return one.square === other?.square && one.result === other.result && one.ship === other.ship;
}
