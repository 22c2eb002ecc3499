import type { Grammar } from '../../../grammar';

const SHOW = '(show|show me|tell me|give me)';
const WHAT_IS = "(what's|what is)";
const SHIPS = '(ships|fleet)';
const ON_BOARD = 'on {whose} (board|grid|side)';

export const questions = {
  ShowStatusIntent: [
    `[${SHOW}|${WHAT_IS}] [the|my] [game] (status|score)`,
    '[show|show me] [the|my] (board|boards|grid|grids|map)',
    "(who's|who is) winning",
    '(how am i doing|how are we doing|status report|status of the game|send me the board)',
    '(am i|are you) (winning|losing|ahead)',
    'how many [ships] (have|did) (i|you) (sunk|sink|lost|lose)',
    'how many (shots|hits|turns|moves) [have i (taken|had|fired|made)|so far]',
    "(did i win|(who|he|she) won|how's it going|how is the game going)",
    "(where do we stand|is the game over|who's ahead|scores)",
    "what's your score",
  ],
  RulesIntent: [
    '[tell me|explain|read|what are] [the] (rules|instructions)',
    'how (do i|do you|to) play',
    'how does (it|this|the game) work',
    "(i don't know how to play|teach me [how to play|to play]|i've never played [before]|i'm new|explain [the game])",
    'what (is this [game]|are the ships|ships do i need|ships are there)',
    'what (size is the (board|grid)|is a (battleship|cruiser|destroyer|submarine)|is the goal)',
    'how (big|long|large) is (the board|the grid|(a|the) {ship})',
    'how many (ships|rows|columns|squares) (are there|do i (get|need))',
    '(can (ships|they|my ships) (touch|be diagonal|be next to each other|overlap)|how many squares is (a|the) {ship})',
    '(what does (sunk|hit|miss) mean|how do i (set up|win|place [my] ships)|who goes first)',
  ],
  HintIntent: [
    '[give me|i need|can i have] [a|another] (hint|clue|tip|suggestion)',
    'where should i (fire|shoot|aim) [next]',
    '(suggest a (square|shot)|any hints|what do you suggest)',
    '(random|anywhere|any square|[a] random (square|shot)|(fire|shoot) (at random|randomly|anywhere)|surprise me)',
    '(you (pick|choose|decide) [one|for me]|(pick|choose|fire|shoot) [one|a square] for me|help me (choose|pick|aim))',
    "(i'm stuck|i am stuck|any (ideas|suggestions|advice))",
    "(i (don't|do not) know|[i] dunno|[i have] no idea|[i'm] not sure)",
    'where (should i (go|try)|next|now|do i (fire|shoot))',
    "(what (should i try|would you do)|what's (a good|the best) (shot|move))",
  ],
  ShipsLeftIntent: [
    '(which|what|how many) ships (are left|remain|are afloat|are still afloat|are remaining|do (i|you) have [left])',
    "(ships left|ships remaining|remaining ships|what's left|what is left|what's left to place|what have i sunk)",
    'how many [are|more] (left|to go|to sink)',
    "(what do (i|you) have left|what's still afloat|how many (boats|ships) left|which ones are left)",
    '(how many {ship} (are left|left|do (i|you) have [left])|is (your|the|my) {ship} (sunk|still afloat))',
    '(which|what|how many) ships have (i|you) got [left]',
  ],
  LastShotsIntent: [
    '[what were|tell me|read|repeat] [the|my|your] (last|recent) (shots|moves)',
    '[what was] [the|my|your] last (shot|move)',
    'where did (i|you|they) (fire|shoot) [last]',
    '(what happened|what just happened|recap)',
    '(did i (hit|miss|sink) [it|anything]|was (that|it) a (hit|miss)|what did i (just say|say|hit)|where did you go)',
  ],
  ConfirmSquareIntent: ['(was that|was it|did you say|you said|did you mean) {square}'],
  LookIntent: [
    `${WHAT_IS} (at|on|in) {square} [${ON_BOARD}]`,
    `${WHAT_IS} (at|on) {whose} {square}`,
    `(look at|check|check square|describe|tell me about) {square} [${ON_BOARD}]`,
    '(have i|did i) [already] (tried|try|shot|shot at|shoot|shoot at|fired at|fire at) {square}',
    'what (happened|was) (at|on) {square}',
    '(is|was) {square} (free|empty|taken|open|a hit|a miss|hit|sunk)',
    '(have i|did i) [already] (said|say|done|do|guessed|guess|called|hit) {square} [yet|already]',
  ],
  LookAtOwnIntent: [
    'what did i (say|answer) (for|to|about|at) {square}',
    '(have you|did you) [already] (tried|try|shot at|shoot at|fired at|fire at) {square}',
    'do i have (a ship|anything) (at|on) {square}',
  ],
  ReadLineIntent: [
    `(read|read me|read out|describe|what's in|what is in|what's on) [{whose}] (row {row}|column {column})`,
    `(read|what's in) (row {row}|column {column}) (on|of) {whose} (board|grid)`,
    'read [{whose}] {square}',
    '(tell me|what about|check|how about) (row {row}|column {column})',
    `(row {row}|column {column}) ${ON_BOARD}`,
  ],
  ReadBoardIntent: [
    'where has {colour} (fired|shot)',
    "(read|read me|read out|describe|what's on) (the|the whole|{whose}) (board|grid)",
    '(what does (the|{whose}) (board|grid) look like|read board|[read|list] my (shots|hits|misses))',
    'where have i [already] (fired|shot|hit|missed|tried|been) [so far|already]',
    '(what have i (hit|tried)|(what|which) (ships have i (sunk|hit)|squares (have i tried|are (left|free))))',
  ],
  ReadOwnBoardIntent: [
    'where have (you|they) [already] (fired|shot|hit|missed|tried) [me|so far]',
    '(which of my ships are (damaged|hit|sunk)|what have you (hit|sunk)|(what|which) ships have (you sunk|i lost))',
    '(damage report|how are my ships [doing]|where (am i|have i been) hit|[read|list] your (shots|hits))',
    'is my (battleship|cruiser|destroyer) (hit|damaged)',
  ],
  ShowFleetIntent: [
    `where (are|were|is|was) {whose} ${SHIPS}`,
    `(show|show me|read|list|reveal|tell me|describe) {whose} ${SHIPS}`,
    '{whose} fleet',
    'where (is|are|was|were|did i put) ({whose}|the) {ship}',
    "(where's ({whose}|the) {ship}|where did (i|you) (put|hide|place) {whose} ships|where are {whose} boats)",
  ],
  RecordIntent: [
    `[${SHOW}|${WHAT_IS}|what are] [my] (record|stats|statistics|streak|best game)`,
    'how many (games|times) have i (won|lost|played)',
    "([what's] my (high|best) score|how many wins [do i have]|my wins|wins and losses)",
  ],
} satisfies Partial<Grammar['samples']>;
