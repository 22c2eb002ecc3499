import { type HeardCommand, isDoubtable } from '../../dialog/input/command';
import { traitsOf } from '../../dialog/input/traits';

/** A wrong guess at it changes nothing: it only tells, or asks before it acts. */
export function isHarmless(command: HeardCommand): boolean {
  return !isDoubtable(command) && !traitsOf(command).needsSureWords;
}

/** What is left of a command when the words may not have meant it. Undefined if it cannot be asked about. */
export function doubted(command: HeardCommand): HeardCommand | undefined {
  if (command.kind === 'fire')
    return command.heard.kind === 'square' ? { ...command, heard: { ...command.heard, doubt: 'loose' } } : command;
  if (isDoubtable(command)) return { kind: 'unsure', command };
  return isHarmless(command) ? command : undefined;
}
