import { screenDirective } from '../../src/alexa/response/screen';
import { englishLabels } from '../../src/locales/en/labels';
import { imagePath } from '../../src/render/address';
import { boardsInColour } from '../../src/render/terminal';
import { boardsText } from '../../src/render/text';
import { parseFleet } from '../../src/rules/notation';
import { viewOf } from '../../src/rules/view';
import { SCREENS } from '../support/screens';
import { battleOf, GAMES } from '../support/views';

// The picture is drawn from its address, and the browser page from the screen's data.
test.each([
  ['classic', 'I3-I6 A10-C10 E1-G1 A1-A2 C3-C4 E9-F9 A6 E3 J1 J10', 'I4 I5 H9'],
  ['five-ship', 'E5-E9 F4-I4 A1-A3 F1-F3 J9-J10', 'I4 F3 E7 B9'],
  ['quick', 'D3-F3 A1-B1 E6-F6', 'A1 B1 E3 C4'],
] as const)('no %s drawing depends on where the hidden ships are', (name, another, shots) => {
  const { rules, fleets } = GAMES[name];
  const [one, other] = [fleets[1], parseFleet(rules, another)!].map((hidden) => {
    const view = viewOf(battleOf(shots, [fleets[0], hidden], rules), [fleets[0], hidden], 0);
    return [
      imagePath(view, 'large', 'en'),
      boardsText(view, englishLabels),
      boardsInColour(view, englishLabels),
      screenDirective({ ...SCREENS.middle, view }, englishLabels),
    ];
  });
  expect(one).toEqual(other);
});
