import type { RequestEnvelope } from 'ask-sdk-model';
import { spokenText } from '../../src/simulator/spoken';
import { createWorld, type Echo } from '../../test/support/conversation';
import { startFaultyS3 } from '../../test/support/faulty-s3';
import { startLambda, windowOn } from '../../test/support/lambda';
import { node24Path } from '../../test/support/tools';

/** A request, with the bucket as it was just before. */
export interface Recording {
  readonly objects: readonly (readonly [key: string, text: string])[];
  readonly envelope: RequestEnvelope;
}

export interface ColdStart {
  /** From spawning the process to its reply. */
  readonly ms: number;
  /** Processor time over the same span, with Node's own start and all its threads. */
  readonly cpuMs: number;
  readonly spoken: string;
}

/** Sets up requests with the skill in this process, and replays each in a new process on Node 24 and a loopback S3. */
export async function startReplays() {
  const node = node24Path();
  const s3 = await startFaultyS3();
  const world = createWorld({ store: windowOn(s3.objects) });

  async function record(echo: Echo, line: string): Promise<Recording> {
    const objects = [...s3.objects];
    await echo.say(line);
    return { objects, envelope: echo.last().request };
  }

  async function replay(path: string, { objects, envelope }: Recording, env = {}): Promise<ColdStart> {
    for (const [key, text] of objects) s3.objects.set(key, text);
    Object.assign(s3.counts, { GET: 0, PUT: 0 });
    const started = performance.now();
    const lambda = startLambda(path, { ...s3.env, ...env }, node);
    const response = await lambda.invoke(envelope);
    const ms = performance.now() - started;
    await lambda.stop();
    return { ms, cpuMs: lambda.usages[0]!.cpuMs, spoken: spokenText(response) };
  }

  return { s3, world, record, replay };
}
