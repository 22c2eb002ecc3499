import { join } from 'node:path';
import { s3Store } from '../../src/store/s3';
import { type Store, StoreRefusal } from '../../src/store/store';
import { type Fault, type FaultyS3, startFaultyS3 } from '../support/faulty-s3';
import { patient, put, storeContract } from './contract';

const ownEnv = process.env;
let s3: FaultyS3;

beforeAll(async () => {
  s3 = await startFaultyS3();
});
beforeEach(() => {
  process.env = { ...ownEnv, ...s3.env };
  s3.objects.clear();
  s3.inject = () => undefined;
});
afterEach(() => (process.env = ownEnv));
afterAll(() => s3.stop());

describe('the contract', () => storeContract(() => s3Store(s3.bucket)));

test.each([
  ['AWS_REGION', 'Region is missing'],
  ['AWS_ACCESS_KEY_ID', 'Could not load credentials'],
])('without %s, it refuses at once and says what is missing', async (name, reason) => {
  const nowhere = join(__dirname, 'no-such-file');
  const rest = Object.fromEntries(Object.entries(s3.env).filter(([key]) => key !== name));
  process.env = { ...rest, AWS_CONFIG_FILE: nowhere, AWS_SHARED_CREDENTIALS_FILE: nowhere };
  const error = await s3Store(s3.bucket)
    .read('players/ada', patient)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreRefusal);
  expect(error.message).toContain(reason);
});

describe('when S3 fails', () => {
  const KEY = 'players/ada';
  let store: Store;
  let version: string;
  const read = (signal = patient) => store.read(KEY, signal);
  const write = (signal = patient) => store.write(KEY, 'new', version, signal);
  const remove = (signal = patient) => store.remove(KEY, signal);

  beforeEach(async () => {
    store = s3Store(s3.bucket);
    version = await put(store, KEY, 'old');
    Object.assign(s3.counts, { GET: 0, PUT: 0, DELETE: 0 });
  });

  async function expectPassingFailure(attempt: Promise<unknown>) {
    await expect(attempt).rejects.not.toBeInstanceOf(StoreRefusal);
  }

  test.each<Fault>(['409', '412', '404'])('%s on a write is a conflict', async (fault) => {
    s3.inject = () => fault;
    expect(await write()).toEqual({ kind: 'conflict' });
  });

  test.each<Fault>(['500', '503', 'reset'])('%s throws after one attempt', async (fault) => {
    s3.inject = () => fault;
    for (const call of [read, write, remove]) await expectPassingFailure(call());
    expect(s3.counts).toEqual({ GET: 1, PUT: 1, DELETE: 1 });
    expect(s3.objects.get(KEY)).toBe('old');
  });

  test('403 is a refusal, never a missing key', async () => {
    s3.inject = () => '403';
    for (const call of [read, write, remove]) {
      await expect(call()).rejects.toEqual(new StoreRefusal('Cannot use the bucket games: AccessDenied'));
    }
  });

  test('a missing bucket is a refusal, never a missing key or a conflict', async () => {
    store = s3Store('other');
    for (const call of [read, write, remove]) {
      await expect(call()).rejects.toEqual(new StoreRefusal('Cannot use the bucket other: NoSuchBucket'));
    }
  });

  test('a cut-off body is not taken for the text', async () => {
    s3.inject = () => 'cut-body';
    await expectPassingFailure(read());
  });

  test('a write whose answer is lost throws, though it landed', async () => {
    s3.inject = () => 'lost-answer';
    await expectPassingFailure(write());
    expect(s3.objects.get(KEY)).toBe('new');
  });

  test.each<[Fault, string, (signal: AbortSignal) => Promise<unknown>]>([
    ['hang', 'a read', read],
    ['hang', 'a write', write],
    ['hang', 'a removal', remove],
    ['withheld-answer', 'a write', write],
    ['stalled-body', 'a read', read],
    ['stalled-body', 'an error', (signal) => store.read('players/nobody', signal)],
  ])('the signal ends the wait after %s on %s', async (fault, _, call) => {
    const deadline = new AbortController();
    s3.inject = () => {
      setTimeout(() => deadline.abort(), 50);
      return fault;
    };
    await expectPassingFailure(call(deadline.signal));
    expect(deadline.signal.aborted).toBe(true);
  });
});
