import { stripVTControlCharacters } from 'node:util';
import { screenDirective } from '../../src/alexa/response/screen';
import { englishLabels } from '../../src/locales/en/labels';
import { imagePath, parseImagePath } from '../../src/render/address';
import { pictureAt } from '../../src/render/picture/card';
import { boardsInColour } from '../../src/render/terminal';
import { boardsText } from '../../src/render/text';
import { SCREENS } from '../support/screens';
import { GAMES, VIEWS, withoutFleets } from '../support/views';

const red = withoutFleets(VIEWS.middle, { team: 'red' });
const blue = { ...red, team: 'blue', own: red.target, target: red.own };
const daily = withoutFleets(GAMES.quick.middle, { solitaire: true });

const inTerminal = (view) => stripVTControlCharacters(boardsInColour(view, englishLabels));
const onCard = (view) => boardsText(view, englishLabels);
const pictured = (view) => pictureAt(imagePath(view, 'small', 'en'), [englishLabels]).toString('base64');
const onScreen = (view) => screenDirective({ ...SCREENS.middle, view }, englishLabels).datasources.screen;

test.each([inTerminal, onCard, pictured])('%p, the two fleets keep their places when the turn passes', (drawn) => {
  expect(drawn(blue)).toBe(drawn(red));
  expect(drawn({ ...blue, winner: 'you' })).toBe(drawn({ ...red, winner: 'opponent' }));
  expect(drawn(red)).not.toBe(drawn({ ...red, team: undefined }));
});

test("two players' boards are named by colour, and the legend has no whole ship", () => {
  expect(inTerminal(blue)).toMatch(/^ +Red fleet +9 afloat +Blue fleet +7 afloat\n/);
  expect(onCard(blue)).toMatch(/^Blue fleet \(7 afloat\)\n[^]*\nRed fleet \(9 afloat\)\n/);
  expect(onCard(blue) + inTerminal(blue)).not.toMatch(/Your|Enemy|ship/);
});

test('the large board of a screen is the one to be fired at, and the winner is named', () => {
  expect(onScreen(blue)).toMatchObject({ main: { title: 'Red fleet', live: true }, side: { title: 'Blue fleet' } });
  expect(onScreen({ ...blue, winner: 'you' }).title).toBe('Blue wins');
  expect(onScreen({ ...blue, winner: 'opponent' }).title).toBe('Red wins');
});

test('the daily challenge has one board', () => {
  expect(inTerminal(daily)).toMatch(/^ +Enemy waters +\d afloat\n/);
  expect(onCard(daily).match(/afloat/g)).toHaveLength(1);
  expect(onScreen(daily)).toMatchObject({ main: { title: 'Enemy waters' }, side: undefined });
  expect(pictured({ ...daily, own: daily.target })).toBe(pictured(daily));
});

test.each([
  [red, /^v2\/classic\/en\/.*\/play-large-red\.png$/, { team: 'red' }],
  [blue, /^v2\/classic\/en\/.*\/play-large-blue\.png$/, { team: 'blue' }],
  [daily, /^v2\/quick\/en\/.*\/play-large-solitaire\.png$/, { solitaire: true }],
])('an address says whose view it is (%#)', (view, form, viewer) => {
  const path = imagePath(view, 'large', 'en');
  expect(path).toMatch(form);
  expect(parseImagePath(path).scene).toMatchObject(viewer);
  expect(parseImagePath(path.replace(/\w+\.png/, 'green.png'))).toBeUndefined();
});
