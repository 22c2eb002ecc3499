import { Readable, Writable } from 'node:stream';
import { currentView } from '../../src/alexa/current-view';
import { createSkill } from '../../src/alexa/skill';
import { englishLabels } from '../../src/locales/en/labels';
import { seededRandom } from '../../src/rules/random';
import { createDevice, LOCAL_SKILL_ID } from '../../src/simulator/device';
import { boundedLines, MAX_LINE_LENGTH } from '../../src/simulator/lines';
import { playInTerminal } from '../../src/simulator/terminal';
import { jsonTranscript, liveTranscript, plainTranscript, type Transcript } from '../../src/simulator/transcript';
import { memoryStore } from '../../src/store/memory';

async function play(text: string, transcript: Transcript, fault?: string) {
  const store = memoryStore();
  const skill = createSkill({ store, skillId: LOCAL_SKILL_ID, random: seededRandom(1), now: () => 0 });
  const [printed, warnings]: string[][] = [[], []];
  const output = new Writable({
    write(chunk, _, done) {
      printed.push(String(chunk));
      done(fault ? Object.assign(new Error(fault), { code: fault }) : null);
    },
  });
  await playInTerminal(createDevice({ skill, userId: 'ann' }), () => currentView(store, 'ann', 0), transcript, {
    input: Readable.from([Buffer.from(text)], { objectMode: false }),
    output,
    warn: (message) => warnings.push(message),
    interactive: false,
  });
  return { printed, warnings };
}

test('JSON is one line a request, whatever the line ends, blank lines and colour codes', async () => {
  const { printed } = await play('\ufeffStart a new game\r\n\r\n  \n\x1b[1mb four\x1b[0m', jsonTranscript);
  const lines = printed.map((line) => JSON.parse(line));
  expect(lines.map(({ said }) => said)).toEqual([null, 'Start a new game', 'b four']);
  expect(Object.keys(lines[0])).toEqual(['said', 'request', 'response', 'rules', 'awaiting', 'shots']);
  expect(lines[0]).toMatchObject({ awaiting: null, shots: [] });
  expect(lines[2].shots[0]).toEqual({ by: 'you', square: 'B4', result: expect.stringMatching(/^(miss|hit|sunk)$/) });
});

test('JSON names the square that a paper player must answer', async () => {
  const { printed } = await play('play on paper\nA1\nA3\nA5\nC1\nC3', jsonTranscript);
  expect(JSON.parse(printed.at(-1)!).awaiting).toMatch(/^[A-J]\d+$/);
});

test('a plain transcript has both sides, the cards and the closing', async () => {
  const text = (await play('new game\nstatus\nstop', plainTranscript)).printed.join('');
  expect(text).toMatch(
    /^Alexa: .*\n> new game\nAlexa: .*\n> status\nAlexa: .*\nCard: [^]*ＡＢＣ[^]*> stop\n.*\n.*"open"/,
  );
});

test('a person sees the boards when they change or are asked for, within the width', async () => {
  const transcript = liveTranscript(englishLabels, { colour: false, width: () => 80 });
  const { printed } = await play('new game\nrules\nB4\nstatus', transcript);
  expect(printed.map((text) => text.includes('A  B  C'))).toEqual([false, true, false, true, true]);
  const lines = printed.join('').split('\n');
  expect(lines.filter((line) => line.length > 80 || line.includes('\x1b'))).toEqual([]);
});

test('an oversized line is refused, and the next is heard', async () => {
  const { printed, warnings } = await play(`${'B4'.padEnd(MAX_LINE_LENGTH + 1)}\nhelp`, jsonTranscript);
  expect(printed.map((line) => JSON.parse(line).said)).toEqual([null, 'help']);
  expect(warnings).toEqual(['Ignored a line of more than 1000 characters.']);
});

test('no more of a line is kept than shows that it is too long', async () => {
  const lengths: number[] = [];
  const chunks = Readable.from([...Array(100).fill('x'.repeat(5000)), '\nhe', 'lp']);
  for await (const line of boundedLines(chunks)) lengths.push(line.length);
  expect(lengths).toEqual([MAX_LINE_LENGTH + 1, 4]);
});

test('a closed pipe ends play quietly, and a full disk loudly', async () => {
  expect((await play('new game\nB4', plainTranscript, 'EPIPE')).printed).toHaveLength(1);
  await expect(play('new game', plainTranscript, 'ENOSPC')).rejects.toThrow('ENOSPC');
});
