import { GetObjectTaggingCommand, S3Client } from '@aws-sdk/client-s3';
import { s3Store } from '../../src/store/s3';
import { type Store, StoreRefusal } from '../../src/store/store';
import { createWorld } from '../support/conversation';
import type { S3Server } from '../support/loopback';
import { startMinio } from '../support/minio';
import { codeIn } from '../support/phases';
import { patient, put, storeContract } from './contract';

let minio: S3Server;

beforeAll(async () => {
  minio = await startMinio();
});
beforeEach(() => {
  Object.assign(process.env, minio.env);
});
afterAll(() => minio.stop());

/** MinIO drops a kept-alive connection after a 412. The skill retries the next request; here it gets a new client. */
function reconnecting(): Store {
  let store = s3Store(minio.bucket);
  return {
    read: (...request) => store.read(...request),
    remove: (...request) => store.remove(...request),
    async write(...request) {
      const outcome = await store.write(...request);
      if (outcome.kind === 'conflict') store = s3Store(minio.bucket);
      return outcome;
    },
  };
}

describe('the contract on MinIO', () => storeContract(reconnecting, { checksRemovedKeys: false }));

test('reaches a server by its name as well as by its address', async () => {
  await put(s3Store(minio.bucket), 'players/ada', 'text');
  process.env.AWS_ENDPOINT_URL_S3 = minio.env.AWS_ENDPOINT_URL_S3.replace('127.0.0.1', 'localhost');
  expect((await s3Store(minio.bucket).read('players/ada', patient))?.text).toBe('text');
});

test('a match carries the tag that makes it expire until somebody joins it', async () => {
  const world = createWorld({ store: s3Store(minio.bucket) });
  const host = world.echo('host');
  const code = codeIn(await host.say('play a friend'));
  const object = { Bucket: minio.bucket, Key: `matches/${(await host.player()).match!.id}` };
  const client = new S3Client({ forcePathStyle: true });
  const tags = async () => (await client.send(new GetObjectTaggingCommand(object))).TagSet;
  expect(await tags()).toEqual([{ Key: 'unjoined', Value: 'true' }]);
  await world.echo('guest').say(`join game ${code}`);
  expect(await tags()).toEqual([]);
});

test('a wrong password is a refusal', async () => {
  process.env.AWS_SECRET_ACCESS_KEY = 'wrong';
  await expect(s3Store(minio.bucket).read('players/ada', patient)).rejects.toThrow(StoreRefusal);
});

test('a missing bucket is a refusal', async () => {
  await expect(s3Store('other').read('players/ada', patient)).rejects.toThrow(StoreRefusal);
});
