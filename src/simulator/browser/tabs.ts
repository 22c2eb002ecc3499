import * as v from 'valibot';
import { createDevice, type Device, type DeviceOptions, type Exchange } from '../device';
import { MAX_LINE_LENGTH } from '../lines';
import { Refusal } from './guards';

/** A tab that is forgotten loses its Alexa session, and nothing of its game. */
export const MAX_TABS = 200;

const textUpTo = (length: number, what: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(length, `${what} may have at most ${length} characters.`));

const ACTION = v.variant('kind', [
  v.object({ kind: v.literal('launch') }),
  v.object({ kind: v.literal('say'), line: textUpTo(MAX_LINE_LENGTH, 'A line') }),
  v.object({ kind: v.literal('tap'), args: v.array(v.string()) }),
]);

const MESSAGE = v.object({
  tab: textUpTo(64, 'A tab id'),
  user: v.optional(textUpTo(255, 'A user id')),
  action: ACTION,
});

/** What a player does to the device. */
export type Action = v.InferOutput<typeof ACTION>;
export type Message = v.InferOutput<typeof MESSAGE>;

/** Gives each tab an Echo Show of its own, so that a question asked in one is never answered from another. */
export function createTabs(skill: DeviceOptions['skill'], defaultUser: string): (body: unknown) => Promise<Exchange> {
  /** Least recently used first. */
  const devices = new Map<string, Device>();

  function deviceOf(tab: string, userId: string): Device {
    const key = JSON.stringify([tab, userId]);
    const device = devices.get(key) ?? createDevice({ skill, userId, screen: true });
    devices.delete(key);
    devices.set(key, device);
    const [oldest = key] = devices.keys();
    if (devices.size > MAX_TABS) devices.delete(oldest);
    return device;
  }

  return (body) => {
    const message = v.safeParse(MESSAGE, body);
    if (!message.success) throw new Refusal(400, message.issues[0].message);
    const { tab, user, action } = message.output;
    const device = deviceOf(tab, user?.trim() ? user : defaultUser);
    switch (action.kind) {
      case 'launch':
        return device.launch();
      case 'say':
        return device.say(action.line);
      case 'tap':
        return device.tap(action.args);
    }
  };
}
