import type { Samples } from '../../../../hearing/grammar';
import { I_AM, I_DO_NOT, TELL_ME, YOU_ARE } from '../parts';

const SOUNDS = '[the] (sound|sounds|sound effects)';
const SPELLING = '[the] (spelling|phonetic|nato) alphabet';
const REPLIES = '(replies|answers|responses)';

export const settings = {
  SettingsIntent: [
    '[show|show me|tell me|read|what are|change] [my|the] (settings|preferences)',
    '(what|which) level (am i on|is this|am i playing)',
    "(what's the (level|difficulty))",
    `~(what (level|mode|rules) (are (we|you) (on|playing [on|at])|is (it|this) (on|set to))|${TELL_ME} what level (${I_AM} on|this is))`,
  ],
  SetLevelIntent: [
    '[play|play on|play at|play against|play the|play against the|switch to|change to|make it|move up to] {level}',
    '[play|play on|switch to] {level} (level|mode|difficulty)',
    '(level|difficulty) {level}',
    '(set|change|switch) [the] (level|difficulty) [to {level}]',
    '~((put|set|change|switch|turn|bump) (it|me|the (game|level)|yourself) [up|down|back] (on|to)|(go|switch|change|move) [up|down|back] to|try|be|use|do|have|choose|go (for|with)|take on|play as) [the] {level} [level|mode|setting]',
    `~${I_AM} (a beginner|new|a novice|not very good|an expert|good) {level} [level|mode]`,
  ],
  SetTurnsIntent: ['[play|play with|use|switch to|go back to|turn on] {turns} [rules|mode]'],
  EasierIntent: [
    "([make it|something] easier|[this is|it's|that's|you're] too (hard|difficult|good))",
    '(go easy [on me]|an (easy|easier) (one|level)|an easier game)',
    "~([it's|this is|you're] (way|much|far) too (hard|difficult|good) [for me]|(lower|turn down|drop) the (level|difficulty)|be nicer to me|let me win)",
    `~((make|set) (it|this|the game|things) [a lot] (easier|simpler|less (hard|difficult))|(take it|go) (easy|easier) [on (me|us|him|her|them)]|be (gentle|kind|nice) (with|to) me|be gentle|(go|drop|move) down a level|(${YOU_ARE}|this is|it's) too (tough|strong|smart|clever)|(play|try|have) an easier (level|one|setting))`,
    '~(it|this|the game) [to be] (easier|simpler)',
  ],
  HarderIntent: [
    '[make it|something] (harder|more difficult)',
    "([this is|it's|that's|that was] too easy|a (hard|harder) (one|level)|a harder game)",
    "~([it's|this is|you're] (way|much|far) too easy [for me]|(raise|turn up|increase) the (level|difficulty)|(give me|i want) more of a challenge|try harder|make it tougher)",
    "~((make|set) (it|this|the game|things) [a lot] (harder|tougher|more (difficult|challenging))|(go|move|step) up a level|(don't|stop) (go|going) easy on me|(play|try|have) a (harder|tougher) (level|one|setting)|(a|more of a|a real|a bigger) challenge for me)",
    `~${YOU_ARE} too easy to beat`,
    '~(it|this|the game) [to be] (harder|tougher)',
  ],
  BriefRepliesIntent: [
    `[use|give me|switch to] (brief|short|shorter|quick) ${REPLIES}`,
    '[use|switch to] brief mode',
    '(brief|be brief|talk less|say less|keep it short)',
    '(you talk too much|less talking|stop talking so much|too many words)',
    "(keep (your answers|your replies|it) (short|shorter|brief)|you don't (need|have) to say so much|don't (talk|say) so much|less (chat|chatter|commentary)|just the (results|facts)|cut the chatter)",
    `~((you|you do) (talk|say|go on|chat|ramble) [way|far] (too much|a lot)|you don't half go on|${YOU_ARE} too (chatty|wordy|talkative)|(only say|say|tell me) (hit or miss|the result|if (i|it) hit)|(make|keep) (it|things|your ${REPLIES}) (short|shorter|brief|briefer|snappy)|get to the point|${I_DO_NOT} need (all|so much) [the|that] (talk|talking|detail|chat|commentary)|(stop|quit) (rambling|waffling|chatting)|not so much talking)`,
    '~(be less (chatty|wordy|talkative)|(talk|say|chat) [a lot] less|use (fewer|less) words)',
    '~(you [do] (go on|talk|ramble) [a bit|a lot|too much] keep it (short|brief))',
  ],
  FullRepliesIntent: [
    `[use|give me|switch to|turn on] (full|long|longer|detailed) ${REPLIES}`,
    '(full|normal replies|talk more|say more)',
    '(more detail|more details|verbose [mode])',
  ],
  SoundsOnIntent: [`(enable|unmute|with) ${SOUNDS}`, 'unmute'],
  SoundsOffIntent: [
    `(disable|mute) ${SOUNDS}`,
    'no (sound|sounds|sound effects)',
    '(mute|no (noises|explosions|more sounds)|stop the (sounds|noises)|too loud)',
  ],
  SpellingOnIntent: [
    `[use|enable] ${SPELLING}`,
    '(phonetic letters)',
    '(use (nato|phonetic) [letters]|nato [letters]|phonetics)',
    '(use phonetics|use (words for letters|alpha bravo [charlie]))',
  ],
  SpellingOffIntent: [
    `(disable|stop using|don't use) ${SPELLING}`,
    '(no spelling alphabet|[use] (plain|normal) letters)',
    '(no (nato letters|phonetics)|say the letters)',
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
    '~(delete|erase|remove|clear|wipe|reset|forget) (all [of] my (data|stuff|games|scores|stats|progress)|my (scores|stats|progress|games)|(everything|all|what) you (know|have|have stored) (about|on) me)',
  ],
  TurnOnIntent: [
    '([turn|switch] {feature} on|(turn|switch) on {feature}|turn {feature} back on)',
    '~((put|bring) {feature} back [on]|(enable|give me) {feature})',
    '~((have|hear|use|play with|add|activate) {feature} [back] [on]|switch {feature} back on|(put|bring) (on|back) {feature}|{feature} back [on])',
  ],
  TurnOffIntent: [
    '([turn|switch] {feature} off|(turn|switch) off {feature})',
    "~(disable|get rid of|kill|lose|cut|no more|enough of|i don't (want|need|like)|stop|stop with|without) {feature}",
    `~(do without|play without|go without|shut off|silence|mute|remove|drop|skip|stop (making|playing|using|giving me)|i (hate|can't stand)|(that's|i've had) enough of|${I_DO_NOT} (want|need|like) [to hear|any [more]]) [all] {feature}`,
    '~({feature} (are|is) (annoying [me]|too loud|driving me (mad|crazy|nuts)|scaring (me|the (cat|dog|baby)))|(shut|take|put) {feature} off)',
  ],
} satisfies Partial<Samples>;
