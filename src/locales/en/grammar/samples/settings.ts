import type { Grammar } from '../../../grammar';

const SOUNDS = '[the] (sound|sounds|sound effects)';
const SPELLING = '[the] (spelling|phonetic|nato) alphabet';
const REPLIES = '(replies|answers|responses|mode)';

function switched(state: 'on' | 'off', thing: string): string {
  return `([turn|switch] ${thing} ${state}|(turn|switch) ${state} ${thing})`;
}

export const settings = {
  SettingsIntent: [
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
  EasierIntent: [
    "([make it|something] easier|[this is|it's|that's|you're] too (hard|difficult|good))",
    '(go easy [on me]|an (easy|easier) (one|level)|an easier game)',
  ],
  HarderIntent: [
    '[make it|something] (harder|more difficult)',
    "([this is|it's|that's|that was] too easy|a (hard|harder) (one|level)|a harder game)",
  ],
  BriefRepliesIntent: [
    `[use|give me|switch to|turn on] (brief|short|shorter|quick) ${REPLIES}`,
    '(brief|be brief|brief mode on|brief replies on|talk less|say less|keep it short)',
    '(you talk too much|less talking|stop talking so much|too many words|shorter|be quick|speed up|faster)',
  ],
  FullRepliesIntent: [
    `[use|give me|switch to|turn on] (full|long|longer|detailed) ${REPLIES}`,
    '(full|normal replies|brief mode off|brief replies off|turn off brief mode|talk more|say more)',
    '(more detail|more details|verbose [mode])',
  ],
  SoundsOnIntent: [
    switched('on', SOUNDS),
    `(enable|unmute|with) ${SOUNDS}`,
    '(unmute|turn [the] (sound|sounds) back on)',
  ],
  SoundsOffIntent: [
    switched('off', SOUNDS),
    `(disable|mute) ${SOUNDS}`,
    'no (sound|sounds|sound effects)',
    '(mute|no (noises|explosions|more sounds)|stop the (sounds|noises)|too loud)',
  ],
  SpellingOnIntent: [
    switched('on', SPELLING),
    `[use|enable] ${SPELLING}`,
    '(spelling on|phonetic letters)',
    '(use (nato|phonetic) [letters]|nato [letters]|phonetics [on])',
    '(use phonetics|use (words for letters|alpha bravo [charlie]))',
  ],
  SpellingOffIntent: [
    switched('off', SPELLING),
    `(disable|stop using|don't use) ${SPELLING}`,
    '(spelling off|no spelling alphabet|[use] (plain|normal) letters)',
    '((nato|phonetics) [letters] off|no (nato letters|phonetics)|say the letters)',
  ],
  TakeTurnsIntent: [
    '[play|use|switch to] (strict alternation|strict turns|alternate turns|alternating turns)',
    '(take turns|taking turns|alternate|one shot each|one shot per turn|one shot a turn|no extra shots)',
  ],
  HitShootsAgainIntent: [
    '[a] hit (shoots again|fires again|goes again|earns another shot|gets another shot)',
    '(shoot again|fire again|go again|another shot|extra shot) (after|on) a hit',
    '(hits shoot again|extra shots|stop taking turns|strict alternation off|turn off strict alternation)',
  ],
  DeleteDataIntent: [
    '(delete|erase|remove|clear|wipe) [all] my (data|information|record|history)',
    '(forget me|forget about me|delete everything|erase everything)',
  ],
} satisfies Partial<Grammar['samples']>;
