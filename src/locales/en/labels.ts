import type { BoardLabels } from '../../render/labels';

export const englishLabels: BoardLabels = {
  language: 'en',
  titles: { own: 'Your fleet', target: 'Enemy waters' },
  marks: {
    water: 'water',
    ship: 'ship',
    miss: 'miss',
    hit: 'hit',
    wreck: 'sunk',
    clear: 'ruled out',
    awaited: 'incoming',
  },
  lastShot: 'last shot',
  afloat: (ships) => `${ships} afloat`,
  placed: (ships) => `${ships} placed`,
  answers: { miss: 'Miss', hit: 'Hit', sunk: 'Sunk' },
  outcomes: { you: 'Victory', opponent: 'Defeat' },
};
