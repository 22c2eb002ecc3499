import type { SeaChartLabels } from '../../render/sea-chart/stops';
import { GERMAN_MISSIONS } from './voice/missions';

export const germanSeaChart: SeaChartLabels = {
  language: 'de',
  title: 'Die Seereise',
  missions: GERMAN_MISSIONS,
  medals: (won, all) => `${won} von ${all} Medaillen`,
  states: { medal: 'Medaille', tried: 'versucht', next: 'als Nächstes', ahead: 'noch offen' },
  buttons: { continue: 'Zurück zum Spiel', voyage: 'Leinen los', start: 'Neues Spiel' },
};
