import type { RequestEnvelope } from 'ask-sdk-model';
import { LOCAL_SKILL_ID } from '../../src/simulator/device';
import { spokenText } from '../../src/simulator/spoken';
import { assertValid, createWorld, type World } from '../support/conversation';
import { riggedMatch } from '../support/phases';
import { riggedGame } from '../support/players';

let requests = 0;

/** The least that Alexa sends: no session, device or locale. */
function bare(request: object, userId = 'ann') {
  const System = { application: { applicationId: LOCAL_SKILL_ID }, user: { userId } };
  return {
    version: '1.0',
    context: { System },
    request: { requestId: `r${requests++}`, ...request },
  } as RequestEnvelope;
}

const fire = (slots?: object) => ({ type: 'IntentRequest', locale: 'en-US', intent: { name: 'FireIntent', slots } });

function resolved(value: string, code: string, ...ids: string[]) {
  const values = ids.length > 0 ? ids.map((id) => ({ value: { id, name: id } })) : undefined;
  return {
    square: { name: 'square', value, resolutions: { resolutionsPerAuthority: [{ status: { code }, values }] } },
  };
}

async function hear(world: World, envelope: RequestEnvelope) {
  const response = await world.skill(envelope);
  assertValid(response);
  expect(world.reports.at(-1)!.outcome).toMatch(/^(ok|replayed)$/);
  return spokenText(response);
}

