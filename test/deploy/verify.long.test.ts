import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type SavedAnswer, differenceIn, utterancesOf } from '../../src/deploy/verify/hearing';
import { CHECKS, verify, type VerifyOptions } from '../../src/deploy/verify/verify';
import { TAGS } from '../../src/locales/languages';
import { memoryStore } from '../../src/store/memory';
import { type Store, StoreRefusal } from '../../src/store/store';
import { createWorld, NEVER } from '../support/conversation';
import { type Amazon, modelsThatAre, profileOf, refusal, type Reply, startAmazon, validation } from './amazon';
import { ownersFolder, stateWith, TOKEN } from './owner';
import { LOCALES } from '../support/languages';

let amazon: Amazon;
let store: Store;
let written: Set<string>;
let now: number;

beforeEach(async () => {
  const memory = memoryStore();
  [now, written] = [0, new Set()];
  store = { ...memory, write: (key, ...rest) => (written.add(key), memory.write(key, ...rest)) };
  amazon = await startAmazon((boardImageUrl) => createWorld({ store, boardImageUrl }).skill);
});
afterEach(() => amazon.stop());

/** Runs some checks on a clock that moves only by sleeping. */
async function run(checks: VerifyOptions['checks'], options: Partial<VerifyOptions> = {}, folder = ownersFolder()) {
  const [stdout, stderr]: string[][] = [[], []];
  const passed = await verify({
    checks,
    locales: ['en-US'],
    project: folder,
    home: folder,
    apiUrl: amazon.url,
    clock: { now: () => now, sleep: async (ms) => void (now += ms) },
    timeoutMs: 60_000,
    stdout: (line) => stdout.push(line),
    stderr: (line) => stderr.push(line),
    ...options,
  });
  expect([...stdout, ...stderr].filter((line) => /Atz[ar]|\n/.test(line))).toEqual([]);
  return { passed, stdout, stderr, findings: stdout.slice(0, stdout.indexOf('')), row: stdout.at(-1) };
}

const documentsLeft = async () =>
  (await Promise.all([...written].map((key) => store.read(key, NEVER)))).filter(Boolean);

/** Gives each call in turn one of these replies, and notes when every call comes. */
function replyWith(...replies: (Reply | undefined)[]) {
  const times: number[] = [];
  amazon.intercept = () => replies[times.push(now) - 1];
  return () => times.slice(1).map((time, index) => time - times[index]);
}

test('a healthy deployment passes, with progress apart from the table, at two calls a second', async () => {
  const gaps = replyWith();
  const { passed, stdout, stderr } = await run(CHECKS);
  const count = utterancesOf('en-US').length;
  expect(stdout).toEqual([
    '',
    `hearing en-US  passed  ${count} of ${count} phrases and squares mean what they do in the terminal`,
    'game           passed  16 requests, the slowest 80 ms; picture fetched; player erased',
    'certification  passed  0 of 1 checks failed, 0 of them required',
  ]);
  expect(passed).toBe(true);
  expect(stderr).toEqual(
    expect.arrayContaining([`hearing en-US: 25 of ${count}`, expect.stringMatching(/^game: "fire at B4": .*B4/)]),
  );
  expect(Math.min(...gaps())).toBe(500);
  expect([written.size, await documentsLeft()]).toEqual([1, []]);
});

