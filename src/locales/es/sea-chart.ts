import type { SeaChartLabels } from '../../render/sea-chart/stops';
import { SPANISH_MISSIONS } from './voice/missions';

export const spanishSeaChart: SeaChartLabels = {
  language: 'es',
  title: 'La travesía',
  missions: SPANISH_MISSIONS,
  medals: (won, all) => `${won} de ${all} medallas`,
  states: { medal: 'medalla', tried: 'intentada', next: 'siguiente', ahead: 'pendiente' },
  buttons: { continue: 'Volver al juego', voyage: 'Zarpar', start: 'Nueva partida' },
};
