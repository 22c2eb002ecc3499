import { COLOURS } from '../../../render/figure';
import { GRID } from '../../../render/layout';
import { absolute, bindings, bound, graphic, isRound, type Json, tap, text } from './notation';

// In dp, `k` is the artwork's unit, `g` the grid's side, `c` a square's, `t` the title's type, and `m` the margin that
// holds the captions.

const NAME = bound('s.letters[index]') + bound('row');

/** Each datum is a figure's number and its box. The miniatures beneath the grid do not fit on a round screen. */
const pieces = {
  type: 'Container',
  ...absolute('m', 'm', '1.01*g', '1.1*g'),
  data: bound('board.pieces'),
  item: graphic({
    when: bound(`data[2]<${GRID} || !(${isRound})`),
    f: bound('s.art[data[0]]'),
    r: bound('data[3]/data[4]'),
    ...absolute('data[1]*k', 'data[2]*k', 'data[3]*k', 'data[4]*k'),
  }),
};

/** Each datum is a face's number, 0 for water. */
function squares(when: string, square: Json): Json {
  return {
    type: 'Container',
    when: bound(when),
    ...absolute('m', 'm', 'g', 'g'),
    data: bound('board.rows'),
    item: {
      type: 'Container',
      bind: bindings({ row: 'index+1' }),
      direction: 'row',
      data: bound('data'),
      item: {
        ...square,
        width: bound('c'),
        height: bound('c'),
        accessibilityLabel: `${NAME}, ${bound('s.faces[data][1]')}`,
      },
    },
  };
}

const filling = { width: '100%', height: '100%' };
const face = { type: 'Frame', item: graphic({ when: bound('data'), f: bound('s.art[s.faces[data][0]]'), ...filling }) };
const key = {
  type: 'TouchWrapper',
  onPress: tap('fire', NAME),
  item: { ...face, ...filling, style: 'key', inheritParentState: true },
};

function coordinates(words: string, direction: string, box: Json): Json {
  return {
    type: 'Container',
    when: bound('k>0.3*u'),
    ...box,
    direction,
    data: bound('s.letters'),
    item: text(words, 'Math.max(19*k,12*u)', {
      style: 'coordinate',
      [direction === 'row' ? 'width' : 'height']: `${bound('100/s.letters.length')}%`,
    }),
  };
}

const heading = {
  type: 'Container',
  when: bound(`!(${isRound})`),
  ...absolute('m', '0', 'g', '1.4*t'),
  direction: 'row',
  alignItems: 'center',
  items: [
    text('board.title', 't', { fontWeight: 'bold', grow: 1 }),
    text('board.caption', '0.8*t', { color: COLOURS.quiet }),
  ],
};

export const BOARD_LAYOUT = {
  parameters: ['board', 'spot'],
  item: {
    type: 'Container',
    bind: bindings({ k: 'spot[2]*u', g: `${GRID}*k`, c: 'g/s.letters.length', t: 'Math.max(23*k,17*u)', m: '2.6*t' }),
    ...absolute('spot[0]*u-m', 'spot[1]*u-m', 'm+1.02*g', 'm+1.1*g'),
    items: [
      heading,
      coordinates('data', 'row', absolute('m', 'm-1.2*t', 'g', '1.2*t')),
      coordinates('index+1', 'column', absolute('m-1.4*t', 'm', '1.4*t', 'g')),
      graphic({ source: 'sea', d: bound('s.sea'), ...absolute('m', 'm', 'g', 'g') }),
      pieces,
      squares('board.live', key),
      squares('!board.live', face),
    ],
  },
};
