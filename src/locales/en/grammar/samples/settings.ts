import type { Samples } from '../../../grammar';

const SOUNDS = '[the] (sound|sounds|sound effects)';
const SPELLING = '[the] (spelling|phonetic|nato) alphabet';
const REPLIES = '(replies|answers|responses|mode)';

export const settings = {
  settings: [
    '[show|show me|tell me|read|what are|change] [my|the] (settings|preferences)',
    '(what|which) level (am i on|is this|am i playing)',
    "(what's the (level|difficulty))",
  ],
  SetLevelIntent: [
    '[play|play on|play at|play against|play the|play against the|switch to|change to|make it|move up to] {level}',
    '[play|play on|switch to] {level} (level|mode|difficulty)',
    '(level|difficulty) {level}',
    '[play|play with|use|switch to|go back to|turn on] {turns} [rules|mode]',
    '(set|change|switch) [the] (level|difficulty) [to {level}]',
  ],
  easier: [
    "([make it|something] easier|[this is|it's|that's|you're] too (hard|difficult|good))",
    '(go easy [on me]|an (easy|easier) (one|level)|an easier game)',
    "~([it's|this is|you're] (way|much|far) too (hard|difficult|good) [for me]|(lower|turn down|drop) the (level|difficulty)|be nicer to me|let me win)",
  ],
  harder: [
    '[make it|something] (harder|more difficult)',
    "([this is|it's|that's|that was] too easy|a (hard|harder) (one|level)|a harder game)",
    "~([it's|this is|you're] (way|much|far) too easy [for me]|(raise|turn up|increase) the (level|difficulty)|(give me|i want) more of a challenge|try harder|make it tougher)",
  ],
  brief: [
    `[use|give me|switch to|turn on] (brief|short|shorter) ${REPLIES}`,
    '[use|give me|switch to|turn on] quick (replies|answers|responses)',
    '(brief|be brief|talk less|say less|keep it short)',
    '(you talk too much|less talking|stop talking so much|too many words|shorter)',
    "(keep (your answers|your replies|it) (short|shorter|brief)|you don't (need|have) to say so much|don't (talk|say) so much|less (chat|chatter|commentary)|just the (results|facts)|cut the chatter)",
  ],
  full: [
    `[use|give me|switch to|turn on] (full|long|longer|detailed) ${REPLIES}`,
    '(full|normal replies|talk more|say more)',
    '(more detail|more details|verbose [mode])',
  ],
  'sounds-on': [`(enable|unmute|with) ${SOUNDS}`, '(unmute|turn [the] (sound|sounds) back on)'],
  'sounds-off': [
    `(disable|mute) ${SOUNDS}`,
    'no (sound|sounds|sound effects)',
    '(mute|no (noises|explosions|more sounds)|stop the (sounds|noises)|too loud)',
  ],
  'spelling-on': [
    `[use|enable] ${SPELLING}`,
    '(phonetic letters)',
    '(use (nato|phonetic) [letters]|nato [letters]|phonetics)',
    '(use phonetics|use (words for letters|alpha bravo [charlie]))',
  ],
  'spelling-off': [
    `(disable|stop using|don't use) ${SPELLING}`,
    '(no spelling alphabet|[use] (plain|normal) letters)',
    '(no (nato letters|phonetics)|say the letters)',
  ],
  'take-turns': [
    '[play|use|switch to] (strict alternation|strict turns|alternate turns|alternating turns)',
    '(take turns|taking turns|alternate|one shot each|one shot per turn|one shot a turn|no extra shots)',
  ],
  'hit-again': [
    '[a] hit (shoots again|fires again|goes again|earns another shot|gets another shot)',
    '(shoot again|fire again|go again|another shot|extra shot) (after|on) a hit',
    '(hits shoot again|extra shots|stop taking turns|strict alternation off|turn off strict alternation)',
  ],
  erase: [
    '(delete|erase|remove|clear|wipe) [all] my (data|information|record|history)',
    '(forget me|forget about me|delete everything|erase everything)',
  ],
  TurnIntent: [
    '([turn|switch] {on} on|(turn|switch) on {on}|turn {on} back on)',
    '([turn|switch] {off} off|(turn|switch) off {off})',
    '~((put|bring) {on} back [on]|(enable|give me) {on}|(disable|get rid of|kill|lose|cut|no more|enough of) {off})',
    "~(i don't (want|need|like)|stop|stop with|without) {off}",
  ],
  salvo: ['salvo'],
  'usual-turns': ['(normal|usual) turns'],
} satisfies Partial<Samples>;
