import type { BoardLabels } from '../../render/labels';

export const germanLabels: BoardLabels = {
  language: 'de',
  titles: { own: 'Deine Flotte', target: 'Zielgebiet' },
  teams: { red: { fleet: 'Rote Flotte', wins: 'Rot gewinnt' }, blue: { fleet: 'Blaue Flotte', wins: 'Blau gewinnt' } },
  marks: {
    // "Wasser" is what players call a miss.
    water: 'frei',
    ship: 'Schiff',
    miss: 'Wasser',
    hit: 'Treffer',
    wreck: 'versenkt',
    clear: 'entfällt',
    awaited: 'Beschuss',
    chosen: 'dein Schuss',
    better: 'besser',
  },
  ships: {
    carrier: 'Träger',
    battleship: 'Schlachtschiff',
    cruiser: 'Kreuzer',
    destroyer: 'Zerstörer',
    submarine: 'U-Boot',
  },
  initials: { carrier: 'T', battleship: 'S', cruiser: 'K', destroyer: 'Z', submarine: 'U' },
  lastShot: 'zuletzt',
  afloat: (ships) => `${ships} übrig`,
  placed: (ships) => `${ships} gesetzt`,
  answers: { miss: 'Wasser', hit: 'Treffer', sunk: 'Versenkt' },
  outcomes: { you: 'Sieg', opponent: 'Niederlage' },
};
