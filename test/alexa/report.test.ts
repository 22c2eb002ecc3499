import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { logLine, type Report } from '../../src/alexa/report';
import { CURRENT_PLAYER } from '../../src/game/store-task';
import { hashOf, keyOf } from '../../src/store/document';
import { memoryStore } from '../../src/store/memory';
import { StoreRefusal } from '../../src/store/store';
import { createWorld, NEVER } from '../support/conversation';
import { playOut } from '../support/players';
import { ROOT } from '../support/tools';

const USER = 'amzn1.ask.account.SECRET';
const REPORT: Report = { intent: 'LaunchRequest', phase: 'idle', outcome: 'ok', ms: 12.345, conflicts: 2 };

const entryFor = (report: Report) => JSON.parse(logLine(report, 'skill', 1_900_000_000_000));

test('a line is in embedded metric format: every metric and dimension it declares is at its top level', () => {
  const entry = entryFor(REPORT);
  const [{ Dimensions, Metrics }] = entry._aws.CloudWatchMetrics;
  expect(entry._aws.Timestamp).toBe(1_900_000_000_000);
  expect(Dimensions.map((names) => names.map((name) => entry[name]))).toEqual([['skill']]);
  expect(Metrics.map(({ Name, Unit }) => [entry[Name], Unit])).toEqual([
    [0, 'Count'],
    [12.3, 'Milliseconds'],
    [2, 'Count'],
  ]);
  expect(entry).toMatchObject({ intent: 'LaunchRequest', phase: 'idle', outcome: 'ok' });
});

test("the template's alarms watch metrics that a line declares", () => {
  const { Resources } = parse(readFileSync(join(ROOT, 'infra/skill-stack.yaml'), 'utf8'), { logLevel: 'error' });
  const watched = Object.values<{ Type: string; Properties }>(Resources)
    .filter(({ Type, Properties }) => Type === 'AWS::CloudWatch::Alarm' && Properties.Namespace !== 'AWS/Lambda')
    .map(({ Properties: alarm }) => [alarm.Namespace, alarm.MetricName, alarm.Dimensions.map(({ Name }) => Name)]);
  const [{ Namespace, Dimensions, Metrics }] = entryFor(REPORT)._aws.CloudWatchMetrics;
  expect(watched).toHaveLength(2);
  expect(Metrics.map(({ Name }) => [Namespace, Name, Dimensions[0]])).toEqual(expect.arrayContaining(watched));
});

test.each<[Report['outcome'], number]>([
  ['ok', 0],
  ['replayed', 0],
  ['rejected', 0],
  ['not-saved', 1],
  ['unconfirmed', 1],
  ['damaged', 1],
  ['newer-format', 1],
  ['alexa-error', 1],
  ['fault', 1],
])('the outcome %s counts as %d failed turns', (outcome, failed) => {
  expect(entryFor({ ...REPORT, outcome }).FailedTurns).toBe(failed);
});

test('each request of a game is reported once, with nothing about the player', async () => {
  const world = createWorld();
  const echo = world.echo(USER);
  await echo.open();
  await echo.say('start a new game', 'where are my ships');
  const replies = await playOut(echo, 1);
  expect(world.reports).toHaveLength(replies.length + 3);
  for (const report of world.reports) {
    expect(report).toEqual({
      intent: expect.stringMatching(/^[A-Za-z.]+$/),
      phase: expect.stringMatching(/^(idle|aiming|finished)$/),
      outcome: 'ok',
      ms: expect.any(Number),
      conflicts: 0,
    });
  }
});

test('a failure is reported by name and place, without what its message quotes', async () => {
  const sound = memoryStore();
  const store = { ...sound };
  const world = createWorld({ store });
  const echo = world.echo(USER);
  await echo.say('start a new game');
  const key = keyOf(CURRENT_PLAYER, USER);
  const { text } = (await sound.read(key, NEVER))!;
  const cause = Object.assign(new Error(`Denied:\n    at ${USER} ${key} ${text}`), { name: 'AccessDenied' });
  store.read = () => Promise.reject(new StoreRefusal(cause.message, { cause }));
  await echo.say('B4');

  const line = logLine(world.reports.at(-1)!, 'skill', 0);
  expect(JSON.parse(line).error).toMatch(/^StoreFailure: StoreRefusal: AccessDenied at .*report\.test\.ts/);
  for (const secret of [USER, hashOf(USER), JSON.parse(text).solo.alexaFleet]) expect(line).not.toContain(secret);
});

describe("Alexa's complaints", () => {
  async function reportOf(body: object) {
    const world = createWorld();
    const echo = world.echo(USER);
    await echo.open();
    const { request: envelope } = echo.last();
    await world.skill({ ...envelope, request: { ...envelope.request, ...body } });
    return world.reports.at(-1)!;
  }
  const refusal = (message: unknown) => ({
    type: 'SessionEndedRequest',
    reason: 'ERROR',
    error: { type: 'INVALID_RESPONSE', message },
  });
  const onScreen = (errors: unknown) => ({ type: 'Alexa.Presentation.APL.RuntimeError', errors });

  test.each([
    [refusal('Invalid SSML Output Speech'), 'INVALID_RESPONSE: Invalid SSML Output Speech'],
    [refusal(null), 'INVALID_RESPONSE'],
    [{ type: 'System.ExceptionEncountered', error: { type: 'INTERNAL_ERROR', message: 'Oh' } }, 'INTERNAL_ERROR: Oh'],
    [
      onScreen([{ type: 'LIST_ERROR', reason: 'INVALID_LIST_ID', message: 'No list' }]),
      'LIST_ERROR: INVALID_LIST_ID: No list',
    ],
    [onScreen(undefined), 'Alexa.Presentation.APL.RuntimeError'],
  ])('%j is logged as a failure, with her words', async (request, error) => {
    expect(await reportOf(request)).toMatchObject({ outcome: 'alexa-error', error });
  });

  test('lose every id, but keep the name of a sound', async () => {
    const sound = 'soundbank://soundlibrary/explosions/explosions/explosions_08';
    const ids = [
      USER,
      hashOf(USER),
      'https://pictures.example/v1/AAAA',
      '482913',
      '0b2ad3f6-9c1e-4f7a-8d55-1e0c7a94b6d2',
    ];
    const { error } = await reportOf(refusal(`${ids.join(' ')} ${sound}`));
    expect(error).toBe(`INVALID_RESPONSE: [id] [id] [id] [id] [id] ${sound}`);
  });

  test('are cut short', async () => {
    expect((await reportOf(refusal('x'.repeat(1_000_000)))).error).toHaveLength(300);
  });
});
