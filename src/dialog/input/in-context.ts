import type { Square } from '../../rules/square';
import type { Question } from '../reply/question';
import type { Session } from '../state/session';
import type { Command } from './command';
import type { Heard } from './heard';

/** Words that are a move at one moment, and at another a correction or an echo of the last reply. */
export function inContext(command: Command, { said }: Session, asked: Question): Command {
  if ('isAnswer' in command && asked.kind !== 'where') return { kind: 'chat' };
  if (command.kind === 'unsure' && command.command.kind === 'direction' && ['heading', 'side'].includes(asked.kind))
    return command.command;
  if (command.kind === 'no' && command.isMiss) {
    const { heard } = command;
    if (asked.kind === 'answer' || asked.kind === 'result') return { kind: 'answer', result: 'miss', heard };
    return heard ? { kind: 'meant', heard } : command;
  }
  if (command.kind === 'answer' && command.mayEcho && command.heard && asked.kind !== 'answer')
    return { ...command, heard: loosely(command.heard) };
  // "Put one on B4" places a ship or, once the shooting has begun, may be a shot.
  if (
    command.kind === 'place' &&
    asked.kind === 'shot' &&
    !(command.ship ?? command.end ?? command.direction ?? command.moves)
  )
    return { kind: 'fire', heard: loosely(command.heard) };
  if (command.kind !== 'fire' || command.heard.kind !== 'square') return command;

  const { square, insteadOf } = command.heard;
  const wasFired = (one: Square | undefined): boolean =>
    said.some((statement) => statement.kind === 'fired' && statement.shot.square === one);
  if (wasFired(insteadOf)) return { kind: 'meant', heard: command.heard };
  const isEcho =
    command.mayEcho &&
    said.some((statement) => statement.kind === 'volley' && statement.shots.some((shot) => shot.square === square));
  return isEcho ? { ...command, heard: loosely(command.heard) } : command;
}

function loosely(heard: Heard): Heard {
  return heard.kind === 'square' ? { ...heard, doubt: 'loose' } : heard;
}
