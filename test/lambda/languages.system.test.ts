import { tagsOf, LANGUAGES } from '../../src/locales/languages';
import { translator } from '../locales/mirror';
import { createWorld } from '../support/conversation';
import { type Bundle, copyBundle, type Lambda, startLambda, storeAt } from '../support/lambda';
import type { S3Server } from '../support/loopback';
import { startMinio } from '../support/minio';
import { WHOLE_GAMES } from '../support/whole-games';

let minio: S3Server;
let bundle: Bundle;
let lambda: Lambda;

beforeAll(async () => {
  bundle = copyBundle();
  minio = await startMinio();
  lambda = startLambda(bundle.path, minio.env);
});
afterAll(async () => {
  await Promise.all([minio.stop(), lambda.stop()]);
  bundle.remove();
});

describe.each(LANGUAGES)('in %s, through the built Lambda', (language) => {
  test.each(Object.entries(WHOLE_GAMES))('%s is played to its end', async (name, play) => {
    const world = createWorld({ store: storeAt(minio) });
    world.clock.now = Date.now();
    const translated = translator(language, name);
    const player = await play((userId) => {
      const echo = world.echo(`${userId} ${language} ${name}`, { skill: lambda.invoke, locale: tagsOf(language)[0] });
      return { ...echo, say: (...lines) => echo.say(...lines.map(translated)) };
    });
    expect((await player.view()).winner).toBeDefined();
    expect(lambda.logs.filter((line) => JSON.parse(line).outcome !== 'ok')).toEqual([]);
  });
});
