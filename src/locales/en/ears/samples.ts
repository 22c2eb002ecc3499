import type { Ears } from '../../ears';

const SHOW = '(show|show me|tell me|give me)';
const WHAT_IS = "(what's|what is)";
const SHIPS = '(ships|fleet)';
const ON_BOARD = 'on {whose} (board|grid|side)';
const GOING = '[going|heading|facing|pointing]';
const THE_SHIP = '[a|the|my] {ship}';
const THEN_FIRE = '[[and] (fire|shoot) [at]|and|my shot is|my turn]';
const SOUNDS = '[the] (sound|sounds|sound effects)';
const SPELLING = '[the] (spelling|phonetic|nato) alphabet';
const REPLIES = '(replies|answers|responses|mode)';
const ALEXA = '(alexa|you|the computer)';

function switched(state: 'on' | 'off', thing: string): string {
  return `([turn|switch] ${thing} ${state}|(turn|switch) ${state} ${thing})`;
}

export const samples: Ears['samples'] = {
  'AMAZON.StopIntent': [
    '(stop|quit|exit|close|leave) [the game]',
    "(stop playing|goodbye|good bye|bye|bye bye|good night|save and quit|that's enough|enough|off|shut up)",
  ],
  'AMAZON.CancelIntent': ['(cancel|cancel that|never mind|nevermind|forget it)'],
  'AMAZON.HelpIntent': [
    "(help|help me|i need help|more help|options|commands|i'm lost|i'm confused|i don't understand)",
    'what (can|do|should) i (say|do) [now]',
  ],
  'AMAZON.YesIntent': [
    "(yes|yeah|yep|yup|sure|ok|okay|alright|all right|of course|correct|that's right|do it|absolutely|confirm|why not)",
    "[yes] (i'm sure|i am sure|i do)",
    'yes (do it|delete it|it is)',
  ],
  'AMAZON.NoIntent': [
    "(no|nope|nah|no way|not now|not yet|not really|neither|negative|don't|no don't|i don't think so)",
  ],
  'AMAZON.RepeatIntent': [
    'repeat [that|it|the question|yourself]',
    'say [that|it] again',
    "(what|pardon|come again|what did you say|what was that|i didn't (hear|catch) that|one more time|which square)",
  ],
  'AMAZON.PauseIntent': ['(pause|save) [the game|my game|game]', '(take a break|play later|save for later)'],
  'AMAZON.ResumeIntent': ['(resume|unpause)'],
  'AMAZON.StartOverIntent': ['(start over|start again|restart|restart the game|reset|reset the game|start anew)'],
  'AMAZON.NavigateHomeIntent': [],
  'AMAZON.FallbackIntent': [],

  StartNewGameIntent: [
    '(start|begin|play) [a|a new|new|another] (game|battle) [{board}]',
    '[a] new (game|one|battle) [{board}]',
    '(start|begin|play|new|start new|start a new one|start the game|play again|another game|one more game)',
    '(start|play) (a|an|a new) {level} game [{board}]',
    '(new|start) {level} game',
    '(no start a new game|no new game|no start over|play battleship|play battleships)',
    '[start a|start a new|new] game (on|at|against|against the|at level) {level} [{board}]',
  ],
  ResumeIntent: [
    '(continue|resume|finish|back to|go back to) (the|my|our|my last|the last|my saved) game',
    '(continue|resume) (game|playing)',
    "(continue|carry on|go on|go ahead|keep going|keep playing|play on|where were we|i'm back|let's go|done)",
    "[i'm|i am] ready",
    'no (continue|carry on|keep going|keep playing)',
  ],
  FireIntent: [
    '{square}',
    '(fire|shoot|aim|fire a shot|take a shot) at {square}',
    '(fire|fire on|shoot|attack|target|bomb|torpedo|strike|try|guess|square|how about|what about) {square}',
    "(i choose|i pick|i guess|i'll try|i'll take|i fire at|i shoot|go for|go with|my shot is|i said|i meant) {square}",
    '[fire at|shoot|shoot at] {column} {row}',
    '[fire at|shoot at] column {column} row {row}',
    '[fire at|shoot at] row {row} column {column}',
    '[column|letter|the letter] {column}',
    '[row|number|the number] {row}',
    '(fire|shoot|take a shot|fire again|shoot again)',
  ],
  UndoIntent: [
    'undo [that|it|[my|the] [last] (shot|move|answer|turn)]',
    'take back (my|the|that) [last] (shot|move|answer)',
    "[no] (that's|that is|that was) not what i (said|meant)",
    "[no] i (didn't|did not) (say|mean) that",
    "(take that back|go back|oops|wrong square|that's wrong|you misheard [me]|you heard [me] wrong|i made a mistake)",
  ],
  ThinkIntent: [
    "(let me think|let me see|i'm thinking|still thinking|thinking|wait|hold on|hang on|not ready|i'm not ready)",
    '[give me|i need] more time',
    '(give me|i need|wait|just|hold on) a (moment|minute|second|sec)',
    'one (moment|minute|second|sec)',
    'let me think about it',
  ],
  GiveUpIntent: [
    '[i] (give up|surrender|resign|concede|forfeit)',
    '(resign|concede|forfeit|abandon|give up|end) (the|this|my) (game|match)',
    '(you win|abandon ship|leave the match)',
  ],

  PlayOnPaperIntent: [
    '[play|play it|switch to] [on] paper [mode]',
    '(use|play with) [pen and|pencil and] paper',
    '[start a|play a|start a new|new] paper game',
    '(my ships are|i have my ships) on paper',
    '(pen|pencil) and paper',
  ],
  AnswerIntent: [
    '[yes] {result}',
    `{result} ${THEN_FIRE} {square}`,
    'yes {result} {square}',
    `{result} ${THE_SHIP}`,
    `{result} ${THE_SHIP} [fire at|and fire at|and] {square}`,
    '{result} on (a|the|my) {ship}',
    '[my] {ship} [is] {result}',
    '{ship} {result} {square}',
  ],
  CorrectAnswerIntent: [
    '[actually|sorry|correction|no] {square} (was|is|was actually|was really|should be|should have been) {result}',
    '{square} {result}',
    '{result} [my {ship}] (at|on) {square}',
    '(change|correct) {square} to {result}',
    'mark {square} as {result}',
  ],

  PlaceAloudIntent: [
    `[i'll|i will|let me] (place|arrange|position|set up) my [own] ${SHIPS} [myself]`,
    "[i'll|i will|let me] place (them|the ships) myself",
    '(place ships|place ships aloud|place my ships aloud|place my ships by voice|manual placement)',
  ],
  PlaceForMeIntent: [
    `(place|arrange|set up) (my ships|my fleet|the ships|them) (for me|automatically|randomly|at random)`,
    `you place (my ships|my fleet|the ships|them) [for me]`,
    '(random|automatic) (placement|ships|fleet)',
    '(play without paper|stop playing on paper|no paper|automatic|you do it)',
  ],
  PlaceShipIntent: [
    '[place|from|place a ship from] {square} (to|through) {end}',
    '{square} to {row}',
    `[place|put] ${THE_SHIP} [from|at|on] {square} to {end}`,
    '{ship} [from|at|on] {square} to {row}',
    `[place|put] ${THE_SHIP} [at|on] {square}`,
    `[place|put] ${THE_SHIP} (at|on|from) {square} [going] {direction}`,
    `{ship} [at] {square} ${GOING} {direction}`,
    `[from|start at] {square} ${GOING} {direction}`,
    '{ship} {direction} (from|at) {square}',
    '{direction} from {square}',
    '(place|put) [it|one|a ship] (at|on) {square} [[going] {direction}]',
    'place {square}',
    `place ${THE_SHIP}`,
    '{ship}',
  ],
  DirectionIntent: [`${GOING} {direction}`, '(go|it goes) {direction}'],
  TakeBackIntent: [
    '(take it back|take back|remove it|move it)',
    '(take back|remove|undo|move|pick up) (the|that|my) [last] ship',
    `(take back|remove|move|pick up) ${THE_SHIP} [(at|on) {square}]`,
    'take (the|my) {ship} back',
    '(take back|remove) [the ship at|the ship on] {square}',
  ],
  PlaceRestIntent: [
    '[you] (place|do|finish|fill in) the (rest|others|remaining ships) [for me]',
    `place the rest of (my|the) ${SHIPS}`,
    '(the rest|finish for me)',
  ],
  ShuffleIntent: [
    `(shuffle|reshuffle|rearrange|randomize|randomise) [them|again|my ships|my fleet|the ships]`,
    '(mix them up|another layout|a different layout)',
  ],
  SameFleetIntent: [
    '[the] same [ships|fleet|layout] as (last time|before|last game)',
    '[use] [the] same (ships|fleet|layout)',
    '(use my last fleet|same again)',
  ],

  ShowStatusIntent: [
    `[${SHOW}|${WHAT_IS}] [the|my] [game] (status|score)`,
    '[show|show me] [the|my] (board|boards|grid|grids|map)',
    "(who's|who is) winning",
    '(how am i doing|how are we doing|status report|status of the game|send me the board)',
  ],
  RulesIntent: [
    '[tell me|explain|read|what are] [the] (rules|instructions)',
    'how (do i|do you|to) play',
    'how does (it|this|the game) work',
  ],
  HintIntent: [
    '[give me|i need|can i have] [a|another] (hint|clue|tip|suggestion)',
    'where should i (fire|shoot|aim) [next]',
    '(suggest a (square|shot)|any hints|what do you suggest)',
  ],
  ShipsLeftIntent: [
    '(which|what|how many) ships (are left|remain|are afloat|are still afloat|are remaining|do (i|you) have [left])',
    "(ships left|ships remaining|remaining ships|what's left|what is left|what's left to place|what have i sunk)",
  ],
  LastShotsIntent: [
    '[what were|tell me|read|repeat] [the|my|your] (last|recent) (shots|moves)',
    '[what was] [the|my|your] last (shot|move)',
    'where did (i|you|they) (fire|shoot) [last]',
    '(what happened|what just happened|recap)',
  ],
  LookIntent: [
    `${WHAT_IS} (at|on|in) {square} [${ON_BOARD}]`,
    `${WHAT_IS} (at|on) {whose} {square}`,
    `(look at|check|check square|describe|tell me about) {square} [${ON_BOARD}]`,
    '(have i|did i) [already] (tried|try|shot|shot at|shoot|shoot at|fired at|fire at) {square}',
  ],
  ReadLineIntent: [
    `(read|read me|read out|describe|what's in|what is in|what's on) [{whose}] (row {row}|column {column})`,
    `(read|what's in) (row {row}|column {column}) (on|of) {whose} (board|grid)`,
    'read [{whose}] {square}',
  ],
  ShowFleetIntent: [
    `where (are|were|is|was) {whose} ${SHIPS}`,
    `(show|show me|read|list|reveal|tell me|describe) {whose} ${SHIPS}`,
    '{whose} fleet',
  ],
  RecordIntent: [
    `[${SHOW}|${WHAT_IS}|what are] [my] (record|stats|statistics|streak|best game)`,
    'how many (games|times) have i (won|lost|played)',
  ],

  SettingsIntent: [
    '[show|show me|tell me|read|what are|change] [my|the] (settings|preferences)',
    '(what|which) level (am i on|is this|am i playing)',
  ],
  SetLevelIntent: [
    '[play|play on|play at|play against|play the|play against the|switch to|change to|make it|move up to] {level}',
    '[play|play on|switch to] {level} (level|mode|difficulty)',
    '(level|difficulty) {level}',
    '(set|change|switch) [the] (level|difficulty) [to {level}]',
  ],
  BriefRepliesIntent: [
    `[use|give me|switch to|turn on] (brief|short|shorter|quick) ${REPLIES}`,
    '(brief|be brief|brief mode on|brief replies on|talk less|say less|keep it short)',
  ],
  FullRepliesIntent: [
    `[use|give me|switch to|turn on] (full|long|longer|detailed) ${REPLIES}`,
    '(full|normal replies|brief mode off|brief replies off|turn off brief mode|talk more|say more)',
  ],
  SoundsOnIntent: [switched('on', SOUNDS), `(enable|unmute|with) ${SOUNDS}`],
  SoundsOffIntent: [switched('off', SOUNDS), `(disable|mute) ${SOUNDS}`, 'no (sound|sounds|sound effects)'],
  SpellingOnIntent: [switched('on', SPELLING), `[use|enable] ${SPELLING}`, '(spelling on|phonetic letters)'],
  SpellingOffIntent: [
    switched('off', SPELLING),
    `(disable|stop using|don't use) ${SPELLING}`,
    '(spelling off|no spelling alphabet|[use] (plain|normal) letters)',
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

  InviteIntent: [
    '(play|play with|play against|invite|challenge|start a game with|new game with) (a|my) friend',
    '(host|create) a (game|match)',
    '(start a match|play another person|two player|two players|two player game|multiplayer)',
    `(${WHAT_IS}|repeat|tell me) (my|the) [game] code`,
  ],
  JoinIntent: [
    'join [game|match|a game|the game|a match|a friend|my friend] [{code}]',
    'join [game|the game] (number|code|with code|with the code) {code}',
    '(code|game code|the code is|my code is|enter code) {code}',
    'i have a code',
  ],
  FindOpponentIntent: [
    'find [me] (an opponent|a match|a game|a player|someone|someone to play|a stranger|opponent)',
    '(play|play with|play against) (a stranger|anyone|someone|a random opponent)',
    '(play online|quick match|random opponent)',
  ],
  CheckIntent: [
    'check [again|now|the match|my match|the game]',
    "(is it my (turn|go|move) [yet]|my turn|whose (turn|go|move) [is it]|who's turn is it|any news|anything yet)",
    '(has|did) (my friend|my opponent|anyone) (moved|move|fired|fire|played|play|joined|join) [yet]',
    'have they (moved|fired|played|joined) [yet]',
  ],
  RematchIntent: ['[a|play a|start a|ask for a|offer a|i want a|accept the] (rematch|re match)', 'play them again'],
  CancelInvitationIntent: [
    '(cancel|withdraw) [the|my] (invitation|invite|code|search|match|rematch)',
    'stop (waiting|looking|searching) [for an opponent]',
  ],
  SwitchGamesIntent: [
    '(switch|swap|change) (game|games)',
    'switch',
    '[switch to|go to] (the|my) other game',
    'other game',
  ],
  SwitchToMatchIntent: [
    '[switch to|go to|back to|go back to|continue|resume|play|open] (my|the) match',
    '(switch to|back to) (match|my friend|the game with my friend)',
  ],
  SwitchToAlexaIntent: [
    `(play|play against|play with|switch to|back to|go back to) ${ALEXA}`,
    `(switch to|back to|continue) (my|the) game (against|with) ${ALEXA}`,
    '(play solo|single player|switch to solo)',
  ],
};

export const courtesies: Ears['courtesies'] = {
  before: [
    '(please|alexa|ok|okay|alright|um|uh|er|erm|hmm|oh|ah|well|so|now|then|and|just|actually|sorry|ha|argh|damn)',
    "(yes|yeah|yep|let's|let us|i'll|i will|i want|i want to|i'd like|i'd like to|i would like to|i wanna)",
    '(can|could|will|would) you',
    '(can|could|may) (i|we)',
  ],
  after: ['(please|thanks|thank you|alexa|now|then|instead)'],
};
