import { CELL, COLOURS, GRID } from '../render/artwork';
import { COLUMN_LETTERS } from '../rules/notation';

// The APL document, which never changes: all that varies is in its data. It keeps to APL 1.4 and imports nothing.
// `plan` is the Plan for this screen, and `u` the size of the plan's unit in dp.

type Json = Record<string, unknown>;

const LETTERS = Array.from(COLUMN_LETTERS);
/** No figure has more shapes than these. */
const SHAPES = [0, 1, 2];

const isRound = "viewport.shape == 'round'";
const chosenPlan =
  `${isRound} ? p.round : viewport.width < viewport.height ? p.portrait : ` +
  'viewport.width > 1.85 * viewport.height ? p.strip : p.landscape';
/** A television may crop a twentieth from each edge. */
const unit =
  "Math.min(viewport.width / plan.page[0], viewport.height / plan.page[1]) * (viewport.mode == 'tv' ? 0.9 : 1)";

function bound(expression: string | number): string {
  return `\${${expression}}`;
}

function bindings(values: Readonly<Record<string, string>>): Json[] {
  return Object.entries(values).map(([name, value]) => ({ name, value: bound(value) }));
}

function at(left: string, top: string, width: string, height: string): Json {
  return { position: 'absolute', left: bound(left), top: bound(top), width: bound(width), height: bound(height) };
}

function inBox(box: string): Json {
  return at(`${box}[0]*u`, `${box}[1]*u`, `${box}[2]*u`, `${box}[3]*u`);
}

function text(words: string, size: string, more: Json): Json {
  return { type: 'Text', text: bound(words), fontSize: bound(size), ...more };
}

function tap(kind: string, value: string): Json {
  return { type: 'SendEvent', arguments: [kind, value, bound('s.stamp')] };
}

const shapes = SHAPES.map((shape) => ({
  type: 'path',
  pathData: bound(`f[${shape}][0] ?? 'M0 0'`),
  fill: bound(`f[${shape}][1] ?? '#0000'`),
  stroke: bound(`f[${shape}][2] ?? '#0000'`),
  strokeWidth: bound(`f[${shape}][3] ?? 0`),
  strokeLineCap: 'round',
  strokeLineJoin: 'round',
}));

/**
 * Draws any figure `f`, given as rows of path, fill, stroke and weight, in a box `r` times as wide as it is high.
 * The graphic is one square stretched over the box, so the figure is squeezed by as much to keep its shape.
 */
const figureGraphic = {
  type: 'AVG',
  version: '1.1',
  width: CELL,
  height: CELL,
  parameters: ['f', { name: 'r', default: 1 }],
  items: {
    type: 'group',
    translateX: CELL / 2,
    translateY: CELL / 2,
    scaleX: bound('Math.min(1,1/r)'),
    scaleY: bound('Math.min(1,r)'),
    items: { type: 'group', rotation: bound('r<1 ? -90 : 0'), items: shapes },
  },
};

const gridLines = LETTERS.map((_, line) => `M0 ${line * CELL}H${GRID}M${line * CELL} 0V${GRID}`).join('');

const seaGraphic = {
  type: 'AVG',
  version: '1.1',
  width: GRID,
  height: GRID,
  items: { type: 'path', pathData: `M0 0H${GRID}V${GRID}H0Z${gridLines}`, fill: COLOURS.sea, stroke: COLOURS.gridLine },
};

function graphic(source: string, more: Json): Json {
  return { type: 'VectorGraphic', source, scale: 'fill', width: '100%', height: '100%', ...more };
}

/** Each datum is a figure's number and its box. The miniatures beneath the grid do not fit on a round screen. */
const pieces = {
  type: 'Container',
  ...at('m', 'm', '10.1*c', '11*c'),
  data: bound('board.pieces'),
  item: graphic('figure', {
    when: bound(`data[2]<${GRID} || !(${isRound})`),
    f: bound('s.art[data[0]]'),
    r: bound('data[3]/data[4]'),
    ...at('data[1]*k', 'data[2]*k', 'data[3]*k', 'data[4]*k'),
  }),
};

const square = {
  type: 'TouchWrapper',
  bind: bindings({ name: 's.letters[index]+row' }),
  width: bound('c'),
  height: bound('c'),
  disabled: bound('!board.live'),
  accessibilityLabel: '${name}, ${s.marks[data]}',
  onPress: tap('fire', bound('name')),
  item: {
    type: 'Frame',
    style: 'key',
    width: '100%',
    inheritParentState: true,
    height: '100%',
    item: graphic('figure', { when: bound('s.art[data]'), f: bound('s.art[data]') }),
  },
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
      [direction === 'row' ? 'width' : 'height']: '10%',
    }),
  };
}

const heading = {
  type: 'Container',
  when: bound(`!(${isRound})`),
  ...at('m', '0', '10*c', '1.4*t'),
  direction: 'row',
  alignItems: 'center',
  items: [
    text('board.title', 't', { fontWeight: 700, grow: 1 }),
    text('board.afloat', '0.8*t', { color: COLOURS.quiet }),
  ],
};

