import { Command } from 'commander';
import { earFigures } from '../test/support/ear-figures';
import { monthFigures } from '../test/support/month';
import { talkFigures, wordsPerReplyIn } from '../test/support/talk-figures';
import { report } from './figures';

const ROWS = [
  [200, 'start a new game'],
  [200, 'brief replies', 'start a new game'],
  [1000, 'play on paper'],
  [200, 'brief replies', 'play on paper'],
  [200, 'start a quick game'],
  [200, 'start a five ship game'],
] as const;

export const talk = new Command('talk')
  .description('How much is said in a game, and how often it repeats')
  .action(measure);

/** Reports each field, with its name in words: `wordsPerReply` is "words per reply". */
function reportFields(label: string, fields: Record<string, number>): void {
  for (const [field, value] of Object.entries(fields)) {
    report({ name: `${label}: ${field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`, value });
  }
}

async function measure(): Promise<void> {
  const { byEar, guided, seeing } = await earFigures(100);
  reportFields('by ear', byEar);
  reportFields('by ear, guided', guided);
  reportFields('seeing the board', seeing);
  reportFields('a month of daily games', await monthFigures(30));
  for (const [locale, opening] of [
    ['de-DE', 'neues Spiel'],
    ['es-ES', 'nueva partida'],
  ] as const) {
    reportFields(locale, { wordsPerReply: await wordsPerReplyIn(locale, 100, opening) });
  }
  for (const [games, ...opening] of ROWS) reportFields(opening.join(', '), await talkFigures(games, ...opening));
}
