import { allows, type Table } from '../../game/tables/table';
import type { Command, CommandOf, HeardCommand, ShipName } from '../../hearing/command';
import type { Heard } from '../../hearing/heard';
import { type Confidence, confidenceIn, type Reading, verdictOn } from '../../hearing/policy';
import { cornerOf } from '../../rules/regions';
import { CLASSIC, lengthOf, type Rules } from '../../rules/rule-sets';
import { SHIP_KINDS, type ShipKind } from '../../rules/ship';
import type { Question } from '../reply/question';
import { lastSaid, pendingAside, type Session } from '../state/session';
import { type Answers, answersTo, GO_ON, miss, STOP, WAYS_TO_BEGIN } from './answers';
import type { ResolvedCommand } from './resolved';

/** What words are read against. Before the games are loaded there is only the session. */
export interface Situation {
  readonly session: Session;
  /** The phase's own question. A side question leaves it open, and a new session is taken to have asked it. */
  readonly standing?: Question;
  readonly table?: Table;
  readonly rules?: Rules;
}

export interface Resolution {
  readonly command: ResolvedCommand;
  /** Set if the policy is to ask first, should the command turn out to cost anything. */
  readonly doubt?: Confidence;
}

const ASK_AGAIN: ResolvedCommand = { kind: 'ask-again' };
const FALLBACK: ResolvedCommand = { kind: 'fallback' };

/** After a leading yes or no, these add nothing to it. */
const AFTERTHOUGHTS: readonly Command['kind'][] = ['yes', 'no', 'chat', 'resume', 'again'];

const ENDS_A_GAME: readonly Question['kind'][] = ['give-up', 'abandon'];

/** Reads a request against the question just asked, and applies the policy. */
export function resolve(reading: Reading, situation: Situation): Resolution {
  const { session, standing, table, rules } = situation;
  const asked = session.asked ?? standing;
  const {
    command: heard,
    cost,
    evidence,
    lead,
  } = asked && answersTo(asked, table).yes ? asYesOrNo(reading, asked) : reading;
  const named = withShipKind(heard, rules ?? CLASSIC);
  const ship = 'ship' in named ? named.ship : undefined;
  const length = 'ship' in heard && heard.ship ? lengthIn(heard.ship) : undefined;
  if (length && !ship && rules) return { command: { kind: 'unknown-ship', ship: length } };
  if (ship && rules && lengthOf(rules, ship) === undefined && table && !table.outcome)
    return { command: { kind: 'unknown-ship', ship } };

  const guess = evidence === 'tap' ? undefined : guessAt(named, lead, asked, session);
  if (guess) return { command: guess, doubt: 'near' };
  const command = spelledOut(named, situation);
  const answer = [
    asked && answersTo(asked, table),
    session.asked ? standing && withoutYesAndNo(answersTo(standing, table)) : WAYS_TO_BEGIN,
  ].reduce<ResolvedCommand | undefined>((found, answers) => found ?? answerIn(answers, command, lead), undefined);
  const canUndo = table?.stage !== 'aiming' || allows(table, 'undo');
  const confidence = confidenceIn(evidence, answer !== undefined, canUndo);
  const verdict = verdictOn(confidence, cost);
  if (verdict === 'not-understood') return { command: FALLBACK };
  const meant = answer ?? unasked(command, situation);
  if (verdict === 'act' || meant === GO_ON) return { command: meant };
  return command.kind === 'yes' || command.kind === 'no'
    ? { command: ASK_AGAIN }
    : { command: meant, doubt: confidence };
}

/** A leading yes or no answers a question that takes one, unless a square or a sure request follows it. */
function asYesOrNo(reading: Reading, asked: Question): Reading {
  const { command, evidence } = reading;
  // At a game's end, "that's wrong" is about the last move.
  const isMistake = command.kind === 'misheard' && asked.kind !== 'play-again';
  const lead = isMistake && command.isNo ? 'no' : reading.lead;
  if (lead !== 'yes' && lead !== 'no') return reading;
  // Erasing cannot be undone, so "yes, but only this game" must not pass for a yes.
  if (lead === 'yes' && asked.kind === 'erase') return reading;
  // "Yes, I want to keep playing" is no wish to end the game.
  if (lead === 'yes' && command.kind === 'resume' && ENDS_A_GAME.includes(asked.kind)) return reading;
  const isUnclear =
    evidence === 'far' || (evidence === 'near' && !('heard' in command && command.heard?.kind === 'square'));
  const isAfterthought =
    (AFTERTHOUGHTS.includes(command.kind) || (lead === 'no' && isMistake)) && !('heard' in command);
  return isUnclear || isAfterthought ? { command: { kind: lead }, cost: 'major', evidence: 'sure' } : reading;
}

