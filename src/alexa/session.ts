import { type Memory, NO_MEMORY } from '../dialog/memory';

/** Raise it when `Memory` changes shape: a session that spans the deployment then forgets, and loses no game. */
const MEMORY_FORMAT = 1;

/** Only this skill writes its session attributes, and Alexa hands them back untouched. */
export function memoryOf(attributes: Readonly<Record<string, unknown>> | undefined): Memory {
  return attributes?.format === MEMORY_FORMAT ? (attributes.memory as Memory) : NO_MEMORY;
}

export function attributesOf(memory: Memory): Record<string, unknown> {
  return { format: MEMORY_FORMAT, memory };
}
