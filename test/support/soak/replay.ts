import assert from 'node:assert/strict';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { currentView } from '../../../src/alexa/current-view';
import { sessionOf } from '../../../src/alexa/session';
import { formatSquare } from '../../../src/rules/notation';
import { spokenText } from '../../../src/simulator/spoken';
import { createWorld } from '../conversation';
import { windowOn } from '../lambda';
import { type Delivery, NOT_SAVED, UNCONFIRMED } from '../storm';
import { accountIn, changesBetween, type Documents } from './account';

// That faults lose nothing and double nothing.

/**
 * The account must be as a faultless store would have left it, had the requests come one by one in some order: with each
 * that was answered played once, each that was "not saved" left out, and each of the rest either way.
 */
export async function assertPlayedOnce(before: Documents, after: Documents, deliveries: Delivery[], userId: string) {
  for (const order of ordersOf(deliveries)) {
    const faultless = new Map(before);
    const { skill } = createWorld({ store: windowOn(faultless), now: Date.now });
    for (const envelope of order) await skill(envelope);
    if (changesBetween(accountIn(faultless, userId), accountIn(after, userId)).length === 0) return;
  }
  const heard = deliveries.map(({ responses }) => responses.map(spokenText));
  const changes = changesBetween(accountIn(before, userId), accountIn(after, userId));
  assert.fail(`${userId} heard ${JSON.stringify(heard)}, which does not explain ${JSON.stringify(changes)}`);
}

export async function assertAnnouncedShotsKept(after: Documents, deliveries: Delivery[]) {
  for (const { envelope, responses } of deliveries) {
    for (const response of responses.filter(isAnswer)) {
      const view = await currentView(windowOn(after), envelope.context.System.user.userId, Date.now(), response);
      for (const { square, result, own } of announcedIn(response)) {
        // Where two share an Echo, "you" is whoever fired.
        const kept = view?.shots.some(
          (shot) => (view.team || (shot.by === 'you') === own) && shot.square === square && shot.result === result,
        );
        assert.ok(kept, `${formatSquare(square)} was announced, but is not in the log: ${spokenText(response)}`);
      }
    }
  }
}

function isAnswer(response: ResponseEnvelope) {
  return ![NOT_SAVED, UNCONFIRMED].some((apology) => apology.test(spokenText(response)));
}

function ordersOf(deliveries: readonly Delivery[]): RequestEnvelope[][] {
  const wasAnswered = ({ responses }: Delivery) => responses.some(isAnswer);
  const wasRefused = ({ responses, times }: Delivery) =>
    responses.filter((response) => NOT_SAVED.test(spokenText(response))).length === times;
  const longer = deliveries
    .filter((first) => !wasRefused(first))
    .flatMap((first) => ordersOf(deliveries.filter((one) => one !== first)).map((rest) => [first.envelope, ...rest]));
  return deliveries.some(wasAnswered) ? longer : [...longer, []];
}

/** The shots that a reply tells of. */
export function announcedIn(response: ResponseEnvelope) {
  const { said } = sessionOf(response.sessionAttributes);
  assert.ok(said.length > 0 || !/^[A-J]\d/.test(spokenText(response)), 'The statements of a reply could not be read');
  return said.flatMap((statement) => {
    if (statement.kind === 'volley') return statement.shots.map((shot) => ({ ...shot, own: statement.by === 'you' }));
    if (statement.kind !== 'fired' && statement.kind !== 'answered') return [];
    return [{ ...statement.shot, own: statement.kind === 'fired' }];
  });
}
