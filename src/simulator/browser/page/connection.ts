import type { PageDisplay } from '../display';
import type { Action, Message } from '../tabs';

const TIME_LIMIT_MS = 15_000;

const tab = crypto.randomUUID();
const user = new URLSearchParams(location.search).get('user') ?? undefined;

/** Does something to this tab's device. The message of a failure is fit to show. */
export async function send(action: Action): Promise<PageDisplay> {
  const response = await fetch('exchange', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ tab, user, action } satisfies Message),
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch(() => {
    throw new Error('No answer from “battleship serve”. Your game is saved: start it again, and carry on.');
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as PageDisplay;
}
