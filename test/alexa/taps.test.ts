import { tapped } from '../../src/alexa/request/taps';
import { square } from '../support/drawn';

const SETUP = 'ruleSet=quick&turnRule=salvo&level=cadet&placement=aloud';
const at = (name) => ({ kind: 'square', square: square(name) });

test.each([
  [
    ['play', 'start', SETUP],
    { kind: 'start', settings: { ruleSet: 'quick', turnRule: 'salvo', level: 'cadet', placement: 'aloud' } },
  ],
  [['play', 'together', SETUP], { kind: 'together', settings: { ruleSet: 'quick', turnRule: 'salvo' } }],
  [
    ['play', 'stranger', 'ruleSet=chess&turnRule=salvo&pace=9'],
    { kind: 'find-opponent', settings: { turnRule: 'salvo' } },
  ],
  [['place', 'C5', 'r'], { kind: 'place', heard: at('C5'), revision: 'r' }],
  [['place', 'C5-A5', 'r'], { kind: 'place', heard: at('C5'), end: at('A5'), revision: 'r' }],
  [['join', '482913', ''], { kind: 'join', digits: '482913' }],
  [['game', 'match', ''], { kind: 'switch', to: 'match' }],
  [['player', 'gold', ''], { kind: 'switch-player', colour: 'gold' }],
])('the tap %j is a command', (args, command) => {
  expect(tapped(args)).toEqual(command);
});

test.each([
  ['press', 'constructor', ''],
  ['toString', 'B4', ''],
  ['play', 'help', ''],
  ['place', 'K11', ''],
  ['join', '48<29', ''],
  ['player', 'mauve', ''],
  ['press', 'yes', 3],
])('the tap %j %j %j only brings the screen up to date', (...args) => {
  expect(tapped(args)).toEqual({ kind: 'resume' });
});
