import { createHash } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, readSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withLock } from './file-lock';
import { MAX_DOCUMENT_BYTES, type Store, type Stored, StoreRefusal } from './store';

const KEY = /^[a-z0-9-]+(\/[a-z0-9-]+)*$/;
const LASTING_FAULTS = new Set<string | undefined>([
  'EACCES',
  'EDQUOT',
  'EEXIST',
  'EISDIR',
  'ENOSPC',
  'ENOTDIR',
  'EPERM',
  'EROFS',
]);

/** Keeps each text in `<folder>/<key>.json`. Several processes may share the folder, and any may be killed. */
export function fileStore(folder: string): Store {
  async function atPath<T>(key: string, act: (path: string) => T | Promise<T>): Promise<T> {
    if (!KEY.test(key)) throw new StoreRefusal('A key may hold only lower-case letters, digits, hyphens and slashes');
    try {
      return await act(join(folder, `${key}.json`));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!LASTING_FAULTS.has(code)) throw error;
      throw new StoreRefusal(`Cannot keep games in ${folder} (${String(code)})`, { cause: error });
    }
  }

  function locked<T>(key: string, signal: AbortSignal, act: (path: string, spare: string) => T): Promise<T> {
    return atPath(key, (path) =>
      withLock(join(folder, '.locks'), key.replaceAll('/', '_'), signal, (claim) => act(path, join(claim, 'text'))),
    );
  }

  return {
    read: (key, signal) =>
      atPath(key, (path) => {
        signal.throwIfAborted();
        return readStored(path);
      }),
    write: (key, text, version, signal) =>
      locked(key, signal, (path, spare) => {
        if (readStored(path)?.version !== version) return { kind: 'conflict' };
        mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
        writeFileSync(spare, text, { flush: true });
        renameSync(spare, path);
        return { kind: 'written', version: versionOf(Buffer.from(text)) };
      }),
    remove: (key, signal) =>
      locked(key, signal, (path, spare) => {
        if (existsSync(path)) renameSync(path, spare);
      }),
  };
}

function readStored(path: string): Stored | undefined {
  let file: number;
  try {
    file = openSync(path, 'r');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
  try {
    const buffer = Buffer.allocUnsafe(MAX_DOCUMENT_BYTES + 1);
    const bytes = buffer.subarray(0, readSync(file, buffer));
    return { text: bytes.toString(), version: versionOf(bytes) };
  } finally {
    closeSync(file);
  }
}

function versionOf(bytes: Buffer): string {
  return createHash('sha256')
    .update(bytes.subarray(0, MAX_DOCUMENT_BYTES + 1))
    .digest('hex');
}