describe('before any check, one line says what to do about', () => {
  const complaintAbout = async (folder = ownersFolder(), options = {}) => {
    const { passed, stdout, stderr } = await run(CHECKS, options, folder);
    expect({ passed, stdout, lines: stderr.length }).toEqual({ passed: false, stdout: [], lines: 1 });
    return stderr[0];
  };

  test.each([
    ['no ask-cli configuration', { config: null }, /not signed in.*configure/],
    ['a profile with no token', { config: { aws_profile: 'ask' } }, /not signed in.*configure/],
    ['no deployment', { state: null }, /not yet deployed.*npm run deploy/],
    ['a skill whose stack failed', { state: stateWith({}) }, /not yet deployed.*npm run deploy/],
  ])('%s', async (_, files, expected) => {
    expect(await complaintAbout(ownersFolder(files))).toMatch(expected);
  });

  test('a damaged configuration, which is not quoted', async () => {
    const folder = ownersFolder();
    writeFileSync(join(folder, '.ask', 'cli_config'), `{"access_token": ${TOKEN}}`);
    expect(await complaintAbout(folder)).toMatch(/cli_config is not as ask-cli writes it/);
  });

  test.each([
    ['an expired token', refusal(401, `Token ${TOKEN}\nis invalid`), /"Token \[token\] is invalid".*get-vendor-list/],
    ["another account's skill", refusal(403, 'Forbidden'), /this account's/],
    ['a removed skill', refusal(404, 'Not found'), /delete `.ask\/`/],
    ['no model', { status: 200, body: {} }, /en-US model is not built\. Run/],
    ['a failed model', modelsThatAre({ status: 'FAILED', errors: [{ message: 'Bad sample' }] }), /built: "Bad sample"/],
    ['a model being built', modelsThatAre({ status: 'IN_PROGRESS' }), /still building/],
    ['throttling that never ends', refusal(429, 'Rate exceeded'), /429.*Wait a few minutes/],
    ["a gateway's error page", { status: 503, body: '<html>Down</html>' }, /answered 503, "Service Unavailable/],
  ])('%s', async (_, reply, expected) => {
    amazon.intercept = () => reply;
    expect(await complaintAbout()).toMatch(expected);
  });

  test('an API that never answers', async () => {
    amazon.intercept = () => 'hang';
    expect(await complaintAbout(ownersFolder(), { timeoutMs: 20 })).toMatch(/does not answer\. Check your connection/);
  });

  test('a file that cannot be saved', async () => {
    expect(await complaintAbout(ownersFolder(), { save: join(ownersFolder(), 'absent', 'a') })).toMatch(/ENOENT/);
  });
});

test('throttling is waited out, for as long as Amazon asks, and slows the calls that follow', async () => {
  const slowDown = { status: 429, body: { message: 'Rate exceeded' } };
  const gaps = replyWith(undefined, slowDown, { ...slowDown, headers: { 'retry-after': '7' } }, refusal(503, 'Down'));
  expect((await run(['game'])).passed).toBe(true);
  expect(gaps().slice(0, 6)).toEqual([500, 1000, 7000, 4000, 2000, 2000]);
});

describe('hearing', () => {
  const hearsAs = (replies: Record<string, Reply>) => {
    amazon.operations.profileNluV1 = ({ body: { utterance } }) => replies[utterance] ?? profileOf(utterance);
  };
  const squareSlot = (square: object): Reply => ({
    status: 200,
    body: { selectedIntent: { name: 'FireIntent', slots: { square } } },
  });

  test.each(LOCALES)(
    'has the documented phrases of $tags, none with the wake word, and every square once',
    ({ tags }) => {
      const utterances = utterancesOf(tags[0]);
      expect(utterances.filter((utterance) => /^[A-J]\d+$/.test(utterance))).toHaveLength(100);
      expect(utterances.length).toBeGreaterThan(120);
      expect(utterances.filter((utterance) => /alexa/i.test(utterance))).toEqual([]);
    },
  );

  test('lists what ends as another command, whichever intent brought it, and saves the answers', async () => {
    const match = { status: { code: 'ER_SUCCESS_MATCH' }, values: ['A4', 'H4'].map((id) => ({ name: id, id })) };
    hearsAs({
      'bravo four': profileOf('fire at D4'),
      hint: { status: 200, body: {} },
      'B5, no, B4': refusal(400, 'Invalid utterance'),
      // These three come by another way to the same end.
      quit: { status: 200, body: { sessionEnded: true } },
      status: squareSlot({ value: 'status' }),
      'eighty four': squareSlot({ value: 'zzz', resolutions: { resolutionsPerAuthority: [match] } }),
    });
    const save = join(ownersFolder(), 'answers.jsonl');
    const { passed, findings } = await run(['hearing'], { save });
    expect(findings.sort()).toEqual([
      'hearing en-US: "B5, no, B4": Amazon answered 400, "Invalid utterance".',
      expect.stringMatching(/^hearing en-US: "bravo four" is fire \(FireIntent, square "d ?4"\) to Alexa, but fire/),
      expect.stringMatching(/"hint" is fallback \(AMAZON.FallbackIntent\) to Alexa, but hint \(.*\) in the terminal$/),
    ]);
    expect(passed).toBe(false);

    const saved = readFileSync(save, 'utf8');
    expect(saved).not.toMatch(/amzn1|Atza/);
    expect(regressionsIn(saved)).toEqual([]);
    expect(regressionsIn(saved.replaceAll('"agreed":false', '"agreed":true'))).toHaveLength(2);
  });

  test('a token that expires midway keeps what was found', async () => {
    const [first, , third] = utterancesOf('en-US');
    hearsAs({ [first]: profileOf('delete my data'), [third]: refusal(401, 'Expired') });
    const { findings, row } = await run(['hearing']);
    expect(findings).toHaveLength(1);
    expect(row).toMatch(/FAILED {2}Stopped after 2\. .*sign-in has expired/);
  });

  /** The saved answers that once ended as the terminal's command, and no longer do. */
  function regressionsIn(saved: string) {
    const answers: SavedAnswer[] = saved.match(/.+/g)!.map((line) => JSON.parse(line));
    return answers.filter(({ agreed }) => agreed).flatMap((answer) => differenceIn(answer) ?? []);
  }

  for (const file of readdirSync(__dirname).filter((name) => name.endsWith('.jsonl'))) {
    test(`Alexa's answers in ${file} are still understood`, () => {
      expect(regressionsIn(readFileSync(join(__dirname, file), 'utf8'))).toEqual([]);
    });
  }
});

describe('the game', () => {
  const failure = async () => {
    const { passed, row } = await run(['game']);
    expect(passed).toBe(false);
    return row;
  };

  test('erases what an interrupted run left', async () => {
    replyWith(...Array(7).fill(undefined), ...Array(2).fill(refusal(401, 'Expired')));
    expect(await failure()).toMatch(/sign-in has expired/);
    expect(await documentsLeft()).toHaveLength(1);
    expect((await run(['game'])).passed).toBe(true);
    expect(await documentsLeft()).toEqual([]);
  });

  test.each([
    ['is refused', { statusCode: 403, body: 'Forbidden' }, /answered 403 with no picture/],
    ['has no CORS header', { statusCode: 200, body: 'iVBORw0KGgo=', isBase64Encoded: true }, /no CORS header/],
  ])('fails if the picture %s, and still erases the player', async (_, picture, expected) => {
    amazon.drawPicture = async () => picture;
    expect(await failure()).toMatch(expected);
    expect(await documentsLeft()).toEqual([]);
  });

  test('fails if the function cannot use its bucket', async () => {
    store.read = () => Promise.reject(new StoreRefusal('AccessDenied'));
    expect(await failure()).toMatch(/apology\. Read the log group \/alexa\/amzn1\.ask\.skill\.local/);
  });

  test('fails if shots are not kept', async () => {
    const { write } = store;
    store.write = async (key, text, version, signal) =>
      version ? { kind: 'written', version } : write(key, text, version, signal);
    expect(await failure()).toMatch(/not on the board in the next session/);
  });

  test('fails if the player is not erased', async () => {
    store.remove = async () => undefined;
    expect(await failure()).toMatch(/still has a game/);
  });

  test('fails if the function crashes', async () => {
    const body = { status: 'FAILED', result: { error: { message: 'An unexpected error occurred' } } };
    amazon.operations.invokeSkillEndPointV2 = () => ({ status: 200, body });
    expect(await failure()).toMatch(/The function failed: "An unexpected error occurred"/);
  });

  test("leaves the owner's own games alone, should Amazon send their id in place of ours", async () => {
    const owner = createWorld({ store }).echo('owner');
    await owner.say('start a new game', 'B4');
    const invoke = amazon.operations.invokeSkillEndPointV2;
    amazon.operations.invokeSkillEndPointV2 = (call) =>
      invoke(JSON.parse(JSON.stringify(call), (key, value) => (key === 'userId' ? 'owner' : value)));
    expect(await failure()).toMatch(/another user/);
    expect(await documentsLeft()).toHaveLength(1);
  });
});

describe('certification', () => {
  const failedIn = (locale: string, importance: string) => ({
    title: 'Privacy policy',
    description: 'Add one.',
    locale,
    importance,
    status: 'FAILED',
  });

  test('is asked of every locale, and lists each fault once', async () => {
    const submit = jest.spyOn(amazon.operations, 'submitSkillValidationV1');
    const validations = [failedIn('en-US', 'REQUIRED'), failedIn('en-GB', 'REQUIRED')];
    replyWith(undefined, undefined, validation('IN_PROGRESS'), validation('FAILED', { validations }));
    expect(await run(['certification'])).toMatchObject({
      passed: false,
      findings: ['certification: REQUIRED, "Privacy policy": Add one. (en-US, en-GB)'],
      row: 'certification  FAILED  2 of 2 checks failed, 2 of them required',
    });
    expect(submit.mock.calls[0][0].body.locales).toEqual(TAGS);
  });

  test('passes with a fault that is only advice', async () => {
    amazon.operations.getSkillValidationsV1 = () =>
      validation('FAILED', { validations: [failedIn('en-US', 'RECOMMENDED')] });
    expect(await run(['certification'])).toMatchObject({
      passed: true,
      findings: [expect.stringMatching(/RECOMMENDED/)],
    });
  });

  test('fails if Amazon ran only some of its checks', async () => {
    const result = { validations: [{ status: 'SUCCESSFUL' }], error: { message: 'Timed out' } };
    amazon.operations.getSkillValidationsV1 = () => validation('FAILED', result);
    const findings = ['certification: Amazon also reported: Timed out'];
    expect(await run(['certification'])).toMatchObject({ passed: false, findings });
  });

  test.each([
    ['never finishes', validation('IN_PROGRESS'), /not finished after 10 minutes/],
    ['breaks', validation('FAILED', { error: { message: 'Internal' } }), /could not run its checks: "Internal"/],
    ['checks nothing', validation('SUCCESSFUL'), /could not run its checks/],
    ['is refused', refusal(409, 'Another is running'), /409, "Another is running"/],
  ])('fails if it %s, and the other checks still run', async (_, reply, expected) => {
    amazon.operations.getSkillValidationsV1 = () => reply;
    const { passed, stdout } = await run(['certification', 'game']);
    expect(stdout).toEqual(['', expect.stringMatching(expected), expect.stringMatching(/^game +passed/)]);
    expect(passed).toBe(false);
  });
});
