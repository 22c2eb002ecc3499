import { NEW_SESSION, type Session } from '../dialog/state/session';

/** Raise it when `Session` changes shape: a session that spans the deployment then forgets, and loses no game. */
const SESSION_FORMAT = 3;

/** Only this skill writes its session attributes, and Alexa hands them back untouched. */
export function sessionOf(attributes: Readonly<Record<string, unknown>> | undefined): Session {
  return attributes?.format === SESSION_FORMAT ? (attributes.memory as Session) : NEW_SESSION;
}

export function attributesOf(memory: Session): Record<string, unknown> {
  return { format: SESSION_FORMAT, memory };
}
