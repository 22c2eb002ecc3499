// A process for file.test.ts: adds one to the counter in a folder, as often as asked, and prints each count it saved.
import fs from 'node:fs';
import { fileStore } from '../../src/store/file';

const [folder = '', times, pause] = process.argv.slice(2);
const store = fileStore(folder);
const signal = new AbortController().signal;

if (pause === 'pause') {
  // Stops at the worst moment, with the lock held and the version checked, until standard input closes.
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    fs.writeSync(1, 'paused\n');
    fs.readFileSync(0);
    renameSync(from, to);
  };
}

async function count() {
  for (let saved = 0; saved < Number(times);) {
    const stored = await store.read('counter', signal);
    const text = `${Number(stored?.text ?? 0) + 1}`;
    const outcome = await store.write('counter', text, stored?.version, signal).catch(() => undefined);
    if (outcome?.kind === 'written') saved++;
    if (outcome?.kind !== 'conflict') fs.writeSync(1, `${outcome ? text : 'failed'}\n`);
    if (pause === 'pause') return;
  }
}

void count();