function withShipKind(command: HeardCommand, { fleet }: Rules): Command {
  const kindOf = (name: ShipName): ShipKind | undefined => {
    if (name === 'longest' || name === 'shortest') return fleet.at(name === 'longest' ? 0 : -1)?.kind;
    return SHIP_KINDS.find((kind) => kind === name) ?? fleet.find(({ length }) => length === lengthIn(name))?.kind;
  };
  return ('ship' in command && command.ship ? { ...command, ship: kindOf(command.ship) } : command) as Command;
}

function lengthIn(name: ShipName): number | undefined {
  return name.startsWith('length-') ? Number(name.at(-1)) : undefined;
}

/** Sure words that here are only a guess at a command. */
function guessAt(
  command: Command,
  lead: Reading['lead'],
  asked: Question | undefined,
  session: Session,
): ResolvedCommand | undefined {
  const { kind } = command;
  if (kind === 'slipped') return { kind: 'recite' };
  if (kind === 'misheard' && !isInMidQuestion(session) && session.lastEffect !== 'nothing') return { kind: 'undo' };
  if (kind === 'no' && !command.isMiss && asked?.kind === 'answer') return miss();
  // "Ouch, H3" may only be Alexa's shot said back.
  if (
    kind === 'fire' &&
    lead === 'remark' &&
    lastSaid(session, 'volley')?.shots.some(({ square }) => names(command.heard, square))
  )
    return command;
  // "Put one on B4" places a ship or, once the shooting has begun, may be a shot.
  if (
    kind === 'place' &&
    asked?.kind === 'shot' &&
    !(command.ship ?? command.end ?? command.direction ?? command.moves)
  )
    return { kind: 'fire', heard: command.heard };
  // To an opponent who is waiting for a rematch, "let's play" may well be a yes.
  const isPlainStart = kind === 'start' && !command.again && Object.keys(command.settings).length === 0;
  return isPlainStart && asked?.kind === 'rematch' && asked.offered ? command : undefined;
}

/** Puts in what the words leave to the board or to the last reply. */
function spelledOut(command: Command, { session, table, rules = CLASSIC }: Situation): Command | ResolvedCommand {
  if (command.kind === 'corner')
    return { kind: 'fire', heard: { kind: 'square', square: cornerOf(rules, command.corner) } };
  if (command.kind === 'place-myself') {
    const isDrawing = table && allows(table, 'answer') && table.view.shots.length === 0;
    return isDrawing ? { kind: 'time-to-draw' } : { kind: 'choose-placement', placement: 'aloud' };
  }
  if (
    command.kind === 'fire' &&
    session.said.some((one) => one.kind === 'fired' && names(command.insteadOf, one.shot.square))
  )
    return { kind: 'meant', heard: command.heard };
  if (command.kind === 'no' && command.heard && session.asked?.kind !== 'answer')
    return { kind: 'meant', heard: command.heard };
  const asksAboutLevels =
    command.kind === 'explain' && command.topic === 'difference' && lastSaid(session, 'explain')?.topic === 'levels';
  return asksAboutLevels ? { kind: 'explain', topic: 'levels' } : command;
}

function answerIn(
  answers: Answers | undefined,
  command: Command | ResolvedCommand,
  lead: Reading['lead'],
): ResolvedCommand | undefined {
  const answer = answers?.[command.kind as 'fire'];
  return typeof answer === 'function' ? answer(command as CommandOf<'fire'>, lead) : answer;
}

/** A yes belongs to the question that was asked last. */
function withoutYesAndNo(answers: Answers): Answers {
  return { ...answers, yes: undefined, no: undefined, again: undefined };
}

/** What a command means when no question expects it. */
function unasked(command: Command | ResolvedCommand, { session, table }: Situation): ResolvedCommand {
  const meanings: Answers = {
    yes: ASK_AGAIN,
    no: ASK_AGAIN,
    cancel: STOP,
    again: { kind: 'repeat' },
    here: { kind: 'chat' },
    elsewhere: { kind: 'chat' },
    pick: FALLBACK,
    next: session.next ?? { kind: 'resume' },
    misheard: { kind: 'apologise' },
    undo: isInMidQuestion(session) ? { kind: 'apologise' } : undefined,
    'keep-going': table?.stage === 'aiming' && !isInMidQuestion(session) ? undefined : { kind: 'resume' },
  };
  return answerIn(meanings, command, undefined) ?? (command as ResolvedCommand);
}

/** Nothing has been done yet, so there is nothing to take back. */
function isInMidQuestion(session: Session): boolean {
  const aside = pendingAside(session);
  return aside !== undefined && aside.kind !== 'continue';
}

function names(heard: Heard | undefined, square: number): boolean {
  return heard?.kind === 'square' && heard.square === square;
}
