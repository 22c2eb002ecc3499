import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { awsEnv, listen, type S3Server } from './loopback';
import { toolPath } from './tools';

const BUCKET = 'games';
const START_LIMIT_MS = 60_000;

/** Starts MinIO on a free loopback port, with one empty bucket. */
export async function startMinio(): Promise<S3Server> {
  const program = toolPath('minio');
  const address = await freeAddress();
  const env = { ...awsEnv(`http://${address}`), GAME_BUCKET: BUCKET };
  const home = mkdtempSync(join(tmpdir(), 'battleship-minio-'));
  // To MinIO, each folder of its drive is a bucket.
  mkdirSync(join(home, 'data', BUCKET), { recursive: true });

  const minio = spawn(program, ['server', 'data', '--address', address, '--certs-dir', 'certs', '--quiet'], {
    cwd: home,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      HOME: home,
      MINIO_ROOT_USER: env.AWS_ACCESS_KEY_ID,
      MINIO_ROOT_PASSWORD: env.AWS_SECRET_ACCESS_KEY,
      MINIO_UPDATE: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
      MINIO_BROWSER: 'off',
    },
  });
  let log = '';
  minio.stderr.on('data', (chunk) => (log += chunk));
  const closed = once(minio, 'close');

  async function stop() {
    minio.kill('SIGKILL');
    await closed;
    rmSync(home, { recursive: true, force: true });
  }

  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await isReady(address))) {
    if (minio.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`MinIO did not start: ${log}`);
    }
    await sleep(50);
  }
  return { bucket: BUCKET, env, stop };
}

async function freeAddress() {
  const server = createServer();
  const address = await listen(server);
  await once(server.close(), 'close');
  return address;
}

function isReady(address: string) {
  return fetch(`http://${address}/minio/health/cluster`, { signal: AbortSignal.timeout(1000) }).then(
    (response) => response.ok,
    () => false,
  );
}
