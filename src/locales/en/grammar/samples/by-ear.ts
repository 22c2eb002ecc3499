import type { Grammar } from '../../../grammar';

export const byEar = {
  RequestIntent: ['{request}'],
  AboutSquareIntent: ['{query} {square}'],
  OpenSquaresIntent: [
    "(what's left|what's open|open squares) in (row {row}|column {column}|the {quarter})",
    'open squares',
  ],
  CornerIntent: ['[fire at] [the] {quarter} corner'],
  DamageIntent: ['how (is|are) {whose} {ship} [doing]'],
  MoveShipIntent: [
    'move (my|the) {ship} to {square} [going {direction}|to {end}]',
    'move the ship at {wrong} to {square} [going {direction}]',
  ],
} satisfies Partial<Grammar['samples']>;
