import { COLOURS } from '../../../render/figure';
import { absolute, bindings, bound, isRound, text } from './notation';

// `w` is the width of a bar's column, `t` the size of the small type, and `h` the height of the tallest bar.

/** The panel takes the place of the head and the small board. On a round screen it takes the large board's. */
const ROUND_BOX = [90, 64, 300, 280];
const edge = (index: number): string => `(${isRound} ? ${ROUND_BOX[index]} : plan.head[${index}])*u`;
const [LEFT, TOP, WIDTH, HEIGHT] = [edge(0), edge(1), edge(2), edge(3)];

const BASELINE = '4*t+h';

/** Centred on its column, and wider than it. */
function label(words: string, top: string, when: string, color: string): object {
  return text(words, 't', { when: bound(when), style: 'caption', color, ...absolute('0', top, '3*t', '1.4*t') });
}

const column = {
  type: 'Container',
  ...absolute('(index+0.5)*w', '0', '3*t', `${BASELINE}+1.6*t`),
  items: [
    {
      type: 'Frame',
      ...absolute('1.5*t-0.4*w', `${BASELINE}-Math.max(data.height*h,1)`, '0.8*w', 'Math.max(data.height*h,1)'),
      backgroundColor: bound(`data.isOwn ? '${COLOURS.gold}' : '${COLOURS.quiet}'`),
    },
    label('s.spread.you', `${BASELINE}-data.height*h-1.5*t`, 'data.isOwn', COLOURS.gold),
    label(
      'data.shots',
      `${BASELINE}+0.1*t`,
      'data.isLabelled',
      bound(`data.isOwn ? '${COLOURS.gold}' : '${COLOURS.quiet}'`),
    ),
  ],
};

export const SPREAD_PANEL = {
  type: 'Container',
  bind: bindings({
    t: '16*u',
    h: `${HEIGHT}-7.4*t`,
    w: `(${WIDTH}-3*t)/s.spread.bars.length`,
  }),
  ...absolute(LEFT, TOP, WIDTH, HEIGHT),
  items: [
    text('s.spread.title', '1.5*t', { style: 'call' }),
    { type: 'Container', ...absolute('0', '0', WIDTH, HEIGHT), data: bound('s.spread.bars'), item: column },
    text('s.spread.axis', 't', { style: 'coordinate', ...absolute('0', `${BASELINE}+1.5*t`, WIDTH, '1.4*t') }),
  ],
};
