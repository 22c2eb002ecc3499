import type { Request } from 'ask-sdk-model';
import type { Failure } from '../dialog/apology';
import type { PhaseKind } from '../dialog/state/phase';
import { field } from './request/slots';

/** What became of one request. It holds nothing about the player: no id, no words of theirs, no ship. */
export interface Report {
  readonly intent: string;
  /** The phase that the request left the game in. */
  readonly phase?: PhaseKind;
  readonly outcome: 'ok' | 'replayed' | 'damaged' | 'rejected' | 'alexa-error' | Failure;
  readonly ms: number;
  readonly conflicts: number;
  readonly error?: string;
}

export function intentOf(request: unknown): string {
  const name = field(request, 'intent', 'name') ?? field(request, 'type');
  return typeof name === 'string' ? name.slice(0, 64) : 'none';
}

const COMPLAINT_LENGTH = 300;

/** Alexa's ids, the address of a picture, a game code, and anything else that looks like a key or a token. */
const IDS = /amzn1\.[\w.-]*|https?:\/\/\S*|(?=[\w-]*\d)[\w-]{20,}|\d{6,}/g;

/** What Alexa says went wrong with an earlier response or its screen, if this request is to tell us so. */
export function complaintIn(request: Request): string | undefined {
  const error =
    request.type === 'Alexa.Presentation.APL.RuntimeError'
      ? (field(request, 'errors', '0') ?? {})
      : field(request, 'error');
  if (!error) return undefined;
  const [type = request.type, reason, message] = ['type', 'reason', 'message'].map((name) => {
    const text = field(error, name);
    return typeof text === 'string' ? text.slice(0, 10 * COMPLAINT_LENGTH) : undefined;
  });
  return [type, reason, message].filter(Boolean).join(': ').replace(IDS, '[id]').slice(0, COMPLAINT_LENGTH);
}

/** An error's names and where it was thrown. Its message is left out, as it may quote a key or a document. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  if (error.cause) return `${error.name}: ${describeError(error.cause)}`;
  const { name, code, message, stack = '' }: NodeJS.ErrnoException = error;
  const place = /^\s+(at .*)$/m.exec(stack.replace(message, ''))?.[1];
  return [name, code, place].filter(Boolean).join(' ');
}

/** One line in CloudWatch's embedded metric format. The template's alarms watch these metrics. */
export function logLine({ ms, conflicts, ...report }: Report, functionName: string, now: number): string {
  const metrics = [
    { Name: 'FailedTurns', Unit: 'Count' },
    { Name: 'TurnTime', Unit: 'Milliseconds' },
    { Name: 'Conflicts', Unit: 'Count' },
  ];
  return JSON.stringify({
    _aws: {
      Timestamp: now,
      CloudWatchMetrics: [{ Namespace: 'BattleshipClassic', Dimensions: [['FunctionName']], Metrics: metrics }],
    },
    FunctionName: functionName,
    ...report,
    FailedTurns: ['ok', 'replayed', 'rejected'].includes(report.outcome) ? 0 : 1,
    TurnTime: Math.round(ms * 10) / 10,
    Conflicts: conflicts,
  });
}
