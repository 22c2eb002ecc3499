import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Starts the server on a free loopback port, and resolves to its host and port. */
export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The whole AWS environment of a client of the S3 server at `endpoint`. */
export function awsEnv(endpoint: string) {
  return {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ACCESS_KEY_ID: 'test-access-key',
    AWS_SECRET_ACCESS_KEY: 'test-secret-key',
    AWS_REGION: 'us-east-1',
    AWS_ENDPOINT_URL_S3: endpoint,
  };
}

export interface S3Server {
  readonly bucket: string;
  /** Assign it to `process.env`, or hand it to a child process. It includes `GAME_BUCKET`. */
  readonly env: ReturnType<typeof awsEnv> & { GAME_BUCKET: string };
  stop(): Promise<void>;
}