test.each([
  ['no slots', fire(), /Which square\?$/],
  ['slots with no value', fire({ square: { name: 'square' }, row: { name: 'row' } }), /Which square\?$/],
  [
    'a row of "?"',
    fire({ column: { name: 'column', value: 'b' }, row: { name: 'row', value: '?' } }),
    /^Column B\. Which number\?$/,
  ],
  [
    'several matches',
    fire(resolved('mumble', 'ER_SUCCESS_MATCH', 'B4', 'D4')),
    /^I heard B4 or D4\. Bravo or delta\?$/,
  ],
  [
    'an oversized value',
    fire(resolved('b4 '.repeat(50_000), 'ER_SUCCESS_NO_MATCH')),
    /^Sorry, I didn't get that\. Name a square/,
  ],
  [
    'markup for a value',
    fire(resolved('<audio src="x"/>', 'ER_SUCCESS_NO_MATCH')),
    /^Sorry, I didn't get that\. Name a square/,
  ],
  ['an unknown intent', { type: 'IntentRequest', intent: { name: 'constructor' } }, /^Sorry, I didn't get that/],
  ['no intent', { type: 'IntentRequest' }, /^Sorry, I didn't get that/],
  ['a tap with no arguments', { type: 'Alexa.Presentation.APL.UserEvent' }, /\?$/],
  ['a tap with objects', { type: 'Alexa.Presentation.APL.UserEvent', arguments: [{}, { square: 'B4' }] }, /\?$/],
])('%s gets a question and spends nothing', async (_, request, reply) => {
  const world = createWorld();
  const ann = await riggedGame('start a new game', world);
  const before = await ann.storedText();
  expect(await hear(world, bare(request))).toMatch(reply);
  expect(await ann.storedText()).toBe(before);
});

test.each([
  ['no match and no values', resolved('bee four', 'ER_SUCCESS_NO_MATCH')],
  ['a match against a clear raw value', resolved('B4', 'ER_SUCCESS_MATCH', 'D4')],
  [
    'a list value',
    { square: { name: 'square', slotValue: { type: 'List', values: [{ type: 'Simple', value: 'b 4' }] } } },
  ],
])('%s still fires at B4, for a user id of any length', async (_, slots) => {
  expect(await hear(createWorld(), bare(fire(slots), `../${'X'.repeat(400)}`))).toMatch(/^New game\. B4/);
});

test('"no" caught by the square slot counts as no', async () => {
  const world = createWorld();
  const ann = await riggedGame('start a new game', world);
  await ann.say('A1', 'new game');
  const { request, response } = ann.last();
  const session = { ...request.session!, attributes: response.sessionAttributes };
  expect(await hear(world, { ...bare(fire(resolved('no', 'ER_SUCCESS_NO_MATCH'))), session })).toMatch(/^All right/);
});

test.each([undefined, {}, { format: 0, memory: 'from an older release' }])(
  'session attributes of %j are a fresh session',
  async (attributes) => {
    const session = { new: false, sessionId: 's', attributes } as RequestEnvelope['session'];
    expect(await hear(createWorld(), { ...bare(fire(resolved('B4', 'ER_SUCCESS_NO_MATCH'))), session })).toMatch(
      /^New game\. B4/,
    );
  },
);

test.each([
  [undefined, 0],
  [null, 0],
  [{ AudioPlayer: {} }, 0],
  [{ 'Alexa.Presentation.APL': {} }, 1],
])('a device with a viewport that declares %j gets %i APL directives', async (supportedInterfaces, count) => {
  const envelope = bare({ type: 'LaunchRequest' });
  Object.assign(envelope.context, { Viewport: { shape: 'ROUND' } });
  Object.assign(envelope.context.System, { device: { deviceId: 'd', supportedInterfaces } });
  expect((await createWorld().skill(envelope)).response.directives ?? []).toHaveLength(count);
});

test.each([
  { type: 'SessionEndedRequest', reason: 'USER_INITIATED' },
  { type: 'SessionEndedRequest', reason: 'ERROR', error: { type: 'INVALID_RESPONSE', message: 'Bad' } },
  { type: 'System.ExceptionEncountered', error: { type: 'INTERNAL_SERVICE_ERROR' }, cause: { requestId: 'r' } },
  { type: 'AlexaSkillEvent.SkillDisabled', body: { userInformationPersistenceStatus: 'PERSISTED' } },
  { type: 'Something.NotYetInvented' },
])('$type gets an empty response, and leaves the game alone', async (request) => {
  const world = createWorld();
  const ann = await riggedGame('start a new game', world);
  const before = await ann.storedText();
  expect((await world.skill(bare(request))).response).toEqual({});
  expect(await ann.storedText()).toBe(before);
});

test.each([undefined, { userInformationPersistenceStatus: 'NOT_PERSISTED' }])(
  'disabling the skill with a body of %j erases the player and resigns their match',
  async (body) => {
    const world = createWorld();
    const { ann, bob } = await riggedMatch(world);
    expect((await world.skill(bare({ type: 'AlexaSkillEvent.SkillDisabled', body }))).response).toEqual({});
    expect(await ann.storedText()).toBeUndefined();
    expect(await bob.say('check')).toMatch(/^Your opponent resigned/);
  },
);

test.each(['B9', 'undo', 'new game'])(
  '"%s" delivered again, even after other moves, is not played again',
  async (line) => {
    const world = createWorld();
    const ann = await riggedGame('start a new game', world);
    if (line !== 'new game') await ann.say('D9');
    await ann.say(line);
    const { request } = ann.last();
    await ann.say('F9', 'undo', 'undo', 'H9');
    const before = await ann.storedText();
    await hear(world, request);
    expect(await ann.storedText()).toBe(before);
  },
);

test('a request for another skill is rejected', async () => {
  await expect(createWorld({ skillId: 'another' }).skill(bare({ type: 'LaunchRequest' }))).rejects.toThrow(
    /ID verification/,
  );
});

test.each([
  [{ ...bare({ type: 'LaunchRequest' }), context: undefined }, 'context.System.application.applicationId'],
  [{ ...bare({}), request: undefined }, 'request.type'],
  [null, 'context'],
])('%j is refused by what it lacks, and logged', async (envelope, lacking) => {
  const world = createWorld();
  await expect(world.skill(envelope)).rejects.toThrow(`Not an Alexa request: it has no ${lacking}`);
  expect(world.reports).toMatchObject([{ outcome: 'rejected' }]);
});
