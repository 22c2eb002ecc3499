import { randomUUID } from 'node:crypto';
import { MAX_DOCUMENT_BYTES, type Store } from '../../src/store/store';

export const patient = new AbortController().signal;

/** Writes, expects no conflict, and resolves to the new version. */
export async function put(store: Store, key: string, text: string, version?: string) {
  const outcome = await store.write(key, text, version, patient);
  if (outcome.kind === 'conflict') throw new Error(`Unexpected conflict on ${key}`);
  return outcome.version;
}

/** What every store promises. MinIO alone lets `If-Match` pass on a missing key. */
export function storeContract(open: () => Store, { checksRemovedKeys = true } = {}) {
  const CONFLICT = { kind: 'conflict' };
  let store: Store;
  let key: string;

  beforeEach(() => {
    store = open();
    key = `players/${randomUUID()}`;
  });

  test('finds nothing under a new key', async () => {
    expect(await store.read(key, patient)).toBeUndefined();
  });

  test.each(['{"shots":[]}', '', 'Ａ１ 🚢\r\n'])('reads back %j with the version that the write gave', async (text) => {
    const version = await put(store, key, text);
    expect(await store.read(key, patient)).toEqual({ text, version });
  });

  test('keeps apart keys that begin alike', async () => {
    const keys = [key, `${key}-2`, key.replace('players', 'set-aside/players')];
    for (const each of keys) await put(store, each, each);
    for (const each of keys) expect((await store.read(each, patient))?.text).toBe(each);
  });

  test('creates a key only once', async () => {
    await put(store, key, 'first');
    expect(await store.write(key, 'second', undefined, patient)).toEqual(CONFLICT);
    expect((await store.read(key, patient))?.text).toBe('first');
  });

  test('replaces the current version and no older one', async () => {
    const first = await put(store, key, 'first');
    const second = await put(store, key, 'second', first);
    expect(await store.write(key, 'third', first, patient)).toEqual(CONFLICT);
    expect(await store.read(key, patient)).toEqual({ text: 'second', version: second });
  });

  test('removes a key, twice without complaint, and lets it be created again', async () => {
    await put(store, key, 'first');
    await store.remove(key, patient);
    await store.remove(key, patient);
    expect(await store.read(key, patient)).toBeUndefined();
    await put(store, key, 'second');
  });

  if (checksRemovedKeys) {
    test('does not bring a removed key back for a writer who read it earlier', async () => {
      const version = await put(store, key, 'first');
      await store.remove(key, patient);
      expect(await store.write(key, 'second', version, patient)).toEqual(CONFLICT);
      expect(await store.read(key, patient)).toBeUndefined();
    });
  }

  test.each(['create', 'replace'])('lets exactly one of ten racing writers %s a key', async (action) => {
    const version = action === 'replace' ? await put(store, key, 'old') : undefined;
    const texts = [...'0123456789'];
    const outcomes = await Promise.all(texts.map((text) => store.write(key, text, version, patient)));
    const winners = texts.filter((_, index) => outcomes[index]?.kind === 'written');
    expect(winners).toEqual([(await store.read(key, patient))?.text]);
  });

  test('returns a text at the size limit whole', async () => {
    await put(store, key, 'x'.repeat(MAX_DOCUMENT_BYTES));
    expect((await store.read(key, patient))?.text.length).toBe(MAX_DOCUMENT_BYTES);
  });

  test('cuts an oversized text to just over the limit, and lets it be replaced', async () => {
    await put(store, key, 'x'.repeat(10 * MAX_DOCUMENT_BYTES));
    const stored = await store.read(key, patient);
    expect(stored?.text.length).toBe(MAX_DOCUMENT_BYTES + 1);
    await put(store, key, 'small', stored?.version);
  });

  test('does nothing once the signal has aborted', async () => {
    const version = await put(store, key, 'first');
    const aborted = AbortSignal.abort();
    const abortError = { name: 'AbortError' };
    await expect(store.read(key, aborted)).rejects.toMatchObject(abortError);
    await expect(store.write(key, 'second', version, aborted)).rejects.toMatchObject(abortError);
    await expect(store.remove(key, aborted)).rejects.toMatchObject(abortError);
    expect(await store.read(key, patient)).toEqual({ text: 'first', version });
  });
}