const squares = {
  type: 'Container',
  ...at('m', 'm', '10*c', '10*c'),
  data: bound('board.rows'),
  item: { type: 'Container', bind: bindings({ row: 'index+1' }), direction: 'row', data: bound('data'), item: square },
};

/** In dp, `k` is the artwork's unit, `c` a square, `t` the title's type, and `m` the margin that holds the captions. */
const boardLayout = {
  parameters: ['board', 'spot'],
  item: {
    type: 'Container',
    bind: bindings({ k: 'spot[2]*u', c: `${CELL}*k`, t: 'Math.max(23*k,17*u)', m: '2.6*t' }),
    ...at('spot[0]*u-m', 'spot[1]*u-m', 'm+10.2*c', 'm+11*c'),
    items: [
      heading,
      coordinates('data', 'row', at('m', 'm-1.2*t', '10*c', '1.2*t')),
      coordinates('index+1', 'column', at('m-1.4*t', 'm', '1.4*t', '10*c')),
      graphic('sea', at('m', 'm', '10*c', '10*c')),
      pieces,
      squares,
    ],
  },
};

/** Each datum is a mark's number. */
const legend = {
  type: 'Container',
  when: bound(`!(${isRound})`),
  paddingTop: bound('10*u'),
  data: bound('s.legend'),
  item: {
    type: 'Container',
    direction: 'row',
    alignItems: 'center',
    items: [
      graphic('figure', { f: bound('s.art[data]'), width: bound('24*u'), height: bound('24*u') }),
      text('s.marks[data]', '16*u', { color: COLOURS.quiet, paddingLeft: bound('6*u') }),
    ],
  },
};

const head = {
  type: 'Container',
  ...inBox('plan.head'),
  justifyContent: bound(`${isRound} ? 'center' : 'start'`),
  items: [
    text('s.title', 'plan.type*u', { when: bound(`!(${isRound} && s.score)`), style: 'call' }),
    text('s.score', 'plan.type*0.8*u', { when: bound('s.score'), style: 'talk', paddingTop: bound('3*u') }),
    legend,
  ],
};

const buttons = {
  type: 'Container',
  when: bound('s.buttons.length'),
  direction: 'row',
  justifyContent: 'spaceBetween',
  data: bound('s.buttons'),
  item: {
    type: 'TouchWrapper',
    width: '32%',
    paddingTop: bound('plan.type*0.3*u'),
    onPress: tap('answer', bound('data[0]')),
    item: {
      type: 'Frame',
      style: 'button',
      inheritParentState: true,
      borderRadius: bound('10*u'),
      item: text('data[1]', 'plan.type*u', { style: 'caption', width: '100%', height: bound('plan.type*2.1*u') }),
    },
  },
};

const talk = {
  type: 'Container',
  ...inBox('plan.talk'),
  justifyContent: 'center',
  items: [
    text('s.message', 'plan.fit[0]*u', {
      when: bound('s.message && plan.fit[1]'),
      style: 'talk',
      maxLines: bound('plan.fit[1]'),
    }),
    text('s.prompt', 'plan.fit[2]*u', { when: bound('s.prompt'), style: 'call' }),
    buttons,
  ],
};

const centred = { textAlign: 'center', textAlignVertical: 'center' };
const touched = { when: bound('state.pressed || state.focused'), backgroundColor: `${COLOURS.gold}99` };

export const SCREEN_DOCUMENT = {
  type: 'APL',
  version: '1.4',
  theme: 'dark',
  background: COLOURS.night,
  graphics: { figure: figureGraphic, sea: seaGraphic },
  styles: {
    talk: { values: [{ when: bound(isRound), textAlign: 'center' }] },
    call: { extend: 'talk', values: [{ color: COLOURS.gold, fontWeight: 700 }] },
    coordinate: { values: [{ ...centred, color: COLOURS.quiet }] },
    caption: { values: [{ ...centred, fontWeight: 700 }] },
    key: { values: [touched] },
    button: { values: [{ backgroundColor: COLOURS.gridLine }, touched] },
  },
  layouts: { Board: boardLayout },
  mainTemplate: {
    parameters: ['payload'],
    item: {
      type: 'Container',
      bind: bindings({ s: 'payload.screen', p: 's.plans', plan: chosenPlan, u: unit }),
      width: '100%',
      height: '100%',
      alignItems: 'center',
      justifyContent: 'center',
      item: {
        type: 'Container',
        width: bound('plan.page[0]*u'),
        height: bound('plan.page[1]*u'),
        items: [
          { type: 'Board', board: bound('s.side'), spot: bound('plan.side') },
          { type: 'Board', board: bound('s.main'), spot: bound('plan.main') },
          head,
          talk,
        ],
      },
    },
  },
};
