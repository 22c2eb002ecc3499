import { COLOURS } from '../../../render/figure';
import { BOARD_LAYOUT } from './board';
import { GRAPHICS } from './graphics';
import { absolute, bindings, bound, graphic, isRound, type Json, tap, text } from './notation';

const chosenPlan =
  `${isRound} ? p.round : viewport.width < viewport.height ? p.portrait : ` +
  'viewport.width > 1.85 * viewport.height ? p.strip : p.landscape';
/** A television may crop a twentieth from each edge. */
const unit =
  "Math.min(viewport.width / plan.page[0], viewport.height / plan.page[1]) * (viewport.mode == 'tv' ? 0.9 : 1)";

function inBox(box: string): Json {
  return absolute(`${box}[0]*u`, `${box}[1]*u`, `${box}[2]*u`, `${box}[3]*u`);
}

/** Each datum is a figure's number and its label. */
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
      graphic({ f: bound('s.art[data[0]]'), width: bound('24*u'), height: bound('24*u') }),
      text('data[1]', '16*u', { color: COLOURS.quiet, paddingLeft: bound('6*u') }),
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
  bind: bindings({ w: 'plan.talk[2]*0.32*u' }),
  justifyContent: 'spaceBetween',
  data: bound('s.buttons'),
  item: {
    type: 'TouchWrapper',
    width: bound('w'),
    paddingTop: bound('plan.type*0.3*u'),
    onPress: tap('answer', bound('data[0]')),
    item: {
      type: 'Frame',
      style: 'button',
      inheritParentState: true,
      borderRadius: bound('10*u'),
      item: text('data[1]', 'plan.type*u', { style: 'caption', width: bound('w'), height: bound('plan.type*2.1*u') }),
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

/** It never changes: all that varies is in its data. It keeps to APL 1.4 and imports nothing. */
export const SCREEN_DOCUMENT = {
  type: 'APL',
  version: '1.4',
  theme: 'dark',
  // Left to itself, a device clears the screen after 30 seconds, while the player is still studying the board.
  settings: { idleTimeout: 5 * 60_000 },
  background: COLOURS.night,
  graphics: GRAPHICS,
  styles: {
    talk: { values: [{ when: bound(isRound), textAlign: 'center' }] },
    call: { extend: 'talk', values: [{ color: COLOURS.gold, fontWeight: 'bold' }] },
    coordinate: { values: [{ ...centred, color: COLOURS.quiet }] },
    caption: { values: [{ ...centred, fontWeight: 'bold' }] },
    key: { values: [touched] },
    button: { values: [{ backgroundColor: COLOURS.gridLine }, touched] },
  },
  layouts: { Board: BOARD_LAYOUT },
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
