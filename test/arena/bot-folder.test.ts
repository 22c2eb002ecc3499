import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isOneBot, mainFileIn } from '../../src/cli/bot-folder';
import { entriesIn, fingerprintOf } from '../../src/cli/entrant';

const root = mkdtempSync(join(tmpdir(), 'arena-'));
afterAll(() => rmSync(root, { recursive: true }));

/** `files` is a list of empty files, or their texts by name. */
function folderWith(files) {
  const folder = mkdtempSync(join(root, 'bots'));
  for (const [name, text] of Array.isArray(files) ? files.map((file) => [file, '']) : Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test.each([
  [['main.py', 'helper.py']],
  [['Nemo.csproj', 'Nemo.cs']],
  [['nemo.py', 'notes.txt', 'data/openings.csv', 'tests/test_nemo.py']],
  [['nemo/nemo/nemo.py']],
  [{ 'nemo.ts': `import './tactics/hunt';`, 'tactics/hunt.ts': '' }],
  [{ 'start.sh': '#!/bin/sh\njavac *.java', 'Nemo.java': '' }],
])('%j is one bot', (files) => {
  expect(isOneBot(folderWith(files))).toBe(true);
});

test.each([
  [['ahab.py', 'nemo.ts']],
  [['ahab.py', 'nemo/main.py']],
  [['ahab.py', 'nemo.zip']],
  [{ 'ahab.py': '# A copy of starter.py', 'starter.py': '' }],
  [['ahab.py', 'Nemo.java']],
  [['ahab/main.py', 'nemo/main.py']],
])('%j holds entries', (files) => {
  expect(isOneBot(folderWith(files))).toBe(false);
});

test('an entry that cannot run is listed, though another entry names it', () => {
  const { leftOut } = entriesIn(folderWith({ 'ann.py': '# Ported from Nemo.java', 'Nemo.java': '' }), {});
  expect(leftOut.map(({ name }) => name)).toEqual(['Nemo.java']);
});

test('a run script starts a bot before the file that it runs', () => {
  expect(basename(mainFileIn(folderWith({ run: '#!/bin/sh\nperl main.pl', 'main.pl': '' })))).toBe('run');
});

test('what is no entry is passed over, and every other file is entered or left out with its reason', () => {
  const folder = folderWith({
    'nemo.py': 'open("openings.csv")',
    'sent.txt': '#!/usr/bin/env python3',
    ...Object.fromEntries(
      ['openings.csv', 'README.md', 'Thumbs.db', '__MACOSX/x.py', 'battleship-event.json', 'cup.html']
        .concat(['Ahab.java', 'ahab.zip', 'ahab.py.txt', 'empty/notes.txt', 'java/Bot.java', 'packed/bot.zip'])
        .map((name) => [name, '']),
    ),
  });
  const { entrants, leftOut } = entriesIn(folder, { outputs: [join(folder, 'cup.html')] });
  expect(entrants.map(({ file }) => file)).toEqual(['nemo.py', 'sent.txt']);
  expect(leftOut.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    expect.stringMatching(/^Ahab.java: it needs building: .* "run" script/),
    expect.stringMatching(/^ahab.py.txt: it is not a program .* real extension/),
    expect.stringMatching(/^ahab.zip: it is an archive: unpack it/),
    expect.stringMatching(/^empty: it holds nothing to run/),
    expect.stringMatching(/^java: it holds nothing to run: it needs a "run" script/),
    expect.stringMatching(/^packed: bot.zip is an archive/),
  ]);
});

describe("an entry's fingerprint", () => {
  const FILES = {
    'nemo.py': 'import os, _shared\nfrom _tactics import hunt\nopen("openings.csv")',
    'ahab.ts': `import { aim } from './_aim.js';`,
    'bligh/main.py': '',
    'bligh/memory.json': '',
    'bligh/__pycache__/main.pyc': '',
    ...Object.fromEntries(['_shared.py', '_tactics/hunt.py', '_aim.ts', 'openings.csv'].map((name) => [name, ''])),
  };

  test.each([
    ['nemo.py', 'nemo.py', ['code']],
    ['nemo.py', '_shared.py', ['code']],
    ['nemo.py', '_tactics/hunt.py', ['code']],
    ['nemo.py', 'openings.csv', ['data']],
    ['nemo.py', 'ahab.ts', []],
    ['ahab.ts', '_aim.ts', ['code']],
    ['bligh', 'bligh/helper.py', ['code']],
    ['bligh', 'bligh/memory.json', ['data']],
    ['bligh', 'bligh/__pycache__/main.pyc', []],
    ['cmd:python3 "FOLDER/nemo.py"', '_shared.py', ['code']],
  ])('of %s follows %s in %j', (name, edited, parts) => {
    const folder = folderWith(FILES);
    const entrant = { bot: name.startsWith('cmd:') ? name.replace('FOLDER', folder) : join(folder, name) };
    const before = fingerprintOf(entrant);
    appendFileSync(join(folder, edited), '\n');
    const after = fingerprintOf(entrant);
    expect(['code', 'data'].filter((part) => before[part] !== after[part])).toEqual(parts);
  });

  test('and its id stay when the folder is moved', () => {
    const [folder, copy] = [folderWith(FILES), folderWith([])];
    cpSync(folder, copy, { recursive: true });
    const identities = (of) => entriesIn(of, {}).entrants.map((entrant) => [entrant.id, fingerprintOf(entrant)]);
    expect(identities(copy)).toEqual(identities(folder));
  });
});
