import { salvoOf, type Seat } from '../../rules/battle';
import { isSameAnswer } from '../../rules/corrections';
import { isComplete } from '../../rules/fleet';
import type { Square } from '../../rules/square';
import { told, viewOf } from '../../rules/view';
import { withLastFleet } from '../player';
import { ALEXA, beforeLastAnswer, fireAtAlexa, hasBegun, newSolo, playedOn, PLAYER, type Solo, undone } from '../solo';
import { answerAlexa, type Change, correctEarlier, reciteFleet, reopening } from './paper';
import { type Applied, firedIn, type Move, outcomeOf, type Stage, type Table } from './table';

/** A game against Alexa. She takes her turn within the player's move. */
export function soloTable(game: Solo): Table {
  const { battle, ownFleet, alexaFleet, awaiting, recited } = game;
  const onPaper = ownFleet === 'paper';
  const view = { ...viewOf(battle, [onPaper ? (recited ?? []) : ownFleet, alexaFleet], PLAYER), awaiting };
  const outcome = outcomeOf(battle, view, 'alexa');

  /** Each change ends here, where it gets its revision and, if it is the last, its result. */
  function applied({ game: next, eventsIn }: Change): Applied {
    const after = next ? soloTable({ ...next, revision: game.revision + 1 }) : table;
    const events = eventsIn?.(after.view) ?? [];
    if (!next || !after.outcome) return { table: after, events };
    const { won, shots } = after.outcome;
    const scored = { ruleSet: battle.rules.name, rival: next.level, won, shots, assisted: next.tookBack };
    return { table: after, events: [...events, { kind: 'ended', outcome: after.outcome, scored }] };
  }

  function movesNow(): Table['moves'] {
    if (outcome) {
      if (!onPaper || outcome.won || outcome.how !== 'sunk') return {};
      return {
        undo: (_, { random }) => applied(reopening(game, undo, random)),
        correct: ({ answers }, { random }) => applied(reopening(game, (lost) => correctEarlier(lost, answers), random)),
      };
    }
    const concede = (): Applied =>
      applied({ game: playedOn({ ...game, recited: undefined }, { ...battle, concededBy: PLAYER }) });
    const recite: Table['moves']['recite'] = ({ fleet }) => applied(reciteFleet(game, fleet));
    if (recited) return { concede, recite };
    return {
      concede,
      fire: ({ square, withAnswer }) => applied(fire(game, square, withAnswer)),
      undo: (move) => applied(undo(game, move)),
      ...(onPaper && {
        answer: ({ answer }) => applied(answerAlexa(game, answer)),
        correct: ({ answers }) => applied(correctEarlier(game, answers)),
        recite,
      }),
      // Ships stay where they are once a shot has been fired, even if it was taken back.
      ...(!hasBegun(game) && {
        arrange: ({ fleet }) => applied({ game: { ...game, ownFleet: fleet } }),
        configure: ({ settings }, { random }) =>
          applied({ game: { ...newSolo(battle.rules, settings, random), ownFleet } }),
      }),
    };
  }

  const table: Table = {
    focus: 'alexa',
    id: game.id,
    revision: game.revision,
    opponent: 'alexa',
    level: game.level,
    turnRule: battle.turnRule,
    salvo: salvoOf(battle),
    view,
    stage: outcome ? 'finished' : stageIn(game),
    outcome,
    onPaper,
    coached: true,
    moves: movesNow(),
    keptIn: ({ player, seated }) => ({
      player: { ...(hasBegun(game) && !onPaper ? withLastFleet(player, view) : player), focus: 'alexa', solo: game },
      seated,
    }),
  };
  return table;
}

function stageIn({ battle, ownFleet, awaiting, recited }: Solo): Stage {
  if (ownFleet !== 'paper') return isComplete(battle.rules, ownFleet) ? 'aiming' : 'placing';
  if (recited) return 'reciting';
  return awaiting === undefined ? 'aiming' : 'answering';
}

function fire(game: Solo, square: Square, withAnswer = false): Change {
  const fired = fireAtAlexa(game, square);
  return {
    game: withAnswer ? { ...fired, rewind: beforeLastAnswer(game) } : fired,
    eventsIn(view) {
      const shots = view.shots.slice(game.battle.shots.length + 1).map((shot) => told(shot, view.own));
      return shots.length > 0 ? [...firedIn(view), { kind: 'fired-upon', shots }] : firedIn(view);
    },
  };
}

function undo(game: Solo, { shotOnly, forgiven }: Omit<Move & { kind: 'undo' }, 'kind'> = {}): Change {
  const earlier = undone(shotOnly ? { ...game, rewind: undefined } : game);
  if (!earlier) return { eventsIn: () => [{ kind: 'nothing-to-undo' }] };
  const gone = game.battle.shots.filter((shot, index) => !isSameAnswer(shot, earlier.battle.shots[index]));
  const squareBy = (seat: Seat): Square | undefined => gone.find(({ by }) => by === seat)?.square;
  const tookBack = forgiven ? game.tookBack : earlier.tookBack;
  return {
    game: { ...earlier, tookBack },
    eventsIn: () => [
      { kind: 'taken-back', own: squareBy(PLAYER), answer: game.ownFleet === 'paper' ? squareBy(ALEXA) : undefined },
      ...(tookBack && !game.tookBack ? [{ kind: 'kept-from-records' } as const] : []),
    ],
  };
}
