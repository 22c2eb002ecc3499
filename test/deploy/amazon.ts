import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { paths } from 'ask-smapi-model/spec.json';
import type { Skill } from '../../src/alexa/skill';
import { TAGS } from '../../src/locales/languages';
import { handler as drawPicture } from '../../src/lambda/board-image';
import { LOCAL_SKILL_ID } from '../../src/simulator/device';
import { listen } from '../support/loopback';
import { smapiErrors } from '../support/smapi';
import { TOKEN } from './owner';
import { ROUTES } from './routes';

/** The parameters in a call's path and query, and its body. */
type Call = Record<string, string> & { body };

/** `hang` never answers, and `drop` closes the connection. A string body is an error page from a gateway, which the specification does not cover. */
export type Reply = 'hang' | 'drop' | { status: number; body?: object | string; headers?: Record<string, string> };

/** spec.json lacks these two, so they follow Amazon's reference for the Utterance Conflict Detection API, with no schema. */
const CONFLICT_PATHS = Object.fromEntries(
  ['conflictDetectionJobStatus', 'conflicts'].map((name) => [
    `/v1/skills/{skillId}/stages/{stage}/interactionModel/locales/{locale}/versions/{version}/${name}`,
    { get: { 'x-operation-name': name, parameters: [] } },
  ]),
);
const CONFLICTS_A_PAGE = 2;

const OPERATIONS = Object.entries({ ...paths, ...CONFLICT_PATHS }).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  })),
);

export const refusal = (status: number, message: string): Reply => ({ status, body: { message } });

/** An intent in the profiler's format. */
export function profileOf({ name, slots = {} }): Reply {
  const profiled = Object.values(slots).map(({ name, value, resolutions }) => {
    const resolutionsPerAuthority = resolutions?.resolutionsPerAuthority?.map(({ status, values }) => ({
      authority: `amzn1.er-authority.echo-sdk.${LOCAL_SKILL_ID}.TYPE`,
      status,
      values: values?.map((match) => match.value),
    }));
    return [name, { name, value, resolutions: resolutions && { resolutionsPerAuthority } }];
  });
  return { status: 200, body: { selectedIntent: { name, slots: Object.fromEntries(profiled) }, sessionEnded: false } };
}

export const modelsThatAre = (lastUpdateRequest: object, build: object = { version: '1', eTag: 'a' }): Reply => ({
  status: 200,
  body: { interactionModel: Object.fromEntries(TAGS.map((tag) => [tag, { lastUpdateRequest, ...build }])) },
});

export const validation = (status: string, result?: object) => ({ status: 200, body: { id: 'run-1', status, result } });

/**
 * Stands in on loopback for the Skill Management API, and under /pictures/ for the image function.
 * Its routes come from the API's spec.json, and `stop` fails if any call or reply has strayed from that.
 */
export async function startAmazon(skillAt: (pictureUrl: string) => Skill) {
  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => (strays.push(error), response.destroy()));
  });
  const url = `http://${await listen(server)}`;
  const skill = skillAt(`${url}/pictures/`);
  const strays: Error[] = [];

  /** A healthy deployment, by the names of the API's operations. A test replaces what it needs to. */
  const operations: Record<string, (call: Call) => Reply | Promise<Reply>> = {
    getSkillStatusV1: () => modelsThatAre({ status: 'SUCCEEDED' }),
    profileNluV1: ({ body, locale }) => profileOf(amazon.route(body.utterance, locale)),
    conflictDetectionJobStatus: ({ locale }) => ({
      status: 200,
      body: { status: 'COMPLETED', totalConflicts: amazon.conflicts[locale]?.length ?? 0 },
    }),
    conflicts({ locale, nextToken = 'from+0=' }) {
      const all = amazon.conflicts[locale] ?? [];
      const from = Number(/^from\+(\d+)=$/.exec(nextToken)![1]);
      const to = from + CONFLICTS_A_PAGE;
      const paginationContext = { totalCount: all.length, nextToken: to < all.length ? `from+${to}=` : undefined };
      return { status: 200, body: { paginationContext, results: all.slice(from, to) } };
    },
    async invokeSkillEndPointV2({ body: { skillRequest } }) {
      const skillExecutionInfo = {
        invocationRequest: skillRequest,
        invocationResponse: { body: await skill(skillRequest.body) },
        metrics: { skillExecutionTimeInMilliseconds: 80 },
      };
      return { status: 200, body: { status: 'SUCCESSFUL', result: { skillExecutionInfo } } };
    },
    submitSkillValidationV1: () => ({ ...validation('IN_PROGRESS'), status: 202 }),
    getSkillValidationsV1: () =>
      validation('SUCCESSFUL', { validations: [{ title: 'Icons', importance: 'REQUIRED', status: 'SUCCESSFUL' }] }),
  };

  const amazon = {
    url,
    operations,
    drawPicture,
    route: ROUTES.exact as (utterance: string, locale: string) => { name: string; slots?: object },
    /** By locale. */
    conflicts: {} as Record<string, object[]>,
    /** The operations called so far. */
    calls: [] as string[],
    /** Called first on every call. Its reply, if any, is given in place of the operation's. */
    intercept: (() => undefined) as (operation: string) => Reply | undefined,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
      assert.deepEqual(strays, []);
    },
  };

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(incoming.url!, url);
    if (pathname.startsWith('/pictures/')) {
      assert.equal(incoming.headers.authorization, undefined);
      const picture = await amazon.drawPicture({ rawPath: pathname.replace('/pictures', '') });
      response.writeHead(picture.statusCode!, picture.headers as Record<string, string>);
      return void response.end(Buffer.from(picture.body!, picture.isBase64Encoded ? 'base64' : 'utf8'));
    }

    const operation = OPERATIONS.find(({ method, pattern }) => method === incoming.method && pattern.test(pathname));
    const name = operation['x-operation-name'];
    const call = {
      ...Object.fromEntries(searchParams),
      ...operation.pattern.exec(pathname).groups,
      body: JSON.parse((await text(incoming)) || 'null'),
    };
    assertFits(operation.parameters.find((parameter) => parameter.in === 'body')?.schema, call.body);
    assert.deepEqual(
      [incoming.headers.authorization, call.skillId, call.stage ?? 'development'],
      [`Bearer ${TOKEN}`, LOCAL_SKILL_ID, 'development'],
    );

    amazon.calls.push(name);
    const reply = amazon.intercept(name) ?? (await operations[name](call));
    if (reply === 'hang') return;
    if (reply === 'drop') return void response.destroy();
    const { status, body, headers } = reply;
    if (typeof body === 'string') return void response.writeHead(status).end(body);
    if (operation.responses) {
      assert.ok(status in operation.responses, `${name} never answers ${status}`);
      assertFits(operation.responses[status].schema, body);
    }
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  }

  return amazon;
}

export type Amazon = Awaited<ReturnType<typeof startAmazon>>;

function assertFits(schema: { $ref: string } | undefined, value: unknown) {
  if (!schema) return assert.ok(!value);
  // The specification makes every field of an envelope an object, though two of them are strings.
  const hasEnvelope = /Invocations?Api/i.test(schema.$ref);
  const checked = JSON.parse(
    JSON.stringify(value, (key, field) => (hasEnvelope && /^(version|userAgent)$/.test(key) ? {} : field)),
  );
  assert.deepEqual(smapiErrors(schema.$ref.replace('#/definitions/', ''), checked), []);
}
