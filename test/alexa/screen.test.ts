import { StaticAplTemplateValidator } from 'apl-suggester';
import fc from 'fast-check';
import { screenDirective } from '../../src/alexa/response/screen';
import { englishLabels } from '../../src/locales/en/labels';
import { QUICK } from '../../src/rules/rule-sets';
import { SCREENS } from '../support/screens';
import { anyView } from '../support/views';

test("Amazon's validator finds nothing in the document", async () => {
  // It logs a line about its own schemas for most components.
  jest.spyOn(console, 'warn').mockImplementation();
  const { document } = screenDirective(SCREENS.middle, englishLabels);
  expect(await new StaticAplTemplateValidator().validate(document!)).toEqual([]);
});

test('the boards ask to stay on an idle screen for five minutes', () => {
  expect(screenDirective(SCREENS.middle, englishLabels).document!.settings).toEqual({ idleTimeout: 300_000 });
});

test('with a long message, the directive stays under 14 KB, or 16 KB where hits name their ships', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      const directive = screenDirective({ ...SCREENS.wordy, view, taps: 'answer' }, englishLabels);
      expect(Buffer.byteLength(JSON.stringify(directive))).toBeLessThan(view.rules.namesHits ? 16_000 : 14_000);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('before the first game, the empty boards are those of the next', () => {
  const { main, letters } = screenDirective({ ...SCREENS.welcome, rules: QUICK }, englishLabels).datasources!.screen;
  expect([letters.join(''), main.caption, main.rows]).toEqual(['ABCDEF', '3 afloat', Array(6).fill(Array(6).fill(0))]);
});
