import type { Samples } from '../../../../hearing/grammar';
import { TELL_ME, TURN, YOU_ARE } from '../parts';

const WHY = '(why|how come)';
const USE = '[use|use the|use a|do a|is there a|do i have a|can i have a]';

export const explanations = {
  ExplainAxesIntent: [
    '(are|do) [the] (letters|numbers) [go] (across or down|across|down|along the top|down the side|rows or columns)',
    '(which way (do|are) the (letters|numbers) [go]|is it (letter|number) first|how is the (board|grid) (laid out|labelled))',
    '(which (are|is) the (rows|columns)|where is a one|what do the letters go up to)',
  ],
  ExplainSizeIntent: [
    '(what size is|how (big|large|wide) is) the (board|grid)',
    'how many (rows|columns|squares) (are there|do i (get|need))',
    "~(how many (rows|columns|squares|letters|numbers) (are [there] on|does|has|in) the board [have|got]|is (it|the board) (ten by ten|eight by eight)|how (high|far) do the (numbers|letters) go|what's the (last|highest) (letter|number))",
  ],
  ExplainFleetIntent: [
    'what (are the ships|ships do i need|ships are there)',
    'how many ships (are there|do i (get|need))',
    '~(how many ships do (we|you) (get|start with)|how (big|long) are the ships)',
  ],
  ExplainTouchingIntent: [
    'can (ships|they|my ships) (touch|be diagonal|be next to each other|overlap)',
    '~(are ships allowed to touch|do ships have to be apart|can (ships|they) touch (each other|at the corners))',
    '~(can|may|are) [a|the|my|your|two] (ship|ships|they) [allowed to] [be|go|sit|lie] [placed] (diagonal|touch|touching|[right] (next to|beside) (each other|one another|another [one|ship])|side by side|on the edge|bend)',
    '~(do (i|they|ships|the ships) (need|have) [to (leave|have)] a (gap|square) between [them|ships]|(can i|am i allowed to) place (ships|them|my ships|two ships) (next to each other|together|side by side))',
  ],
  ExplainResultsIntent: [
    'what does (sunk|hit|miss) mean',
    '~(when (is a ship|do i say) sunk|do i say (hit|sunk) [now])',
  ],
  ExplainTurnsIntent: [
    `${WHY} [do|did] (you|i) (get to go again|go again|get another (go|turn|shot)|(shoot|fire|go) twice|get two (goes|turns|shots))`,
    '(how do turns work|do i (go again|get another (go|turn|shot)) [after a hit|if i hit]|why is it (still your|not my) turn)',
    '(you (went|fired|shot) twice|you had two (goes|turns|shots)|how many shots do i get|what is salvo|how does salvo work)',
    `~(${WHY} (don't|didn't|can't) i (get (another|a) ${TURN}|go again)|${WHY} (are you|you're) (going|shooting|firing) again|(isn't it|wasn't it) my (turn|go)|(do|don't) i get to go again [if i hit [you]|after a hit])`,
  ],
  ExplainCheatingIntent: [
    "(are you cheating|you're cheating|you (cheat|cheated|cheater|must be cheating|peeked)|do you cheat|stop cheating|no peeking)",
    '((can|do) you see|are you (looking|peeking) at|do you know where) my (ships|board) [are]',
    '(how (did|do) you know [that|where it was|that was there]|(do|did) you move your ships|are you (peeking|lying)|is this rigged)',
    `~(how do i know ${YOU_ARE} not (cheating|peeking|lying|looking)|you (can|must be able to) see (my|where my) (ships|board) [are]|${YOU_ARE} (cheating|peeking|lying|a cheat|a cheater|looking at my (ships|board)|moving your ships)|(did|do) you (cheat|peek|look at my (ships|board))|(that's|this is) (cheating|rigged|fixed)|how (come you|do you) (always|keep) (hit|hitting|find|finding) (me|my ships))`,
    `~(are you sure|promise [me]) ${YOU_ARE} not (cheating|peeking|lying)`,
  ],
  ExplainModesIntent: [
    '(what|which) [other|different] (game modes|modes|games|versions|kinds of game|types of game) (are there|do you have|can we play)',
    '(game modes|list the modes|what (else can (you do|we play)|can (i|we) play)|other ways to play)',
    '(tell me about|what are|explain) the [other|different] (modes|game modes|games|versions)',
    "~(what [other] (kinds|sorts|types|kind|sort) of (game|games) (are there|have you got|do you have|can (i|we) (play|do))|what (else|other games|modes) (is there|have you got)|are there [any] (other|different) (modes|games|versions|ways to play)|is there a (game|version|one) that (doesn't take (so|as) long|is (shorter|faster|different)))",
  ],
  ExplainDifferenceIntent: [
    "(what's|what is) the difference [between them|between the games]",
    '(how are they different|compare (them|the games))',
    '~(which (one|game) (is best|should i (play|pick|choose))|how do they differ|what are the differences)',
  ],
  ExplainLevelsIntent: [
    '(what|which|how many) (levels|difficulties|difficulty levels) (are there|do you have)',
    "(what are the levels|which level is [the] (easiest|hardest)|what's the difference between the levels|how (hard|good) are you)",
    `~(${TELL_ME} [about]|what are|list) the [different|level] (levels|difficulties|level (settings|options))`,
  ],
  ExplainPaperIntent: [
    '(how does paper [mode] work|what is paper mode|how do i play on paper|do i need (paper|a pen))',
  ],
  ExplainRuledOutIntent: ["(what does ruled out mean|why is (it|that) ruled out|why can't i (fire|shoot|go) there)"],
  RadarIntent: [`${USE} (radar|sonar) [scan|sweep]`, '(scan (the area|for ships)|send a (drone|scout|spy plane))'],
  WeaponsIntent: [
    `${USE} (air strike|airstrike|nuke|power up|special weapon|depth charge|shield)`,
    '(drop a nuke|call in an air strike|lay (a mine|mines)|[any] (power ups|special weapons)|nuclear bomb|repair my ship)',
  ],
  CustomRulesIntent: [
    '(make the (board|grid) (bigger|larger)|[a] (bigger|larger) (board|grid)|change the (board|grid) size)',
    '(custom (fleet|rules|board)|(add|have) (more ships|another ship)|make my own rules|place ships diagonally)',
  ],
  SkippingIntent: ['(skip|pass|miss) (my|this|a) (turn|go)', '(i pass|pass)'],
  RedoIntent: ['redo [that|my shot|the last move]'],
  NamesIntent: ['((change|set|remember) my name|(name|rename) my ships|call me by my name|my name is|call me)'],
  RemovingPlayersIntent: ['(remove|delete|erase|get rid of) (a player|this player|[player] (red|blue|green|gold))'],
  MessagesIntent: [
    '(send [him|her|them] a message|(message|text|tell|chat with|talk to) my (friend|opponent)|tell (him|her|them))',
  ],
  LeaderboardIntent: [
    '[show the|is there a] (leaderboard|leader board|high score table|world ranking)',
    "who's the best player",
  ],
  MusicIntent: [
    '(play (some music|music|a song)|(put|turn) [some|the] music (on|off)|background music|sing a song)',
    '(change your (voice|accent)|[use a] different voice|talk like a pirate)',
  ],
  TimerIntent: ['(set a (time limit|timer)|timed (game|mode)|is there a (timer|shot clock)|against the clock)'],
  OtherGamesIntent: [
    '[play] (chess|checkers|draughts|minesweeper|tic tac toe|noughts and crosses|connect four|hangman|cards|trivia)',
  ],
} satisfies Partial<Samples>;
