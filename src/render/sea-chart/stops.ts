export type StopState = 'medal' | 'tried' | 'next' | 'ahead';

/** A mission, and how far the player has come with it. A sea chart shows a list of them, in order. */
export interface Stop {
  readonly mission: string;
  readonly state: StopState;
}

/** Every word that a sea chart shows. */
export interface SeaChartLabels {
  /** The tag by which a picture's address asks for these labels. */
  readonly language: string;
  readonly title: string;
  /** Titles, by mission. */
  readonly missions: Readonly<Record<string, { readonly title: string }>>;
  readonly medals: (won: number, all: number) => string;
  /** For text and screen readers. */
  readonly states: Readonly<Record<StopState, string>>;
  /** The ways to leave the chart. */
  readonly buttons: Readonly<Record<'continue' | 'voyage' | 'start', string>>;
}

/** A sea chart in one language, as plain data. */
export interface WordedChart {
  readonly title: string;
  readonly medals: string;
  readonly stops: readonly (readonly [title: string, state: StopState])[];
}

export function wordedChart(stops: readonly Stop[], { title, missions, medals }: SeaChartLabels): WordedChart {
  return {
    title,
    medals: medals(stops.filter(({ state }) => state === 'medal').length, stops.length),
    stops: stops.map(({ mission, state }) => [missions[mission]?.title ?? '', state]),
  };
}

/** "3. Hold the line: medal" for each stop. */
export function stopLines({ stops }: WordedChart, { states }: SeaChartLabels): readonly string[] {
  return stops.map(([title, state], index) => `${index + 1}. ${title}: ${states[state]}`);
}

/** Fullwidth, so that the titles line up in a card's proportional font. */
const SYMBOLS: Readonly<Record<StopState, string>> = { medal: '＊', tried: 'ｏ', next: '＞', ahead: '～' };

/** The chart for a card without a picture. */
export function seaChartText(chart: WordedChart, labels: SeaChartLabels): string {
  const rows = chart.stops.map(([title, state], index) => {
    const note = state === 'ahead' ? '' : ` (${labels.states[state]})`;
    return `${SYMBOLS[state]} ${index + 1}. ${title}${note}`;
  });
  return [chart.medals, ...rows].join('\n');
}
