import { COLOURS } from '../../../render/figure';
import { CHART_COLOURS } from '../../../render/sea-chart/artwork';
import { inBox, SCREEN_DOCUMENT, templateOf } from './document';
import { absolute, bindings, bound, graphic, isRound, type Json, tap, text } from './notation';

/** No figure of the chart has more shapes than this. */
export const MOST_SHAPES = 7;

/**
 * Draws a figure `f`, given as rows of path, fill, stroke, weight and dashes, whose bounds are `b`.
 * The graphic is one square stretched over its box, so the figure is squeezed by as much.
 */
const figureGraphic = {
  type: 'AVG',
  version: '1.1',
  width: 100,
  height: 100,
  parameters: ['f', 'b'],
  items: {
    type: 'group',
    translateX: bound('-100*b[0]/b[2]'),
    translateY: bound('-100*b[1]/b[3]'),
    scaleX: bound('100/b[2]'),
    scaleY: bound('100/b[3]'),
    items: Array.from({ length: MOST_SHAPES }, (_, shape) => ({
      type: 'path',
      pathData: bound(`f[${shape}][0]??'M0 0'`),
      fill: bound(`f[${shape}][1]||'#0000'`),
      stroke: bound(`f[${shape}][2]||'#0000'`),
      strokeWidth: bound(`f[${shape}][3]??0`),
      strokeDashArray: bound(`f[${shape}][4]`),
      strokeLineCap: 'round',
      strokeLineJoin: 'round',
    })),
  },
};

/** One component for each datum of a list, over the whole page. */
function layer(list: string, item: Json): Json {
  return { type: 'Container', position: 'absolute', width: '100%', height: '100%', data: bound(list), item };
}

/** Each datum is a figure's number, its place and its scale. */
const pieces = layer(
  'plan.pieces',
  graphic({
    bind: bindings({ a: 's.art[data[0]]', k: 'data[3]*u' }),
    f: bound('a[1]'),
    b: bound('a[0]'),
    ...absolute('data[1]*u+a[0][0]*k', 'data[2]*u+a[0][1]*k', 'a[0][2]*k', 'a[0][3]*k'),
  }),
);

/** Each datum is a text, its centre, its size and its colour's number. Its box reaches the nearer edge of the page. */
const captions = layer(
  'plan.captions',
  text('data[0]', 'data[3]*u', {
    bind: bindings({ w: 'Math.min(data[1],plan.page[0]-data[1])*u' }),
    style: 'caption',
    color: bound('s.colours[data[4]]'),
    ...absolute('data[1]*u-w', '(data[2]-data[3])*u', '2*w', '2*data[3]*u'),
  }),
);

const islands = layer('plan.targets', {
  type: 'TouchWrapper',
  ...inBox('data'),
  accessibilityLabel: bound('s.islands[index][2]'),
  onPress: tap('mission', bound('s.islands[index][0]')),
  item: { type: 'Frame', style: 'key', inheritParentState: true, width: '100%', height: '100%' },
});

/** On a round screen the question lies on the chart, which says what the message would. */
const talk = {
  type: 'Container',
  ...inBox('plan.talk'),
  justifyContent: 'center',
  items: [
    text('s.message', 'plan.fit[0]*u', { when: bound(`plan.fit[1] && !(${isRound})`), maxLines: bound('plan.fit[1]') }),
    text('s.prompt', 'plan.fit[2]*u', {
      when: bound('s.prompt'),
      style: 'call',
      color: bound(`${isRound} ? '${CHART_COLOURS.ink}' : '${COLOURS.gold}'`),
    }),
  ],
};

const button = {
  type: 'TouchWrapper',
  when: bound('s.prompt'),
  ...inBox('plan.button'),
  onPress: tap('press', bound('s.button[0]')),
  item: {
    type: 'Frame',
    style: 'button',
    inheritParentState: true,
    borderRadius: bound('10*u'),
    item: text('s.button[1]', 'plan.type*0.9*u', {
      style: 'caption',
      width: bound('plan.button[2]*u'),
      height: bound('plan.button[3]*u'),
    }),
  },
};

const chosenPlan = `${isRound} ? p.round : viewport.width < viewport.height ? p.portrait : p.landscape`;

/** It has the boards' version, settings and styles. */
export const SEA_CHART_DOCUMENT = {
  ...SCREEN_DOCUMENT,
  graphics: { figure: figureGraphic },
  layouts: {},
  mainTemplate: templateOf([pieces, captions, islands, talk, button], 'seaChart', chosenPlan),
};
