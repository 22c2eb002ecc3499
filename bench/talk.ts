import { earFigures } from '../test/support/ear-figures';
import { monthFigures } from '../test/support/month';
import { talkFigures, wordsPerReplyIn } from '../test/support/talk-figures';

const ROWS = [
  [200, 'start a new game'],
  [200, 'brief replies', 'start a new game'],
  [1000, 'play on paper'],
  [200, 'brief replies', 'play on paper'],
  [200, 'start a quick game'],
  [200, 'start a five ship game'],
] as const;

async function main() {
  console.log('by ear, and seeing the board: 100 games', await earFigures(100));
  console.log('a month of daily games', await monthFigures(30));
  for (const [locale, opening] of [
    ['de-DE', 'neues Spiel'],
    ['es-ES', 'nueva partida'],
  ] as const) {
    console.log(`${locale}: words a reply in 100 games`, await wordsPerReplyIn(locale, 100, opening));
  }
  for (const [games, ...opening] of ROWS) {
    console.log(`${opening.join(', ')}: ${games} games`, await talkFigures(games, ...opening));
  }
}

void main();
