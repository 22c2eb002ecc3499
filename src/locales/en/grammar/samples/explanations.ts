import type { Samples } from '../../../grammar';

const WHY = '(why|how come)';
const USE = '[use|use the|use a|do a|is there a|do i have a|can i have a]';

export const explanations = {
  'explain:axes': [
    '(are|do) [the] (letters|numbers) [go] (across or down|across|down|along the top|down the side|rows or columns)',
    '(which way (do|are) the (letters|numbers) [go]|is it (letter|number) first|how is the (board|grid) (laid out|labelled))',
    '(which (are|is) the (rows|columns)|where is a one|what do the letters go up to)',
  ],
  'explain:turns': [
    `${WHY} [do|did] (you|i) (get to go again|go again|get another (go|turn|shot)|(shoot|fire|go) twice|get two (goes|turns|shots))`,
    '(how do turns work|do i (go again|get another (go|turn|shot)) [after a hit|if i hit]|why is it (still your|not my) turn)',
    '(you (went|fired|shot) twice|you had two (goes|turns|shots)|how many shots do i get|what is salvo|how does salvo work)',
  ],
  'explain:cheating': [
    "(are you cheating|you're cheating|you (cheat|cheated|cheater|must be cheating|peeked)|do you cheat|stop cheating|no peeking)",
    '((can|do) you see|are you (looking|peeking) at|do you know where) my (ships|board) [are]',
    '(how (did|do) you know [that|where it was|that was there]|(do|did) you move your ships|are you (peeking|lying)|is this rigged)',
  ],
  'explain:modes': [
    '(what|which) [other|different] (game modes|modes|games|versions|kinds of game|types of game) (are there|do you have|can we play)',
    '(game modes|list the modes|what (else can (you do|we play)|can (i|we) play)|other ways to play)',
  ],
  'explain:levels': [
    '(what|which|how many) (levels|difficulties|difficulty levels) (are there|do you have)',
    "(what are the levels|which level is [the] (easiest|hardest)|what's the difference between the levels|how (hard|good) are you)",
  ],
  'explain:paper': ['(how does paper [mode] work|what is paper mode|how do i play on paper|do i need (paper|a pen))'],
  'explain:ruled-out': ["(what does ruled out mean|why is (it|that) ruled out|why can't i (fire|shoot|go) there)"],
  'unavailable:radar': [
    `${USE} (radar|sonar) [scan|sweep]`,
    '(scan (the area|for ships)|send a (drone|scout|spy plane))',
  ],
  'unavailable:weapons': [
    `${USE} (air strike|airstrike|nuke|power up|special weapon|depth charge|shield)`,
    '(drop a nuke|call in an air strike|lay (a mine|mines)|[any] (power ups|special weapons)|nuclear bomb|repair my ship)',
  ],
  'unavailable:custom-rules': [
    '(make the (board|grid) (bigger|larger)|[a] (bigger|larger) (board|grid)|change the (board|grid) size)',
    '(custom (fleet|rules|board)|(add|have) (more ships|another ship)|make my own rules|place ships diagonally)',
  ],
  'unavailable:skipping': ['(skip|pass|miss) (my|this|a) (turn|go)', '(i pass|pass|skip)'],
  'unavailable:redo': ['redo [that|my shot|the last move]'],
  'unavailable:names': ['((change|set|remember) my name|(name|rename) my ships|call me by my name|my name is|call me)'],
  'unavailable:removing-players': [
    '(remove|delete|erase|get rid of) (a player|this player|[player] (red|blue|green|gold))',
  ],
  'unavailable:messages': [
    '(send [him|her|them] a message|(message|text|tell|chat with|talk to) my (friend|opponent)|tell (him|her|them))',
  ],
  'unavailable:leaderboard': [
    '[show the|is there a] (leaderboard|leader board|high score table|world ranking)',
    "(who's the best player|how do i compare to other (people|players))",
  ],
  'unavailable:music': [
    '(play (some music|music|a song)|(put|turn) [some|the] music (on|off)|background music|sing a song)',
    '(change your (voice|accent)|[use a] different voice|talk like a pirate)',
  ],
  'unavailable:timer': ['(set a (time limit|timer)|timed (game|mode)|is there a (timer|shot clock)|against the clock)'],
  'unavailable:other-games': [
    '[play] (chess|checkers|draughts|minesweeper|tic tac toe|noughts and crosses|connect four|hangman|cards|trivia)',
  ],
} satisfies Partial<Samples>;
