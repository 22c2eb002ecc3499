import { randomUUID } from 'node:crypto';
import type { Context, Intent, Request, RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import { routerFor } from '../alexa/model/interaction-model';
import { localeFor } from '../locales';
import { withoutInvocation } from './invocation';

export const LOCAL_SKILL_ID = 'amzn1.ask.skill.local';

export interface DeviceOptions {
  readonly skill: (envelope: RequestEnvelope) => Promise<ResponseEnvelope>;
  readonly userId: string;
  /** The skill remembers who plays on a device. Without an id, it is one that has never been seen. */
  readonly deviceId?: string;
  readonly locale?: string;
  /** Makes the device an Echo Show, which declares APL. */
  readonly screen?: boolean;
  readonly skillId?: string;
  /** One that another device left open, to carry on with. */
  readonly session?: OpenSession;
  /** Takes the place of routing by the interaction model, wherever it gives an intent. */
  readonly route?: (utterance: string) => Intent | undefined;
}

export interface Exchange {
  /** Null when nothing was said: a launch or a tap. */
  readonly said: string | null;
  readonly request: RequestEnvelope;
  readonly response: ResponseEnvelope;
}

/** An Echo. It knows the skill only by its interaction model and its envelopes. */
export interface Device {
  launch(): Promise<Exchange>;
  /** With no session open, the line is a one-shot request. "Open" launches the skill. */
  say(line: string): Promise<Exchange>;
  tap(args: readonly unknown[]): Promise<Exchange>;
  /** The player falls silent, which ends an open session. */
  fallSilent(): Promise<void>;
  session(): OpenSession | undefined;
}

export interface OpenSession {
  readonly sessionId: string;
  readonly attributes: Record<string, unknown>;
  /** Names the APL document on screen. */
  readonly token?: string;
  /** The slot that will capture whatever is said next. */
  readonly elicited?: { readonly intent: string; readonly slot: string };
}

type RequestBody<Each = Request> = Each extends Request ? Omit<Each, 'requestId' | 'timestamp'> : never;

const SCREEN: Context['Viewport'] = {
  shape: 'RECTANGLE',
  mode: 'HUB',
  pixelWidth: 1280,
  pixelHeight: 800,
  currentPixelWidth: 1280,
  currentPixelHeight: 800,
  dpi: 160,
  touch: ['SINGLE'],
};

export function createDevice(options: DeviceOptions): Device {
  const { skill, userId, locale = 'en-US', screen = false, skillId = LOCAL_SKILL_ID } = options;
  const [application, user] = [{ applicationId: skillId }, { userId }];
  const device = {
    deviceId: `amzn1.ask.device.${options.deviceId ?? randomUUID()}`,
    supportedInterfaces: screen ? { 'Alexa.Presentation.APL': { runtime: { maxVersion: '2024.2' } } } : {},
  };
  let open = options.session;

  async function send(said: string | null, body: RequestBody): Promise<Exchange> {
    const { sessionId, attributes, token } = open ?? {
      sessionId: `amzn1.echo-api.session.${randomUUID()}`,
      attributes: {},
    };
    const request: RequestEnvelope = {
      version: '1.0',
      session: { new: !open, sessionId, application, user, attributes: copyOf(attributes) },
      context: {
        System: { application, user, device, apiEndpoint: 'https://api.amazonalexa.com' },
        ...(screen && { Viewport: SCREEN }),
        ...(token !== undefined && { 'Alexa.Presentation.APL': { token } }),
      },
      // The id is never seeded: the skill takes an id that it knows for a request delivered twice.
      request: { ...body, requestId: `amzn1.echo-api.request.${randomUUID()}`, timestamp: timestamp(), locale },
    };
    // A request that fails ends the session.
    open = undefined;
    const response = await skill(copyOf(request));
    const { shouldEndSession = !screen, directives = [] } = response.response;
    const rendered = directives.findLast((directive) => directive.type === 'Alexa.Presentation.APL.RenderDocument');
    const asking = directives.find((directive) => directive.type === 'Dialog.ElicitSlot');
    const elicited = asking?.updatedIntent && { intent: asking.updatedIntent.name, slot: asking.slotToElicit };
    if (!shouldEndSession) {
      open = {
        sessionId,
        attributes: response.sessionAttributes ?? {},
        token: rendered ? rendered.token : token,
        elicited,
      };
    }
    return { said, request, response };
  }

  function intentFor(utterance: string): Intent {
    const router = routerFor(localeFor(locale).grammar);
    const { elicited } = open ?? {};
    if (elicited) return router.capture(elicited.intent, elicited.slot, utterance);
    return options.route?.(utterance) ?? router.route(utterance);
  }

  function launch(said: string | null): Promise<Exchange> {
    open = undefined;
    return send(said, { type: 'LaunchRequest' });
  }

  return {
    launch: () => launch(null),
    session: () => open,
    say(line) {
      const utterance = withoutInvocation(line, locale);
      if (utterance === undefined) return launch(line);
      const dialogState = open?.elicited ? 'IN_PROGRESS' : 'STARTED';
      return send(line, { type: 'IntentRequest', dialogState, intent: intentFor(utterance) });
    },
    async fallSilent() {
      if (open) await send(null, { type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' });
      open = undefined;
    },
    tap: (args) =>
      send(null, {
        type: 'Alexa.Presentation.APL.UserEvent',
        token: open?.token,
        arguments: [...args],
        source: { type: 'TouchWrapper', handler: 'Press' },
      }),
  };
}

/** Only what survives as JSON reaches a skill. */
function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function timestamp(): string {
  return new Date().toISOString().replace(/\.\d+/, '');
}
