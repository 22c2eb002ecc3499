import type { SeaChartLabels } from '../../render/sea-chart/stops';
import { ENGLISH_MISSIONS } from './voice/missions';

export const englishSeaChart: SeaChartLabels = {
  language: 'en',
  title: 'The voyage',
  missions: ENGLISH_MISSIONS,
  medals: (won, all) => `${won} of ${all} medals`,
  states: { medal: 'medal', tried: 'tried', next: 'next', ahead: 'not tried yet' },
  buttons: { continue: 'Back to the game', voyage: 'Sail on', start: 'New game' },
};
