import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { pick, type Random, seededRandom } from '../../src/rules/random';
import { spokenText } from '../../src/simulator/spoken';
import { type Fault, faultsFor, type S3Request, startFaultyS3 } from './faulty-s3';
import { copyBundle, ProcessEnded, startLambda } from './lambda';

const PROCESSES = 2;
const CHANCE = { fault: 0.15, outage: 0.004, duplicate: 0.1 };
/** More calls than fit in one deadline. */
const OUTAGE_CALLS = 40;

export const NOT_SAVED = /was not saved|nothing has changed/;
export const UNCONFIRMED = /couldn't confirm/;

export interface StormOptions {
  readonly seed: number;
  /** A process is killed at every so many writes. */
  readonly writesPerKill: number;
}

export interface Delivery {
  readonly envelope: RequestEnvelope;
  readonly times: number;
  /** Fewer than `times` if a process was killed. */
  readonly responses: readonly ResponseEnvelope[];
}

/** The built bundle at its worst: S3 fails in every way it can, requests come twice, and processes are killed. */
export async function startStorm({ seed, writesPerKill }: StormOptions) {
  const bundle = copyBundle();
  const s3 = await startFaultyS3();
  const everStarted = Array.from({ length: PROCESSES }, () => startLambda(bundle.path, s3.env));
  const running = [...everStarted];
  const injected: Partial<Record<Fault | 'outage' | 'duplicate' | 'kill', number>> = {};
  const note = (what: keyof typeof injected) => (injected[what] = (injected[what] ?? 0) + 1);

  // Each key draws its own faults, so that a player's do not depend on how fast the others play.
  const weather = new Map<string, { random: Random; outage: number; fault?: Fault }>();
  function faultFor(request: S3Request) {
    const at = weather.get(request.key) ?? { random: seededRandom(`${seed} ${request.key}`), outage: 0 };
    weather.set(request.key, at);
    const faults = faultsFor(request);
    if (at.outage === 0 && at.random() < CHANCE.outage) {
      note('outage');
      at.fault = pick(faults, at.random);
      at.outage = OUTAGE_CALLS;
    }
    if (at.outage > 0 && faults.includes(at.fault!)) {
      // A hang uses up as much time as ten quick failures, and a 403 ends a request at once.
      at.outage = Math.max(0, at.outage - (/hang|withheld|stalled|403/.test(at.fault!) ? 10 : 1));
      return at.fault;
    }
    return at.random() < CHANCE.fault ? pick(faults, at.random) : undefined;
  }

  /** S3 cannot tell which process is writing, so all of them die. */
  async function killAll() {
    note('kill');
    const doomed = running.splice(0, PROCESSES, ...running.map(() => startLambda(bundle.path, s3.env)));
    everStarted.push(...running);
    await Promise.all(doomed.map((lambda) => lambda.stop()));
  }

  s3.inject = (request) => {
    if (request.method === 'PUT' && s3.counts.PUT % writesPerKill === 0) {
      void killAll();
      return injected.kill! % 2 === 0 ? 'hang' : 'withheld-answer';
    }
    const fault = faultFor(request);
    if (fault) note(fault);
    return fault;
  };

  async function invoke(envelope: RequestEnvelope, random: Random) {
    const lambda = pick(running, random);
    try {
      return [await lambda.invoke(envelope)];
    } catch (error) {
      if (!(error instanceof ProcessEnded) || running.includes(lambda)) throw new Error('A crash', { cause: error });
      return [];
    }
  }

  /** A write that was given up may still be on its way. A new connection is served after it. */
  async function settled() {
    const [response] = await once(get(s3.env.AWS_ENDPOINT_URL_S3, { agent: false }), 'response');
    await once(response.resume(), 'end');
  }

  async function deliver(envelope: RequestEnvelope, random: Random): Promise<Delivery> {
    const times = random() < CHANCE.duplicate ? 2 : 1;
    const first = invoke(envelope, random);
    if (times === 2) note('duplicate');
    if (times === 2 && random() < 0.5) await first;
    const responses = (await Promise.all([first, times === 2 ? invoke(envelope, random) : []])).flat();
    if (responses.length < times || responses.some((one) => UNCONFIRMED.test(spokenText(one)))) await settled();
    return { envelope, times, responses };
  }

  async function stop() {
    await Promise.all(everStarted.map((lambda) => lambda.stop()));
    await s3.stop();
    bundle.remove();
  }

  function summary() {
    const outcomes: Record<string, number> = {};
    for (const { outcome } of everStarted.flatMap(({ logs }) => logs.map((line) => JSON.parse(line)))) {
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    }
    assert.deepEqual([outcomes.fault, outcomes.damaged], [undefined, undefined]);
    assert.equal(everStarted.map((lambda) => lambda.stderr()).join(''), '');
    const slowestMs = everStarted.flatMap(({ usages }) => usages).reduce((most, { ms }) => Math.max(most, ms), 0);
    return { injected, outcomes, slowestMs };
  }

  return { objects: s3.objects, deliver, stop, summary };
}

export type Storm = Awaited<ReturnType<typeof startStorm>>;
