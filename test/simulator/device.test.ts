import type { IntentRequest, Response } from 'ask-sdk-model';
import { createDevice, LOCAL_SKILL_ID } from '../../src/simulator/device';
import { spokenText } from '../../src/simulator/spoken';

/** A device whose skill counts the turns of a session and always answers alike. */
function deviceAnswering(response: Response, options = {}) {
  const skill = async ({ session }) => ({
    version: '1.0',
    response,
    sessionAttributes: { turns: (session.attributes.turns ?? 0) + 1 },
  });
  return createDevice({ skill, userId: 'ann', ...options });
}

test('a session keeps its id and attributes until the skill is opened again', async () => {
  const device = deviceAnswering({ shouldEndSession: false });
  const sessions = [await device.launch(), await device.say('B4'), await device.say('open')].map(
    ({ request }) => request.session!,
  );
  expect(sessions.map((session) => [session.new, session.attributes])).toEqual([
    [true, {}],
    [false, { turns: 1 }],
    [true, {}],
  ]);
  expect(sessions.map(({ sessionId }) => sessionId === sessions[0].sessionId)).toEqual([true, true, false]);
});

test.each([
  [true, false, true],
  [true, true, true],
  [undefined, false, true],
  [undefined, true, false],
])('after shouldEndSession %s, with screen %s, a new session: %s', async (shouldEndSession, screen, isNew) => {
  const device = deviceAnswering({ shouldEndSession }, { screen });
  await device.launch();
  expect((await device.say('B4')).request).toMatchObject({
    session: { new: isNew },
    request: { type: 'IntentRequest' },
  });
});

test.each([
  ['open', 'LaunchRequest'],
  ['Alexa, open Battleship Classic.', 'LaunchRequest'],
  ['play battleship classic', 'LaunchRequest'],
  ['battleship classic', 'LaunchRequest'],
  ['Alexa, ask Battleship Classic to fire at C5', 'FireIntent'],
  ['ask battleship classic for the score', 'ShowStatusIntent'],
  ['open battleship classic and start a new game', 'StartNewGameIntent'],
  ['tell battleship classic A1 to A4', 'PlaceShipIntent'],
  ['Alexa, stop', 'AMAZON.StopIntent'],
  ['start', 'StartNewGameIntent'],
  ['battleship at A1 going down', 'PlaceShipIntent'],
])('"%s" sends %s', async (line, expected) => {
  const { said, request } = await deviceAnswering({}).say(line);
  expect([said, (request.request as IntentRequest).intent?.name ?? request.request.type]).toEqual([line, expected]);
});

test('an envelope names the user, the skill and the locale, and no two share an id', async () => {
  const launch = async () => (await deviceAnswering({}, { locale: 'en-IN' }).launch()).request;
  const [one, other] = [await launch(), await launch()];
  expect(one.context.System).toMatchObject({ user: { userId: 'ann' }, application: { applicationId: LOCAL_SKILL_ID } });
  expect(one.context.System.device?.supportedInterfaces).toEqual({});
  expect(one.request.locale).toBe('en-IN');
  expect(one.request.requestId).not.toBe(other.request.requestId);
});

test('a tap names the document on screen', async () => {
  const directives = [{ type: 'Alexa.Presentation.APL.RenderDocument', token: 'boards' } as const];
  const device = deviceAnswering({ directives }, { screen: true });
  await device.launch();
  const { request, context } = (await device.tap(['fire', 'B4', 's'])).request;
  expect(request).toMatchObject({ token: 'boards', arguments: ['fire', 'B4', 's'] });
  expect(Object.keys(context.System.device!.supportedInterfaces)).toEqual(['Alexa.Presentation.APL']);
});

test('speech is shown without markup or sounds', () => {
  const ssml =
    '<speak><audio src="soundbank://a"/><say-as interpret-as="characters">B</say-as>4, hit!<break time="1s"/>Q &amp;lt; A&#39;s</speak>';
  expect(spokenText({ version: '1.0', response: { outputSpeech: { type: 'SSML', ssml } } })).toBe(
    "B4, hit! Q &lt; A's",
  );
  expect(spokenText({ version: '1.0', response: {} })).toBe('');
});
