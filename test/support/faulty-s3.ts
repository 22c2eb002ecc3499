import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { awsEnv, listen, type S3Server } from './loopback';

const BUCKET = 'games';

const ERROR_CODES = {
  '403': 'AccessDenied',
  '404': 'NoSuchKey',
  '409': 'ConditionalRequestConflict',
  '412': 'PreconditionFailed',
  '500': 'InternalError',
  '503': 'SlowDown',
};

/**
 * A status is answered with S3's error of that number. It changes nothing, nor do `reset` and `hang`.
 * The rest carry the request out first: `lost-answer` then resets the connection, `withheld-answer` never answers,
 * `cut-body` closes in mid-answer and `stalled-body` stops there.
 */
export type Fault =
  keyof typeof ERROR_CODES | 'reset' | 'hang' | 'lost-answer' | 'withheld-answer' | 'cut-body' | 'stalled-body';

export interface S3Request {
  readonly method: 'GET' | 'PUT' | 'DELETE';
  readonly key: string;
  readonly condition: 'if-match' | 'if-none-match' | undefined;
}

/** The faults that the real S3 could give to this request. */
export function faultsFor({ method, condition }: S3Request): Fault[] {
  const faults: Fault[] = ['403', '500', '503', 'reset', 'hang'];
  if (method === 'GET') return [...faults, 'cut-body', 'stalled-body'];
  faults.push('lost-answer', 'withheld-answer');
  if (condition !== undefined) faults.push('409', '412');
  if (condition === 'if-match') faults.push('404');
  return faults;
}

export interface FaultyS3 extends S3Server {
  /** The bucket's contents by key, to inspect or to tamper with. */
  readonly objects: Map<string, string>;
  /** Requests received, faulty or not. */
  readonly counts: Record<S3Request['method'], number>;
  /** Replace it to choose each request's fault. The request waits for a promise, so a test can order a race. */
  inject: (request: S3Request) => Fault | undefined | Promise<Fault | undefined>;
}

interface Answer {
  readonly status: number;
  readonly body?: string;
  readonly etag?: string;
}

/** Starts a one-bucket S3 on a free loopback port, with AWS's answers to conditional writes. */
export async function startFaultyS3(): Promise<FaultyS3> {
  const server = createServer((incoming, response) => void serve(incoming, response));
  // An idle connection that closed just as a client reused it would be a fault that no test had asked for.
  server.keepAliveTimeout = 0;
  const s3: FaultyS3 = {
    bucket: BUCKET,
    env: { ...awsEnv(`http://${await listen(server)}`), GAME_BUCKET: BUCKET },
    objects: new Map(),
    counts: { GET: 0, PUT: 0, DELETE: 0 },
    inject: () => undefined,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    const body = await buffer(incoming).catch(() => undefined);
    if (body === undefined) return; // The client died in mid-request.
    const [, bucket, ...path] = new URL(incoming.url!, 'http://s3').pathname.split('/');
    if (bucket !== BUCKET) return send(response, errorAnswer(404, 'NoSuchBucket'));
    const request: S3Request = {
      method: incoming.method as S3Request['method'],
      key: decodeURIComponent(path.join('/')),
      condition: (['if-match', 'if-none-match'] as const).find((header) => header in incoming.headers),
    };
    s3.counts[request.method]++;

    const fault = await s3.inject(request);
    if (isStatus(fault)) return send(response, s3Error(fault));
    if (fault === 'reset') return void incoming.socket.resetAndDestroy();
    if (fault === 'hang') return;
    const answer = carryOut(s3.objects, request, incoming.headers['if-match'], body.toString());
    if (fault === 'lost-answer') return void incoming.socket.resetAndDestroy();
    if (fault !== 'withheld-answer') send(response, answer, fault);
  }

  return s3;
}

function carryOut(objects: Map<string, string>, request: S3Request, ifMatch: string | undefined, body: string): Answer {
  const text = objects.get(request.key);
  switch (request.method) {
    case 'GET':
      return text === undefined ? s3Error('404') : { status: 200, body: text, etag: etagOf(text) };
    case 'DELETE':
      objects.delete(request.key);
      return { status: 204 };
    case 'PUT':
      if (request.condition === 'if-none-match' && text !== undefined) return s3Error('412');
      if (request.condition === 'if-match') {
        if (text === undefined) return s3Error('404');
        if (etagOf(text) !== ifMatch) return s3Error('412');
      }
      objects.set(request.key, body);
      return { status: 200, etag: etagOf(body) };
  }
}

function send(response: ServerResponse, { status, body = '', etag }: Answer, fault?: 'cut-body' | 'stalled-body') {
  const bytes = Buffer.from(body);
  // The SDK reads a body that has a checksum through another stream, which must pass faults on too.
  if (status === 200 && response.req.headers['x-amz-checksum-mode'] === 'ENABLED') {
    response.setHeader('x-amz-checksum-crc32', checksumOf(bytes));
  }
  response.writeHead(status, { 'content-length': bytes.length, ...(etag && { etag }) });
  if (fault === undefined) response.end(bytes);
  else response.write(bytes.subarray(0, bytes.length >> 1), () => fault === 'cut-body' && response.destroy());
}

function isStatus(fault: Fault | undefined): fault is keyof typeof ERROR_CODES {
  return fault !== undefined && fault in ERROR_CODES;
}

function s3Error(status: keyof typeof ERROR_CODES): Answer {
  return errorAnswer(Number(status), ERROR_CODES[status]);
}

function errorAnswer(status: number, code: string): Answer {
  const body = `<?xml version="1.0" encoding="UTF-8"?><Error><Code>${code}</Code><Message>${code}</Message></Error>`;
  return { status, body };
}

function etagOf(text: string): string {
  return `"${createHash('md5').update(text).digest('hex')}"`;
}

function checksumOf(bytes: Buffer): string {
  return Buffer.from(crc32(bytes).toString(16).padStart(8, '0'), 'hex').toString('base64');
}
