/** A stored text, and the token that a write must present to replace it. */
export interface Stored {
  readonly text: string;
  readonly version: string;
}

/**
 * Texts by key, with conditional writes. A key is a path of lower-case letters, digits and hyphens.
 *
 * A store makes one attempt and throws when it fails or `signal` aborts. A write that throws may have landed.
 */
export interface Store {
  /** Resolves to undefined only when the key surely does not exist. */
  read(key: string, signal: AbortSignal): Promise<Stored | undefined>;
  /** Writes if the key is still at `version`; with no version, if the key does not exist. */
  write(key: string, text: string, version: string | undefined, signal: AbortSignal): Promise<WriteOutcome>;
  /** Removing a key that does not exist is no error. */
  remove(key: string, signal: AbortSignal): Promise<void>;
}

export type WriteOutcome = { readonly kind: 'written'; readonly version: string } | { readonly kind: 'conflict' };

/** No document of ours comes near this size. A store returns a larger one cut to just over it, so it fails to parse. */
export const MAX_DOCUMENT_BYTES = 64 * 1024;

/** A failure that another attempt cannot mend, such as a refused permission or a missing bucket. */
export class StoreRefusal extends Error {
  override readonly name = 'StoreRefusal';
}
