import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatSquare } from '../../src/rules/notation';
import { shipAt } from '../../src/rules/ship';
import { ALL_SQUARES } from '../../src/rules/square';
import { createDevice } from '../../src/simulator/device';
import type { Echo } from '../support/conversation';
import { decksOf } from '../support/drawn';
import { type Bundle, copyBundle, echosOf, type Lambda, startLambda, storeAt } from '../support/lambda';
import type { S3Server } from '../support/loopback';
import { startMinio } from '../support/minio';
import { playOut } from '../support/players';
import { node24Path } from '../support/tools';

let minio: S3Server;
let bundle: Bundle;
const lambdas: Lambda[] = [];

beforeAll(async () => {
  bundle = copyBundle();
  minio = await startMinio();
});
afterAll(async () => {
  await Promise.all([minio.stop(), ...lambdas.map((lambda) => lambda.stop())]);
  bundle.remove();
});

function start(env = {}, node?: string) {
  lambdas.push(startLambda(bundle.path, { ...minio.env, ...env }, node));
  return lambdas.at(-1)!;
}

/** Fires at water for as long as there is any, which no level of Alexa's needs. */
async function lose(echo: Echo) {
  const { alexaFleet } = (await echo.player()).solo!;
  let reply = '';
  for (const square of ALL_SQUARES.filter((one) => !shipAt(alexaFleet, one))) {
    if (!(await echo.view()).winner) reply = await echo.say(formatSquare(square));
  }
  return reply;
}

describe.each([
  ['this Node', () => process.execPath],
  ["Node 24, Lambda's", node24Path],
])('on %s, against MinIO', (name, node) => {
  test('a player wins a game across a relaunch on a new process, then loses one', async () => {
    const first = start({}, node());
    let lambda = first;
    const echo = echosOf((envelope) => lambda.invoke(envelope), storeAt(minio))(name);
    expect(await echo.open()).toMatch(/^Welcome to/);
    await echo.say('start a new game');
    const squares = decksOf((await echo.player()).solo!.alexaFleet).map(formatSquare);
    await echo.say(...squares.slice(0, 4), 'stop');

    lambda = start({}, node());
    expect(await echo.open()).toMatch(/^Welcome back\. You've sunk one of my ships.*Continue, or start a new game\?$/);
    expect(await echo.say('continue', ...squares.slice(4))).toMatch(/You win,? in 20 shots/);

    await echo.say('start a hard game');
    expect(await lose(echo)).toMatch(/I win/);
    expect(await echo.say('my record')).toMatch(/Captain: one win and no losses.*Admiral: no wins and one loss/);

    await Promise.all([first.stop(), lambda.stop()]);
    expect(first.logs.map((line) => JSON.parse(line).outcome)).toEqual(Array(7).fill('ok'));
    expect(first.stderr() + lambda.stderr()).toBe('');
  });

  test('a paper game is played to its end', async () => {
    const echo = echosOf(start({}, node()).invoke, storeAt(minio))(`${name} on paper`);
    await echo.say('play on paper');
    expect((await playOut(echo, 1)).at(-1)).toMatch(/You win|I win/);
  });
});

test.each([
  [{ GAME_BUCKET: undefined }, 'GAME_BUCKET'],
  [{ SKILL_ID: '' }, 'SKILL_ID'],
  [{ GAME_BUCKET: '', SKILL_ID: undefined }, 'GAME_BUCKET and SKILL_ID'],
])('missing configuration is named at start-up: %j', async (env, names) => {
  const device = createDevice({ skill: start(env).invoke, userId: 'ann' });
  await expect(device.launch()).rejects.toThrow(`Error: Missing configuration: set ${names}\n`);
});

test('credentials may come from a file, as the AWS SDK allows', async () => {
  const { AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: secret } = minio.env;
  const file = join(bundle.folder, 'credentials');
  writeFileSync(file, `[default]\naws_access_key_id=${id}\naws_secret_access_key=${secret}\n`);
  const env = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined, AWS_SHARED_CREDENTIALS_FILE: file };
  expect(await echosOf(start(env).invoke, storeAt(minio))('filed').say('start a new game')).toMatch(/^New game/);
});

test('a request for another skill is rejected, and stores nothing', async () => {
  const lambda = start({ SKILL_ID: 'amzn1.ask.skill.another' });
  const echo = echosOf(lambda.invoke, storeAt(minio))('intruder');
  await expect(echo.say('start a new game')).rejects.toThrow(/verification failed/);
  await lambda.stop();
  expect(await echo.storedText()).toBeUndefined();
  expect(lambda.logs.map((line) => JSON.parse(line).outcome)).toEqual(['rejected']);
});

test('a bucket that does not exist is not taken for a new player', async () => {
  const echo = echosOf(start({ GAME_BUCKET: 'absent' }).invoke, storeAt(minio))('ann');
  expect(await echo.open()).toMatch(/^Sorry, I couldn't reach your saved game/);
});
