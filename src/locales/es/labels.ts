import type { BoardLabels } from '../../render/labels';

export const spanishLabels: BoardLabels = {
  language: 'es',
  titles: { own: 'Tu flota', target: 'Flota rival' },
  teams: { red: { fleet: 'Flota roja', wins: 'Gana Rojo' }, blue: { fleet: 'Flota azul', wins: 'Gana Azul' } },
  // "Agua" is the answer to a miss, so the untried sea needs another word.
  marks: {
    water: 'mar',
    ship: 'barco',
    miss: 'agua',
    hit: 'tocado',
    wreck: 'hundido',
    clear: 'descartada',
    awaited: 'en camino',
    chosen: 'tu tiro',
    better: 'mejor',
  },
  ships: {
    carrier: 'portaaviones',
    battleship: 'acorazado',
    cruiser: 'crucero',
    destroyer: 'destructor',
    submarine: 'submarino',
  },
  initials: { carrier: 'P', battleship: 'A', cruiser: 'C', destroyer: 'D', submarine: 'S' },
  lastShot: 'último tiro',
  afloat: (ships) => `${ships} a flote`,
  placed: (ships) => `${ships} ${ships === 1 ? 'colocado' : 'colocados'}`,
  answers: { miss: 'Agua', hit: 'Tocado', sunk: 'Hundido' },
  outcomes: { you: 'Victoria', opponent: 'Derrota' },
};
