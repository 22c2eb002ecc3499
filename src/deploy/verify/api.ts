import type { runtime, services } from 'ask-smapi-model';
import { CustomSmapiClientBuilder } from 'ask-smapi-sdk';

export type Api = services.skillManagement.SkillManagementServiceClient;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

export interface ApiOptions {
  readonly apiUrl: string;
  readonly clock: Clock;
  /** How long one call may take. */
  readonly timeoutMs: number;
}

/** The least time from one call to the next. Amazon's specification gives no rate, so throttling widens it. */
const GAP_MS = { first: 500, widest: 2000 };
const RETRY_PAUSES_MS = [1000, 2000, 4000, 8000, 16_000];
const LONGEST_PAUSE_MS = 60_000;
const THROTTLED = 429;

const REMEDIES: Readonly<Record<number, string>> = {
  401: "ask-cli's sign-in has expired. Renew it with `npx ask-cli@2.30.7 smapi get-vendor-list`, then verify again.",
  403: "Check that the skill is this account's, and that testing is set to Development in the developer console.",
  404: 'If you removed the skill, delete `.ask/` and run `npm run deploy`.',
  [THROTTLED]: 'Wait a few minutes, then verify again.',
};

/** Amazon's client for the Skill Management API, made to pace its calls and to try again. */
export function connect(accessToken: string, options: ApiOptions): Api {
  return new CustomSmapiClientBuilder()
    .withApiEndpoint(options.apiUrl)
    .withApiClient(patientClient(options))
    .withAccessTokenConfig({ accessToken, clientId: '', clientSecret: '' })
    .client();
}

/** Every call is safe to repeat: even the skill plays a request only once. */
function patientClient({ apiUrl, clock, timeoutMs }: ApiOptions): runtime.ApiClient {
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
        signal: AbortSignal.timeout(timeoutMs),
      });
      const waitMs = 1000 * Number(response.headers.get('retry-after')) || 0;
      const text = await response.text();
      // A gateway's error page would hide the status behind a complaint that it is not JSON.
      return { statusCode: response.status, body: text.startsWith('<') && !response.ok ? '' : text, waitMs };
    } catch (cause) {
      return new Error(`${apiUrl} does not answer. Check your connection, then verify again.`, { cause });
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
interface Refusal extends Error {
  readonly statusCode?: number;
  readonly response?: { readonly message?: string };
}

export function statusOf(error: unknown): number | undefined {
  return (error as Refusal).statusCode;
}

/** What went wrong and, where that is known, what to do. */
export function explain(error: unknown): string {
  const { statusCode, response, message } = error as Refusal;
  if (statusCode === undefined) return message;
  return `Amazon answered ${statusCode}, "${response?.message ?? message}". ${REMEDIES[statusCode] ?? ''}`;
}
