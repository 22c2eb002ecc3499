import type { SeaChartLabels } from '../render/sea-chart/stops';
import { germanSeaChart } from './de/sea-chart';
import { englishSeaChart } from './en/sea-chart';
import { spanishSeaChart } from './es/sea-chart';
import type { Language } from './languages';

/** Apart from the boards' labels, which every cold start loads. */
export const SEA_CHART_LABELS: Readonly<Record<Language, SeaChartLabels>> = {
  en: englishSeaChart,
  de: germanSeaChart,
  es: spanishSeaChart,
};
