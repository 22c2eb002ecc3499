import { allows, type Stage } from '../../game/tables/table';
import type { Answer } from '../../rules/fleet';
import { lengthOf } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { shotsOf } from '../../rules/view';
import type { CommandOf } from '../input/command';
import { type Heard, heardOnBoard } from '../input/heard';
import { andThen, type Decision, isIn, saying, type TurnContext } from '../state/context';
import { awaitedSquare } from '../state/phase';
import { lastSaid } from '../state/session';
import { fire, offerShot, pointless } from './fire';
import { play, withSquare } from './steps';

/** A paper player answers Alexa's shot, and may fire in the same breath. */
export function answer(context: TurnContext<'answering'>, { result, ship, heard }: CommandOf<'answer'>): Decision {
  const { view } = context.phase;
  const square = awaitedSquare(view);
  // Where a submarine has one square, "you hit my submarine" sinks it.
  const sinks = result === 'hit' && ship && lengthOf(view.rules, ship) === 1;
  const noted = play(context, { kind: 'answer', answer: { square, result: sinks ? 'sunk' : result } });
  const [event] = noted.events;
  if (event?.kind !== 'answered') return noted;
  const sunk = event.shot.ship;
  if (ship && sunk && sunk !== ship) return { say: [{ kind: 'other-ship', square, ship: sunk }] };
  return heard ? andThen(context, noted, (next) => fireInSameBreath(next, heard, square)) : noted;
}

function fireInSameBreath(context: TurnContext, heard: Heard, answered: Square): Decision {
  // "You missed D7" only says Alexa's square back, though the player may also want to fire there.
  const isEcho = heard.kind === 'square' && heard.square === answered;
  if (!isIn(context, 'aiming')) return isIn(context, 'answering') && !isEcho ? saying('shot-held') : saying();
  if (!isEcho) return fire(context, { kind: 'fire', heard }, true);
  const { table, view } = context.phase;
  return pointless(view, answered) ? saying() : offerShot(table, { why: 'echo', square: answered });
}

/** "Hit B4" is a way to fire, except on paper, where it may be a slip about one of Alexa's shots. */
export function answerUnasked(context: TurnContext<'aiming'>, { result, heard }: CommandOf<'answer'>): Decision {
  const { table, view } = context.phase;
  if (allows(table, 'answer'))
    return { say: [{ kind: 'nothing-to-answer', last: shotsOf(view, 'opponent').at(-1)?.square }] };
  if (heard && result === 'hit') return fire(context, { kind: 'fire', heard });
  const onBoard = heard && heardOnBoard(view.rules, heard);
  return onBoard?.kind === 'square'
    ? offerShot(table, { why: 'meant', square: onBoard.square })
    : saying('not-on-paper');
}

export function correct(context: TurnContext<Stage>, command: CommandOf<'correct'>): Decision {
  const { table, view } = context.phase;
  const { result, heard } = command;
  if (!allows(table, 'correct')) return saying('not-on-paper');
  const about = (square: Square | undefined): Decision => {
    if (square === undefined) return { say: [{ kind: 'nothing-to-answer' }] };
    if (square === view.awaiting && isIn(context, 'answering')) return answer(context, { kind: 'answer', result });
    return change(context, { square, result });
  };
  if (heard) return withSquare(view.rules, command, heard, about);
  // "Sorry, hit" is about the answer just refused, or else the last one given if it would change that.
  const last = shotsOf(view, 'opponent').at(-1);
  const refused = lastSaid(context.session, 'impossible')?.answer.square;
  return about(refused ?? (last && last.result !== result ? last.square : (view.awaiting ?? last?.square)));
}

function change(context: TurnContext<Stage>, correction: Answer): Decision {
  const { view } = context.phase;
  const { square } = correction;
  if (!shotsOf(view, 'opponent').some((shot) => shot.square === square))
    return { say: [{ kind: 'never-shot', square }] };
  const alone = play(context, { kind: 'correct', answers: [correction] });
  // Two slips can each rule out the other's correction, so one that was just refused is tried along with this one.
  const refused = lastSaid(context.session, 'impossible')?.answer;
  if (alone.events[0]?.kind !== 'impossible' || !refused || [square, view.awaiting].includes(refused.square))
    return alone;
  const together = play(context, { kind: 'correct', answers: [correction, refused] });
  return together.games ? together : alone;
}
