import { isOnPaper, withSolo } from '../../game/games';
import { answerAlexa, asOneExchange, correctAnswers } from '../../game/paper';
import type { Solo } from '../../game/solo';
import type { Answer } from '../../rules/fleet';
import { lengthOf } from '../../rules/rule-sets';
import { shipAt } from '../../rules/ship';
import type { Square } from '../../rules/square';
import type { CommandOf } from '../input/command';
import type { Heard } from '../input/heard';
import { shotsOf, told } from '../reply/narration';
import type { Statement, Told } from '../reply/statement';
import { andThen, type Decision, saying, type TurnContext } from '../state/context';
import { type Phase, phaseAt } from '../state/phase';
import { lastSaid } from '../state/session';
import { withSquare } from './clarify';
import { fire, offerShot, pointless } from './fire';
import { withEnding } from './give-up';

/** A paper player answers Alexa's shot, and may fire in the same breath. */
export function answer(context: TurnContext<Phase<'answering'>>, command: CommandOf<'answer'>): Decision {
  const { solo, square } = context.phase;
  const { ship, heard } = command;
  // Where a submarine has one square, "you hit my submarine" sinks it.
  const given: Answer = {
    square,
    result: ship && lengthOf(solo.battle.rules, ship) === 1 && command.result === 'hit' ? 'sunk' : command.result,
  };
  const verdict = answerAlexa(solo, given);
  if (verdict.kind === 'impossible') return { say: [{ ...verdict, answer: given }] };
  const shot = toldIn(verdict.game, given);
  if (ship && shot.ship && shot.ship !== ship) return { say: [{ kind: 'other-ship', square, ship: shot.ship }] };

  const games = withSolo(context.games, verdict.game);
  const noted = withEnding(context, { games, say: [{ kind: 'answer-noted', shot }] });
  return heard ? andThen(context, noted, (next) => fireInSameBreath(next, heard, solo)) : noted;
}

function fireInSameBreath({ phase, ...rest }: TurnContext, heard: Heard, before: Solo): Decision {
  // "You missed D7" only says Alexa's square back, though the player may also want to fire there.
  const echoed = heard.kind === 'square' && heard.square === before.awaiting ? heard.square : undefined;
  if (phase.kind !== 'aiming')
    return phase.kind === 'answering' && echoed === undefined ? saying('shot-held') : saying();
  if (echoed !== undefined)
    return pointless(phase, echoed) ? saying() : offerShot(phase, { why: 'echo', square: echoed });
  const fired = fire({ ...rest, phase }, { kind: 'fire', heard });
  const after = fired.games?.player.solo;
  return after ? { ...fired, games: withSolo(rest.games, asOneExchange(before, after)) } : fired;
}

/** "Hit B4" is a way to fire, except on paper, where it may be a slip about one of Alexa's shots. */
export function answerUnasked(context: TurnContext<Phase<'aiming'>>, { result, heard }: CommandOf<'answer'>): Decision {
  const { table, view } = context.phase;
  if (isOnPaper(table)) return { say: [{ kind: 'nothing-to-answer', last: shotsOf(view, 'opponent').at(-1)?.square }] };
  if (heard && result === 'hit') return fire(context, { kind: 'fire', heard });
  return heard?.kind === 'square'
    ? offerShot(context.phase, { why: 'meant', square: heard.square })
    : saying('not-on-paper');
}

type OnPaper = TurnContext<Phase<'aiming' | 'answering'>>;

export function correct(context: OnPaper, command: CommandOf<'correct'>): Decision {
  const { phase, session } = context;
  const { result, heard } = command;
  if (phase.table.kind !== 'solo' || !isOnPaper(phase.table)) return saying('not-on-paper');
  const { solo } = phase.table;
  const about = (square: Square | undefined): Decision => {
    if (square === undefined) return { say: [{ kind: 'nothing-to-answer' }] };
    if (phase.kind === 'answering' && square === phase.square)
      return answer({ ...context, phase }, { kind: 'answer', result });
    return change(context, solo, { square, result });
  };
  if (heard) return withSquare(phase.view.rules, command, heard, about);
  // "Sorry, hit" is about the answer just refused, or else the last one given if it would change that.
  const last = shotsOf(phase.view, 'opponent').at(-1);
  const refused = lastSaid(session, 'impossible')?.answer.square;
  return about(refused ?? (last && last.result !== result ? last.square : (solo.awaiting ?? last?.square)));
}

function change(context: OnPaper, solo: Solo, correction: Answer): Decision {
  const given = shotsOf(context.phase.view, 'opponent');
  const earlier = given.find(({ square }) => square === correction.square);
  if (!earlier) return { say: [{ kind: 'never-shot', square: correction.square }] };
  if (earlier.result === correction.result) return { say: [notedIn(solo, correction)] };

  const verdict = correctAnswers(solo, [correction]);
  if (verdict.kind === 'accepted') return changed(context, verdict.game, [correction]);
  // Two slips can each rule out the other's correction, so one that was just refused is tried along with this one.
  const refused = lastSaid(context.session, 'impossible')?.answer;
  if (refused && refused.square !== correction.square && refused.square !== solo.awaiting) {
    const together = correctAnswers(solo, [correction, refused]);
    if (together.kind === 'accepted') return changed(context, together.game, [refused, correction]);
  }
  return { say: [{ ...verdict, answer: correction }] };
}

function changed(context: OnPaper, solo: Solo, corrections: readonly Answer[]): Decision {
  const say = corrections.map((correction) => notedIn(solo, correction));
  return withEnding(context, { games: withSolo(context.games, solo), say });
}

/** A corrected hit may have completed a ship, and is then told as its sinking. */
function notedIn(solo: Solo, { square, result }: Answer): Statement {
  const isWreck = shipAt(phaseAt({ kind: 'solo', solo }).view.own.chart.wrecks, square) !== undefined;
  return { kind: 'corrected', shot: toldIn(solo, { square, result: isWreck ? 'sunk' : result }) };
}

function toldIn(solo: Solo, given: Answer): Told {
  return told(given, phaseAt({ kind: 'solo', solo }).view.own);
}
