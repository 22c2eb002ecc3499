import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, type Echo, ssmlOf } from '../support/conversation';

// Each file is a seeded conversation, word for word. After a change that is meant to be heard, run this test with
// RECORD=1 and read the difference.
const TRANSCRIPTS = join(__dirname, 'fixtures');

/** Says each line that has a speaker, such as `ann> B4`, and writes what was heard beneath it. */
async function replayed(name: string, transcript: string) {
  const world = createWorld({ seed: name, boardImageUrl: 'https://boards.example' });
  const echoes: Record<string, Echo> = {};
  const lines = [];
  for (const [line, speaker, words] of transcript.matchAll(/^(\w+)> (.*)$/gm)) {
    const echo = (echoes[speaker] ??= world.echo(speaker));
    const reply = await echo.say(words);
    const { outputSpeech, card } = echo.response();
    const sounds = [...ssmlOf(outputSpeech).matchAll(/(\w+)"\/>/g)].map(([, sound]) => ` [${sound}]`);
    lines.push(line, `  ${reply}${sounds.join('')}`);
    if (card) lines.push(`  Card: ${card.title} ${card.image?.smallImageUrl ?? ''}`.trimEnd());
  }
  return `${lines.join('\n')}\n`;
}

test.each(readdirSync(TRANSCRIPTS))('%s is heard as it was recorded', async (name) => {
  const path = join(TRANSCRIPTS, name);
  const heard = await replayed(name, readFileSync(path, 'utf8'));
  if (process.env.RECORD) writeFileSync(path, heard);
  expect(heard).toBe(readFileSync(path, 'utf8'));
});
