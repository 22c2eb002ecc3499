import { MISSION_IDS, type MissionId, numberOf } from '../../src/game/voyage/progress';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { sternOf } from '../../src/rules/ship';
import type { Echo } from './conversation';
import { movesOf, SAILORS } from './sailors';

export const VOYAGE_PHRASES = {
  'en-US': { start: 'start the voyage', mission: 'mission', to: 'to', where: 'where am I on the voyage' },
  'de-DE': { start: 'starte die Seereise', mission: 'Mission', to: 'bis', where: 'wo bin ich auf der Seereise' },
  'es-ES': { start: 'empieza la travesía', mission: 'misión', to: 'hasta', where: 'dónde estoy en la travesía' },
};

export type VoyageLocale = keyof typeof VOYAGE_PHRASES;

/** Plays the mission in hand to its end, by voice, and gives each reply. */
export async function sail(
  echo: Echo,
  who: 'follows' | 'ignores',
  { locale = 'en-US' as VoyageLocale, seed = 1 } = {},
) {
  const { mission } = (await echo.player()).mission!;
  const moveAt = movesOf(SAILORS[mission][who], seededRandom(seed));
  const replies: string[] = [];
  while (!(await echo.player()).mission!.isOver) {
    const move = moveAt(await echo.view());
    const ship = move.kind === 'arrange' ? move.fleet.at(-1)!.squares : undefined;
    const squares = move.kind === 'fire' ? [move.square] : [ship![0], sternOf(ship!)];
    replies.push(await echo.say(squares.map(formatSquare).join(` ${VOYAGE_PHRASES[locale].to} `)));
    if (replies.length > 100) throw new Error(`The mission is stuck at "${replies.at(-1)}"`);
  }
  return replies;
}

export function beginMission(echo: Echo, mission: MissionId, locale: VoyageLocale = 'en-US') {
  return echo.insist(`${VOYAGE_PHRASES[locale].mission} ${numberOf(mission)}`);
}

/** Gives a player the medals of the first few missions. */
export function withMedals(echo: Echo, medals: number) {
  const voyage = Object.fromEntries(MISSION_IDS.slice(0, medals).map((mission) => [mission, 'medal']));
  return echo.editPlayer((player) => ({ ...player, voyage }));
}
