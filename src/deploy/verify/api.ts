import type { runtime, services } from 'ask-smapi-model';
import { CustomSmapiClientBuilder } from 'ask-smapi-sdk';
import { TOKEN_EXPIRED } from './token';

export type Api = services.skillManagement.SkillManagementServiceClient & {
  /** A GET of a path that Amazon's client has no method for. */
  getJson(path: string): Promise<unknown>;
};

export interface Clock {
  now(): number;
  /** Rejects if the run is interrupted. */
  sleep(ms: number): Promise<void>;
}

export interface ApiOptions {
  readonly apiUrl: string;
  readonly clock: Clock;
  /** How long one call may take. */
  readonly timeoutMs: number;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
}

/** The least time from one call to the next. Amazon's specification gives no rate, so throttling widens it. */
const GAP_MS = { first: 500, widest: 2000 };
const RETRY_PAUSES_MS = [1000, 2000, 4000, 8000, 16_000];
const LONGEST_PAUSE_MS = 60_000;
const UNAUTHORIZED = 401;
const THROTTLED = 429;

class ConnectionError extends Error {}

const REMEDIES: Readonly<Record<number, string>> = {
  [UNAUTHORIZED]: TOKEN_EXPIRED,
  403: "Check that the skill is this account's, and that testing is set to Development in the developer console.",
  404: 'If you removed the skill, delete `.ask/` and run `npm run deploy`.',
  [THROTTLED]: 'Wait a few minutes, then verify again.',
};

/** Amazon's client for the Skill Management API, made to pace its calls and to try again. */
export function connect(accessToken: string, options: ApiOptions): Api {
  const http = retryingClient(options);
  const client = new CustomSmapiClientBuilder()
    .withApiEndpoint(options.apiUrl)
    .withApiClient(http)
    .withAccessTokenConfig({ accessToken, clientId: '', clientSecret: '' })
    .client();

  async function getJson(path: string): Promise<unknown> {
    const headers = [{ key: 'Authorization', value: `Bearer ${accessToken}` }];
    const { statusCode, body } = await http.invoke({ url: options.apiUrl + path, method: 'GET', headers });
    const response: unknown = body ? JSON.parse(body) : undefined;
    if (statusCode === 200) return response;
    throw Object.assign(new Error('No reason given'), { statusCode, response });
  }
  return Object.assign(client, { getJson });
}

/** Every call is safe to repeat. The skill recognises a request id that it has already handled. */
function retryingClient({ apiUrl, clock, timeoutMs, signal }: ApiOptions): runtime.ApiClient {
  let gap = GAP_MS.first;
  let lastCall = -Infinity;

  async function send({ url, method, headers, body }: runtime.ApiClientRequest): Promise<Reply | Error> {
    await clock.sleep(Math.max(0, lastCall + gap - clock.now()));
    lastCall = clock.now();
    try {
      const response = await fetch(url, {
        method,
        headers: headers.map(({ key, value }): [string, string] => [key, value]),
        body,
        signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
      });
      const waitMs = 1000 * Number(response.headers.get('retry-after')) || 0;
      const text = await response.text();
      // A gateway's error page is dropped, so that its status is reported and not a JSON syntax error.
      return { statusCode: response.status, body: text.startsWith('<') && !response.ok ? '' : text, waitMs };
    } catch (cause) {
      signal.throwIfAborted();
      return new ConnectionError(`${apiUrl} does not answer. Check your connection, then verify again.`, { cause });
    }
  }

  return {
    async invoke(request) {
      let reply = await send(request);
      for (const pause of RETRY_PAUSES_MS) {
        const { statusCode = 503, waitMs = 0 } = reply instanceof Error ? {} : reply;
        if (statusCode === THROTTLED) gap = Math.min(2 * gap, GAP_MS.widest);
        else if (statusCode < 500) break;
        await clock.sleep(Math.min(Math.max(pause, waitMs), LONGEST_PAUSE_MS));
        reply = await send(request);
      }
      if (reply instanceof Error) throw reply;
      return { statusCode: reply.statusCode, body: reply.body, headers: [] };
    },
  };
}

interface Reply {
  readonly statusCode: number;
  readonly body: string;
  readonly waitMs: number;
}

/** What the client library adds to an error when Amazon refuses a call. */
interface ApiError extends Error {
  readonly statusCode?: number;
  readonly response?: { readonly message?: string };
}

export function statusOf(error: unknown): number | undefined {
  return (error as ApiError).statusCode;
}

/** Whether every later call would fail too. */
export function isDisconnected(error: unknown): boolean {
  return error instanceof ConnectionError || statusOf(error) === UNAUTHORIZED;
}

/** What went wrong and, where that is known, what to do. */
export function explain(error: unknown): string {
  const { statusCode, response, message } = error as ApiError;
  if (statusCode === undefined) return message.replace('Call to service failed: ', '');
  return `Amazon answered ${statusCode}, "${response?.message ?? message}". ${REMEDIES[statusCode] ?? ''}`;
}
