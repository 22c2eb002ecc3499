import type { BoardLabels } from '../../render/labels';

export const englishLabels: BoardLabels = {
  language: 'en',
  titles: { own: 'Your fleet', target: 'Enemy waters' },
  teams: { red: { fleet: 'Red fleet', wins: 'Red wins' }, blue: { fleet: 'Blue fleet', wins: 'Blue wins' } },
  marks: {
    water: 'water',
    ship: 'ship',
    miss: 'miss',
    hit: 'hit',
    wreck: 'sunk',
    clear: 'ruled out',
    awaited: 'incoming',
    chosen: 'your shot',
    better: 'better',
  },
  ships: {
    carrier: 'carrier',
    battleship: 'battleship',
    cruiser: 'cruiser',
    destroyer: 'destroyer',
    submarine: 'submarine',
  },
  // The cruiser has the C, so the carrier is an aircraft carrier.
  initials: { carrier: 'A', battleship: 'B', cruiser: 'C', destroyer: 'D', submarine: 'S' },
  lastShot: 'last shot',
  afloat: (ships) => `${ships} afloat`,
  placed: (ships) => `${ships} placed`,
  answers: { miss: 'Miss', hit: 'Hit', sunk: 'Sunk' },
  outcomes: { you: 'Victory', opponent: 'Defeat' },
};
