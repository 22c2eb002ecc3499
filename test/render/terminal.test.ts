import { stripVTControlCharacters } from 'node:util';
import { englishLabels } from '../../src/locales/en/labels';
import { boardsInColour } from '../../src/render/terminal';
import { GAMES, VIEWS } from '../support/views';

test('the boards stand side by side, and can be read without their colours', () => {
  const lines = stripVTControlCharacters(boardsInColour(VIEWS.middle, englishLabels)).split('\n');
  expect([...lines.slice(0, 7), lines.at(-1)]).toEqual([
    '   Your fleet            9 afloat       Enemy waters          7 afloat',
    '    A  B  C  D  E  F  G  H  I  J         A  B  C  D  E  F  G  H  I  J',
    ' 1  ~  .  . [o] .  o  ~  #  ~  ~      1  X  .  ~  ~  ~  ~  ~  ~  ~  ~ ',
    ' 2  ~  # [*][*] #  ~  ~  #  ~  #      2  .  .  .  .  .  .  ~  ~  ~  o ',
    ' 3  ~  .  .  .  .  ~  ~  #  ~  ~      3  ~  .  X  X  X  o  ~  .  ~  . ',
    ' 4  #  ~  o  .  .  .  o  ~  ~  o      4  ~  .  .  .  .  .  ~  . [*] . ',
    ' 5  ~  ~  ~  .  X  X  .  ~  ~  ~      5  ~  ~  ~  ~  o  o  .  o [*] . ',
    '    #  ship   o  miss   *  hit   X  sunk   .  ruled out  [ ] last shot',
  ]);
});

test('a small board is as wide, with larger squares', () => {
  const lines = stripVTControlCharacters(boardsInColour(GAMES.quick.middle, englishLabels)).split('\n');
  expect(lines.slice(0, 5).map((line) => line.trimEnd())).toEqual([
    '   Your fleet            2 afloat       Enemy waters          2 afloat',
    '     A    B    C    D    E    F           A    B    C    D    E    F',
    ' 1   ~    .   [o]   .    ~    ~       1   X    X    .    ~    ~    ~',
    '',
    ' 2   ~    #   [*]   #    ~    ~       2   .    .    .    .    ~    .',
  ]);
});

test('where hits name their ships, letters tell the ships apart and the wrecks are listed', () => {
  const lines = stripVTControlCharacters(boardsInColour(GAMES['five-ship'].middle, englishLabels)).split('\n');
  expect([lines[4], lines[8], ...lines.slice(12)]).toEqual([
    ' 3  ~  ~  ~  ~  ~  ~  ~  ~  ~  ~      3  ~  ~  X  X  X  S  ~  ~  ~  ~ ',
    ' 7  ~  C  S  ~  ~  ~  ~  b  ~  ~      7  ~  ~  ~  ~ [A] ~  ~  ~  ~  ~ ',
    '    X destroyer E9-F9                    X cruiser C3-E3',
    '                                         X destroyer C4-D4',
    '',
    '    a  ship   A  hit   o  miss   X  sunk  [ ] last shot',
    '    A  carrier   B  battleship   C  cruiser   S  submarine   D  destroyer',
  ]);
});

const MIDDLES = Object.entries(GAMES).map(([name, { middle }]) => [name, middle] as const);

test.each([...Object.entries(VIEWS), ...MIDDLES])(
  'the %s boards fit 80 columns, and no colour outlasts its line',
  (_, view) => {
    for (const line of boardsInColour(view, englishLabels).split('\n')) {
      expect(stripVTControlCharacters(line).length).toBeLessThanOrEqual(80);
      expect(line.split('\x1b').slice(1).at(-1) ?? '[0m').toMatch(/^\[0m/);
    }
  },
);
