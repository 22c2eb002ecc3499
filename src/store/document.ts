import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Address, Documents, Found, Kind } from '../game/store-task';
import { FORMATS } from './formats';
import { FROM_FORMAT_1 } from './upgrade';

/** Raise it with any change to a stored shape, so that an older release leaves the document alone. */
const FORMAT = 2;

/** One id is too few: other writes can land between a write and the retry that asks after it. */
const WRITE_IDS_KEPT = 16;

/** A document from a later release. It is never overwritten. */
export class NewerFormat extends Error {
  override readonly name = 'NewerFormat';
}

export interface Opened<K extends Kind = Kind> {
  readonly found: Found<K>;
  /** Of the latest writes, oldest first. They are stored as `stamps`. */
  readonly writeIds: readonly string[];
}

/** Ids from Alexa have no promised length or alphabet, so only their hashes are used. */
export function hashOf(id: string): string {
  return createHash('sha256').update(id).digest('hex');
}

export function keyOf(address: Address, userId: string): string {
  switch (address.kind) {
    case 'player':
      return `players/${hashOf(userId)}`;
    case 'guesses':
      return `notices/guesses-${hashOf(userId)}`;
    case 'match':
      return `matches/${address.name}`;
    case 'notice':
      return `notices/${address.name}`;
  }
}

const versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() }));
const current = v.object({ format: v.literal(FORMAT), stamps: v.array(v.string()) });

export function openDocument<K extends Kind>(kind: K, text: string): Opened<K> {
  const json = v.safeParse(versioned, text);
  if (json.success && json.output.format > FORMAT) throw new NewerFormat(`A ${kind} has format ${json.output.format}`);
  const raw =
    json.success && json.output.format === 1 ? { ...FROM_FORMAT_1[kind](json.output), format: 2 } : json.output;
  const cover = v.safeParse(current, raw);
  const body = v.safeParse(FORMATS[kind].schema, raw, { abortEarly: true });
  return cover.success && body.success
    ? { found: body.output, writeIds: cover.output.stamps }
    : { found: 'damaged', writeIds: [] };
}

export function documentText<K extends Kind>(kind: K, document: Documents[K], writeIds: readonly string[]): string {
  return JSON.stringify({
    format: FORMAT,
    ...(FORMATS[kind].write(document) as object),
    stamps: writeIds.slice(-WRITE_IDS_KEPT),
  });
}
