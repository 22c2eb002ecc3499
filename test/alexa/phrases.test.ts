import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { said } from './hearing';

/** The command for each row of the page, by the row's first phrase. */
const COMMANDS = {
  B4: 'fire B4',
  'bravo four': 'fire B4',
  'B5, no, B4': 'fire B4',
  B: 'fire B?',
  four: 'fire ?4',
  'eighty four': 'fire A4/H4',
  'start a new game': 'start',
  'start a hard game': 'start level=admiral',
  continue: 'resume',
  'let me think': 'think',
  pause: 'pause',
  stop: 'stop',
  'give up': 'give-up',
  yes: 'yes',
  no: 'no',
  cancel: 'cancel',
  undo: 'undo',
  "that's not what I said": 'misheard',
  'no, I said B5': 'meant B5',
  help: 'help',
  rules: 'rules',
  repeat: 'repeat',
  status: 'status',
  'which ships are left': 'ships-left',
  'last shots': 'last-shots',
  hint: 'hint',
  "what's at D5": 'look D5',
  "what's at D5 on my board": 'look D5 whose=you',
  'read row three': 'read-line ?3',
  'read my column C': 'read-line C? whose=you',
  'read the board': 'read-board whose=opponent',
  'read my board': 'read-board whose=you',
  'where is my battleship': 'fleet whose=you ship=battleship',
  'where are my ships': 'fleet whose=you',
  'where were your ships': 'fleet whose=opponent',
  'my record': 'record',
  'play on paper': 'choose-placement placement=paper',
  miss: 'answer result=miss',
  hit: 'answer result=hit',
  sunk: 'answer result=sunk',
  'you sank my cruiser': 'answer result=sunk ship=cruiser',
  'miss, B4': 'answer result=miss B4',
  'C7 was a hit': 'correct C7 result=hit',
  'actually, that was a hit': 'correct result=hit',
  "I'll place my ships": 'choose-placement placement=aloud',
  'place my ships for me': 'choose-placement placement=automatic',
  'A1 to A4': 'place A1 A4',
  'cruiser at C3 going down': 'place C3 ship=cruiser direction=down',
  'submarine at J10': 'place J10 ship=submarine',
  across: 'direction direction=right',
  'take it back': 'take-back',
  'take back the cruiser': 'take-back ship=cruiser',
  'remove the ship at C3': 'take-back C3',
  'place the rest': 'place-rest',
  shuffle: 'shuffle',
  'same as last time': 'same-fleet',
  'play a friend': 'invite',
  'join game 482913': 'join digits=482913',
  'join game': 'join digits=',
  'find me an opponent': 'find-opponent',
  check: 'check',
  'switch games': 'switch',
  'switch to my match': 'switch to=match',
  'single player': 'switch to=alexa',
  'resign the match': 'resign',
  rematch: 'rematch',
  'cancel the invitation': 'cancel-invitation',
  "tell me when it's my turn": 'alerts',
  'my settings': 'settings',
  'play Cadet': 'set level=cadet',
  'play Captain': 'set level=captain',
  'play Admiral': 'set level=admiral',
  'take turns': 'set turnRule=alternate',
  'a hit shoots again': 'set turnRule=hit-again',
  'brief replies': 'set brief=true',
  'full replies': 'set brief=false',
  'sounds on': 'set sounds=true',
  'sounds off': 'set sounds=false',
  'spelling alphabet on': 'set spelling=true',
  'spelling alphabet off': 'set spelling=false',
  'delete my data': 'erase',
};

const rows = readFileSync(join(__dirname, '../../docs/phrases.md'), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| "'))
  .map((line) => [...line.matchAll(/"([^"]+)"/g)].map(([, phrase]) => phrase));

test('the page has a row for each command', () => {
  expect(rows.map(([first]) => first)).toEqual(Object.keys(COMMANDS));
});

test.each(rows.flatMap((row) => row.map((phrase) => [phrase, COMMANDS[row[0]]])))('"%s" is %s', (phrase, command) => {
  expect(said(phrase)).toBe(command);
});
