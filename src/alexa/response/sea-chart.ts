import type { interfaces } from 'ask-sdk-model';
import type { Shown } from '../../dialog/reply/reply';
import type { Language } from '../../locales/languages';
import { SEA_CHART_LABELS } from '../../locales/sea-chart';
import type { ImageSize } from '../../render/address';
import type { Figure } from '../../render/figure';
import { polylinesOf } from '../../render/picture/polyline';
import { seaChartPath } from '../../render/sea-chart/address';
import { type ChartDrawing, drawRing, drawSheet } from '../../render/sea-chart/drawing';
import {
  type SeaChartLabels,
  seaChartText,
  type Stop,
  stopLines,
  type StopState,
  type WordedChart,
  wordedChart,
} from '../../render/sea-chart/stops';
import { asText, Numbered } from './apl/data';
import { type Box, fitTalk } from './apl/plans';
import { SEA_CHART_DOCUMENT } from './apl/sea-chart';

export interface SeaChartScreen {
  readonly stops: readonly Stop[];
  /** The game whose boards the chart covers. */
  readonly shown?: Pick<Shown, 'phase' | 'revision'>;
  readonly message: string;
  readonly prompt: string;
}

/** What the APL document is bound to. The browser page reads the first three. */
export interface SeaChartData {
  readonly islands: readonly (readonly [mission: string, state: StopState, label: string])[];
  readonly button: readonly [name: keyof SeaChartLabels['buttons'], label: string];
  readonly revision: string;
  readonly message: string;
  readonly prompt: string;
  readonly plans: object;
  readonly art: readonly Art[];
  readonly colours: readonly string[];
}

type Art = readonly [bounds: Box, shapes: readonly (readonly (string | number | number[])[])[]];

/** Where everything goes on a page of fixed size. The chart is at its top left. */
interface ChartPlan {
  readonly page: readonly [width: number, height: number];
  readonly draw: (chart: WordedChart) => ChartDrawing;
  readonly talk: Box;
  readonly button: Box;
  readonly type: number;
}

const CHART_PLANS: Readonly<Record<string, ChartPlan>> = {
  landscape: {
    page: [960, 570],
    draw: (chart) => drawSheet(chart, 960, 474),
    talk: [20, 478, 700, 88],
    button: [730, 496, 210, 52],
    type: 22,
  },
  portrait: {
    page: [560, 1000],
    draw: (chart) => drawSheet(chart, 560, 790),
    talk: [24, 798, 512, 126],
    button: [160, 930, 240, 52],
    type: 24,
  },
  round: {
    page: [480, 480],
    draw: (chart) => drawRing(chart, 480),
    talk: [115, 212, 250, 76],
    button: [158, 292, 164, 42],
    type: 18,
  },
};

export function seaChartCard(
  stops: readonly Stop[],
  language: Language,
): { title: string; text: string; pathOf: (size: ImageSize) => string } {
  const labels = SEA_CHART_LABELS[language];
  const text = seaChartText(wordedChart(stops, labels), labels);
  return { title: labels.title, text, pathOf: (size) => seaChartPath({ stops, size, labels }) };
}

export function seaChartDirective(
  { stops, shown, message, prompt }: SeaChartScreen,
  language: Language,
): interfaces.alexa.presentation.apl.RenderDocumentDirective {
  const labels = SEA_CHART_LABELS[language];
  const chart = wordedChart(stops, labels);
  const [art, colours] = [new Numbered<Art>(), new Numbered<string>()];
  const plans = Object.entries(CHART_PLANS).map(([name, { draw, ...plan }]) => {
    const { pieces, captions, targets } = draw(chart);
    const drawn = {
      pieces: pieces.map(([figure, x, y, scale]) => [
        art.numberOf(figure, () => artOf(figure)),
        ...[x, y].map(Math.round),
        Math.round(scale * 100) / 100,
      ]),
      captions: captions.map(([words, x, y, size, colour]) => [
        asText(words),
        ...[x, y, size].map(Math.round),
        colours.numberOf(colour, () => colour),
      ]),
      targets: targets.map((box) => box.map(Math.round)),
    };
    return [name, { ...plan, ...drawn, fit: fitTalk(plan, name === 'round' ? '' : message, prompt, []) }] as const;
  });
  const lines = stopLines(chart, labels);
  const isPlaying = shown !== undefined && shown.phase !== 'finished';
  const way = isPlaying ? 'continue' : stops.some(({ state }) => state !== 'medal') ? 'voyage' : 'start';
  const data: SeaChartData = {
    islands: stops.map(({ mission, state }, index) => [mission, state, lines[index] ?? '']),
    button: [way, labels.buttons[way]],
    revision: shown?.revision ?? '',
    message: asText(message),
    prompt: asText(prompt),
    plans: Object.fromEntries(plans),
    art: art.values,
    colours: colours.values,
  };
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'sea-chart',
    document: SEA_CHART_DOCUMENT,
    datasources: { seaChart: data },
  };
}

/** A graphic cannot draw outside its box, so each figure is sent with its bounds. */
function artOf(figure: Figure): Art {
  const points = figure.flatMap(({ path }) => polylinesOf(path).flat());
  const margin = Math.max(...figure.map(({ weight = 0 }) => weight)) / 2;
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs) - margin), Math.floor(Math.min(...ys) - margin)];
  const [right, bottom] = [Math.ceil(Math.max(...xs) + margin), Math.ceil(Math.max(...ys) + margin)];
  const shapes = figure.map(({ path, fill = '', stroke, weight = 1, dotted }) => [
    // A minus sign separates numbers by itself.
    path.replaceAll(' -', '-'),
    fill,
    ...(stroke ? [stroke, weight] : []),
    ...(dotted ? [[0.1, dotted]] : []),
  ]);
  return [[left, top, right - left, bottom - top], shapes];
}
