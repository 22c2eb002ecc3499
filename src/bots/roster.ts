import { LEVELS } from '../rules/level';
import { ADMIRAL } from './admiral';
import { aimAnywhere, aimByDensity, aimCarelessly, aimSensibly } from './aiming';
import type { Bot } from './bot';
import { inlandFleet, shipByShipFleet, uniformFleet } from './placing';

/** The arena's two baselines, then Alexa's levels. */
export const BOT_NAMES = ['random', 'density', ...LEVELS] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const BOTS: Readonly<Record<BotName, Bot>> = {
  random: { place: shipByShipFleet, aim: aimAnywhere },
  density: { place: shipByShipFleet, aim: aimByDensity },
  cadet: { place: inlandFleet, aim: aimCarelessly },
  captain: { place: uniformFleet, aim: aimSensibly },
  admiral: ADMIRAL,
};
