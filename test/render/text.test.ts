import { englishLabels } from '../../src/locales/en/labels';
import { LABELS } from '../../src/locales/labels';
import { boardsText } from '../../src/render/text';
import { SHIP_KINDS } from '../../src/rules/ship';
import { GAMES, VIEWS } from '../support/views';

test('the card shows both grids and a legend', () => {
  const lines = boardsText(VIEWS.middle, englishLabels).split('\n');
  expect(lines).toHaveLength(25);
  expect([...lines.slice(0, 6), ...lines.slice(11, 16), lines[24]]).toEqual([
    'Enemy waters (7 afloat)',
    '＿＿ＡＢＣＤＥＦＧＨＩＪ',
    '０１Ｘ－～～～～～～～～',
    '０２－－－－－－～～～ｏ',
    '０３～－ＸＸＸｏ～－～－',
    '０４～－－－－－～－＊－',
    '１０～～ｏ～～～～～～～',
    'Your fleet (9 afloat)',
    '＿＿ＡＢＣＤＥＦＧＨＩＪ',
    '０１～－－ｏ－ｏ～＃～～',
    '０２～＃＊＊＃～～＃～＃',
    '～ water, ＃ ship, ｏ miss, ＊ hit, Ｘ sunk, － ruled out',
  ]);
});

test('the legend explains the awaited shot while there is one', () => {
  expect(boardsText(VIEWS.paper, englishLabels)).toMatch(/^０２～～＊＊＠～.*＠ incoming$/ms);
});

test('a fleet being placed is counted as far as it has got', () => {
  expect(boardsText(VIEWS.placing, englishLabels)).toContain('Your fleet (4 placed)');
});

test('a small board has only its own rows and columns', () => {
  const lines = boardsText(GAMES.quick.middle, englishLabels).split('\n');
  expect([...lines.slice(0, 3), ...lines.slice(7, 9)]).toEqual([
    'Enemy waters (2 afloat)',
    '＿＿ＡＢＣＤＥＦ',
    '０１ＸＸ－～～～',
    '０６～～～～～～',
    'Your fleet (2 afloat)',
  ]);
});

test('where hits name their ships, letters tell the ships apart and the wrecks are listed', () => {
  const lines = boardsText(GAMES['five-ship'].middle, englishLabels).split('\n');
  expect([4, 5, 12, 16, 20, 21, 25, 26, 27].map((line) => lines[line])).toEqual([
    '０３～～ＸＸＸＳ～～～～',
    '０４～～ＸＸ～～～～Ｂ～',
    'Ｘ cruiser C3-E3, destroyer C4-D4',
    '０２～ａＡＡａａ～～～～',
    '０６～ｃｓ～～～～ｂ～～',
    '０７～ＣＳ～～～～ｂ～～',
    'Ｘ destroyer E9-F9',
    '～ water, ａ ship, Ａ hit, ｏ miss, Ｘ sunk',
    'Ａ carrier, Ｂ battleship, Ｃ cruiser, Ｓ submarine, Ｄ destroyer',
  ]);
});

test.each(Object.values(LABELS))(
  'in $language, no two ships share an initial, and none has the letter of a mark',
  ({ initials }) => {
    expect(new Set([...Object.values(initials), 'O', 'X']).size).toBe(SHIP_KINDS.length + 2);
  },
);
