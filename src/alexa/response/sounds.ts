import type { Statement } from '../../dialog/reply/statement';
import { pick, type Random } from '../../rules/random';

/** From Amazon's library. It has no sinking ship, so those are a longer explosion and a sound from under water. */
const CLIPS = {
  miss: [
    'water/splashes_sprays/splashes_sprays_09',
    'water/splashes_sprays/splashes_sprays_07',
    'water/splash_water/splash_water_08',
  ],
  hit: ['explosions/explosions/explosions_03', 'explosions/explosions/explosions_02'],
  sunk: ['explosions/explosions/explosions_08', 'water/underwater/underwater_02'],
  incoming: ['guns/cannons/cannons_14', 'guns/cannons/cannons_05', 'guns/cannons/cannons_12'],
  victory: ['musical/amzn_sfx_trumpet_bugle_03', 'ui/gameshow/amzn_ui_sfx_gameshow_positive_response_03'],
  defeat: [
    'ui/gameshow/amzn_ui_sfx_gameshow_negative_response_03',
    'ui/gameshow/amzn_ui_sfx_gameshow_tally_negative_01',
  ],
  sonar: ['scifi/amzn_sfx_scifi_sonar_ping_4x_01', 'scifi/amzn_sfx_scifi_sonar_ping_3x_01'],
} as const;

export type Sound = keyof typeof CLIPS;

export function audio(sound: Sound, random: Random): string {
  return `<audio src="soundbank://soundlibrary/${pick(CLIPS[sound], random)}"/>`;
}

/** The sounds in some SSML, in order. */
export function soundsIn(ssml: string): readonly Sound[] {
  const sounds = Object.keys(CLIPS) as Sound[];
  return (ssml.match(/<audio[^>]*>/g) ?? []).flatMap((tag) =>
    sounds.filter((sound) => CLIPS[sound].some((clip) => tag.includes(clip))),
  );
}

/** The opponent's misses are silent, and a whole streak gets one sound: clips slow the game down. */
export function soundBefore(statement: Statement): Sound | undefined {
  if (statement.kind === 'fired') return statement.shot.result;
  if (statement.kind === 'outcome') return statement.won ? 'victory' : 'defeat';
  const incoming =
    statement.kind === 'answered'
      ? [statement.shot]
      : statement.kind === 'volley' && statement.live
        ? statement.shots
        : [];
  if (incoming.some(({ result }) => result === 'sunk')) return 'sunk';
  return incoming.some(({ result }) => result === 'hit') ? 'incoming' : undefined;
}
