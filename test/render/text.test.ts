import { englishLabels } from '../../src/locales/en/labels';
import { boardsText } from '../../src/render/text';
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
