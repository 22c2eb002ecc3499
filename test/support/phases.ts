import type { PhaseKind } from '../../src/dialog/state/phase';
import type { DeviceOptions } from '../../src/simulator/device';
import type { Echo, World } from './conversation';
import { FLEET, riggedGame, sink } from './players';

export function codeIn(reply: string) {
  return /\d{6}/.exec(reply)![0];
}

/** A match in which both have `FLEET` and the host, Ann, fires first. Each has heard that it has begun. */
export async function riggedMatch(world: World, device: Partial<DeviceOptions> = {}) {
  const [ann, bob] = [world.echo('ann', device), world.echo('bob', device)];
  const code = codeIn(await ann.say('play a friend'));
  await ann.editMatch((match) => ({ ...match, battle: { ...match.battle, opener: 0 } }));
  await bob.say(`join game ${code}`);
  await ann.editMatch((match) => ({ ...match, fleets: [FLEET, FLEET] }));
  await ann.say('check');
  return { ann, bob, code };
}

async function after(echo: Echo, ...lines: string[]) {
  await echo.say(...lines);
  return echo;
}

/** How to bring a player to each phase. */
export const PHASES: Record<PhaseKind, (world: World) => Promise<Echo>> = {
  idle: (world) => after(world.echo(), 'open'),
  placing: (world) => after(world.echo(), "I'll place my ships", 'A1 to A4'),
  aiming: async (world) => after(await riggedGame('start a new game', world), 'J10', 'B9'),
  answering: async (world) => after(await riggedGame('play on paper', world), 'J10', 'B9'),
  reciting: async (world) => after(await riggedGame('play on paper', world), 'B9', 'check my fleet', 'yes', 'A1 to A4'),
  inviting: (world) => after(world.echo(), 'play a friend'),
  waiting: async (world) => after((await riggedMatch(world)).ann, 'A1', 'B9'),
  async finished(world) {
    const ann = await riggedGame('start a new game', world);
    await sink(ann);
    // The session's next request shows that the result was heard.
    await ann.say('repeat', 'continue');
    return ann;
  },
};
