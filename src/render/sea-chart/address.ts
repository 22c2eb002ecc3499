import type { ImageSize } from '../address';
import type { SeaChartLabels, Stop, StopState } from './stops';

/*
 * Cards stay in the Alexa app for years, so every address must open for ever. test/render/ has frozen examples.
 *
 *   voyage/v1/LANGUAGE/STOPS/SIZE.png
 *
 * STOPS is each mission's id, a dot and its state's letter, joined by underscores: `finish.m_wreck.n_line.a`. It names
 * the missions, so an old card keeps its own islands when missions are added or reordered. SIZE is `small` or `large`.
 */

const LETTERS: Readonly<Record<StopState, string>> = { medal: 'm', tried: 't', next: 'n', ahead: 'a' };
const PATH = /^voyage\/v1\/([a-z]+)\/([\w.-]+)\/(small|large)\.png$/;

export interface SeaChartAddress {
  readonly stops: readonly Stop[];
  readonly size: ImageSize;
  readonly labels: SeaChartLabels;
}

/** The address of a sea chart's picture, relative to the image function. */
export function seaChartPath({ stops, size, labels }: SeaChartAddress): string {
  const list = stops.map(({ mission, state }) => `${mission}.${LETTERS[state]}`).join('_');
  return `voyage/v1/${labels.language}/${list}/${size}.png`;
}

/** Reads only what `seaChartPath` writes, for missions that these labels know, each once, with at most one next. */
export function parseSeaChartPath(path: string, languages: readonly SeaChartLabels[]): SeaChartAddress | undefined {
  const [, language, list = '', size] = PATH.exec(path) ?? [];
  const labels = languages.find((one) => one.language === language);
  if (!labels) return undefined;
  const stops: Stop[] = [];
  for (const field of list.split('_')) {
    const mission = field.slice(0, -2);
    const state = (Object.keys(LETTERS) as StopState[]).find((one) => field.endsWith(`.${LETTERS[one]}`));
    const isRepeated = stops.some((stop) => stop.mission === mission || (stop.state === 'next' && state === 'next'));
    if (!state || !Object.hasOwn(labels.missions, mission) || isRepeated) return undefined;
    stops.push({ mission, state });
  }
  return { stops, size: size as ImageSize, labels };
}
