import { StaticAplTemplateValidator } from 'apl-suggester';
import fc from 'fast-check';
import { screenDirective } from '../../src/alexa/response/screen';
import { englishLabels } from '../../src/locales/en/labels';
import { parseFleet } from '../../src/rules/notation';
import { CLASSIC, QUICK } from '../../src/rules/rule-sets';
import { viewOf } from '../../src/rules/view';
import { SCREENS } from '../support/screens';
import { anyView, battleOf, FLEETS } from '../support/views';

test("Amazon's validator finds nothing in the document", async () => {
  // It logs a line about its own schemas for most components.
  jest.spyOn(console, 'warn').mockImplementation();
  const { document } = screenDirective(SCREENS.middle, englishLabels);
  expect(await new StaticAplTemplateValidator().validate(document!)).toEqual([]);
});

test('the boards ask to stay on an idle screen for five minutes', () => {
  expect(screenDirective(SCREENS.middle, englishLabels).document!.settings).toEqual({ idleTimeout: 300_000 });
});

test('the directive stays under 14 KB, with a long message', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      const directive = screenDirective({ ...SCREENS.wordy, view, taps: 'answer' }, englishLabels);
      expect(Buffer.byteLength(JSON.stringify(directive))).toBeLessThan(14_000);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('the directive says nothing of the ships that are still hidden', () => {
  const battle = battleOf('I4 I5 H9 B2 A1');
  const [one, other] = [FLEETS[1], parseFleet(CLASSIC, 'I3-I6 A10-C10 E1-G1 A1-A2 C3-C4 E9-F9 A6 E3 J1 J10')!].map(
    (hidden) => screenDirective({ ...SCREENS.middle, view: viewOf(battle, [FLEETS[0], hidden], 0) }, englishLabels),
  );
  expect(one).toEqual(other);
});

test('before the first game, the empty boards are those of the next', () => {
  const { main, letters } = screenDirective({ ...SCREENS.welcome, rules: QUICK }, englishLabels).datasources!.screen;
  expect([letters.join(''), main.caption, main.rows]).toEqual(['ABCDEF', '3 afloat', Array(6).fill(Array(6).fill(0))]);
});
