import { StaticAplTemplateValidator } from 'apl-suggester';
import fc from 'fast-check';
import { screenDirective } from '../../src/alexa/response/screen';
import { englishLabels } from '../../src/locales/en/labels';
import { squaresKnownAs } from '../../src/rules/chart';
import { answerTo } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { FIVE_SHIP, QUICK } from '../../src/rules/rule-sets';
import { createWorld } from '../support/conversation';
import { SCREENS } from '../support/screens';
import { anyView, GAMES } from '../support/views';

test("Amazon's validator finds nothing in the document", async () => {
  // It logs a line about its own schemas for most components.
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const { document } = screenDirective(SCREENS.middle, englishLabels);
  const findings = await new StaticAplTemplateValidator().validate(document!);
  warn.mockRestore();
  expect(findings).toEqual([]);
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

test('a five-ship paper game is played to its end by touch, and its status fits a response throughout', async () => {
  const echo = createWorld({ boardImageUrl: `https://${'a'.repeat(32)}.lambda-url.us-east-1.on.aws` }).echo('ann', {
    screen: true,
  });
  const [fleet] = GAMES['five-ship'].fleets;
  const screen = () => echo.response().directives![0].datasources.screen;
  const press = (wanted) =>
    echo.tap([
      ...screen()
        .buttons.find(([, value]) => value === wanted)
        .slice(0, 2),
      screen().revision,
    ]);
  await echo.say('start a five ship game', 'play on paper');
  let view = await echo.view();
  for (; !view.winner; view = await echo.view()) {
    if (view.awaiting === undefined) {
      if (view.shots.length % 5 === 0) await echo.say('status');
      await echo.tap(['fire', formatSquare(squaresKnownAs(view.target.chart, 'unknown')[0]!), screen().revision]);
      continue;
    }
    const earlier = view.shots.filter(({ by }) => by === 'opponent');
    const { result, ship } = answerTo(FIVE_SHIP, fleet, earlier, view.awaiting);
    if (!/Which ship/.test(await press(result))) continue;
    expect(screen().buttons.map(([, kind]) => kind)).toEqual(view.own.chart.afloat.map(({ kind }) => kind));
    await press(ship);
  }
  expect(view.own.chart.wrecks.length).toBeGreaterThan(1);
  expect(fleet).toEqual(expect.arrayContaining(view.own.chart.wrecks));
});
