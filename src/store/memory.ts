import { MAX_DOCUMENT_BYTES, type Store, type Stored } from './store';

/** A store that lasts as long as the process. */
export function memoryStore(): Store {
  const documents = new Map<string, Stored>();
  let writes = 0;
  return {
    read: (key, signal) => later(signal, () => documents.get(key)),
    write: (key, text, version, signal) =>
      later(signal, () => {
        if (documents.get(key)?.version !== version) return { kind: 'conflict' };
        const stored = { text: Buffer.from(text).toString('utf8', 0, MAX_DOCUMENT_BYTES + 1), version: `${++writes}` };
        documents.set(key, stored);
        return { kind: 'written', version: stored.version };
      }),
    remove: (key, signal) => later(signal, () => void documents.delete(key)),
  };
}

/** Yields first, so that concurrent requests interleave as they do on a real store. */
async function later<T>(signal: AbortSignal, act: () => T): Promise<T> {
  await Promise.resolve();
  signal.throwIfAborted();
  return act();
}
