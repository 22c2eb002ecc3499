import type { Statement } from '../../dialog/reply/statement';

/** From Amazon's library. It has no sinking ship, so that one is a longer explosion. */
const CLIPS = {
  miss: 'water/splashes_sprays/splashes_sprays_09',
  hit: 'explosions/explosions/explosions_03',
  sunk: 'explosions/explosions/explosions_08',
  victory: 'musical/amzn_sfx_trumpet_bugle_03',
  defeat: 'ui/gameshow/amzn_ui_sfx_gameshow_negative_response_03',
  sonar: 'scifi/amzn_sfx_scifi_sonar_ping_4x_01',
} as const;

export type Sound = keyof typeof CLIPS;

export function audio(sound: Sound): string {
  return `<audio src="soundbank://soundlibrary/${CLIPS[sound]}"/>`;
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
  return (['sunk', 'hit'] as const).find((result) => incoming.some((shot) => shot.result === result));
}
