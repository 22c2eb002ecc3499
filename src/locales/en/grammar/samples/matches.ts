import type { Samples } from '../../../grammar';

const WHAT_IS = "(what's|what is)";
const ALEXA = '(alexa|you|the computer)';

export const matches = {
  TwoPlayersIntent: [
    '[play|start] [a] (two player|two players) [{rules}|{turns}] [game|mode]',
    '[play|start] [a] ({rules}|{turns}) game (for|with) two [players]',
    '[play] on (this|the same) echo',
    "~((there's|there are) two of us|pass and play)",
  ],
  here: [
    "[they're|she's|he's|we're both] [right] here",
    "~[they're|she's|he's|we're|they are|she is|he is|we are] ([both|sitting] here [with me]|in the [same] room|(next to|beside|with) me|on (this|the same) (one|echo|device))",
  ],
  elsewhere: [
    "(they're|she's|he's) (not here|somewhere else|at (their|her|his) house)",
    '(not here|somewhere else|far away|at (their|her|his) house)',
    "~[they're|she's|he's|they are|she is|he is] (away|at (home|work|college|school)|(at|in) (their|her|his) [own] (place|home|house|room)|on (another|a different) (echo|device|one))",
    '~((they|she|he) (live|lives) (somewhere else|far away|abroad)|(their|her|his) own [one])',
  ],
  'add-player': [
    '(add|create) (a|a new|another) (player|profile)',
    "(new player|i'm a new player|i want my own (game|record|profile))",
  ],
  SwitchPlayerIntent: ["(i'm|i am|this is|switch to|play as) {colour}", '(switch|change|next) (player|players)'],
  InviteIntent: [
    '(play|play with|play against|invite|challenge|start a game with|new game with) a friend',
    '(play|invite|challenge) my friend',
    '[on] (their|his|her) own (echo|device)',
    '(host|create) a (game|match)',
    'play [a] ({rules}|{turns}) [game] (with|against) (a|my) friend',
    '(start a match|play another person)',
    `(${WHAT_IS}|repeat|tell me) (my|the) [game] code`,
    '(invite|challenge) my (brother|sister|mum|mom|dad|son|daughter|wife|husband|cousin|mate)',
    'play (with|against) (a mate|friends|a real person|a human)',
    '(code|my code|(say|read) the code [again]|what was the (code|number)|(give me|get) a code|the code again)',
  ],
  JoinIntent: [
    'join [game|match|a game|the game|a match|a friend|my friend] [{code}]',
    'join [game|the game] (number|code|with code|with the code) {code}',
    '(code|game code|the code is|my code is|enter code) {code}',
    'i have a code',
    "join (a|a friend's|my friend's) (game|match) with [the] code {code}",
    "(enter [a|the] code|use [a] code|i've got a code|join with a code|join my friend's game|my friend gave me a code)",
    '(i have a code|use code|the number is) {code}',
    "~(my (friend|sister|brother) (sent|gave|texted) me a code|i (was given|got) a code|i've been invited)",
    "~(i've got|i have) a game code",
  ],
  FindOpponentIntent: [
    'find [me] (an opponent|a match|a game|a player|someone|someone to play|a stranger|opponent)',
    '(play|play with|play against) (a stranger|anyone|a random opponent)',
    'play [a] ({rules}|{turns}) [game] (with|against) a stranger',
    '(play online|quick match|random opponent)',
    '(find somebody|is anyone (online|waiting))',
    '~(is [there] (anybody|anyone) (online|waiting|around) [to play]|play (someone|somebody|people) online|match me with (someone|anyone))',
  ],
  check: [
    'check [again|now|the match|my match|the game]',
    "(is it my (turn|go|move) [yet]|my turn|whose (turn|go|move) [is it]|who's turn is it|any news|anything yet)",
    '(has|did) (my friend|my opponent|anyone) (moved|move|fired|fire|played|play|joined|join) [yet]',
    'have they (moved|fired|played|joined) [yet]',
    '(has|did) (he|she) (moved|move|gone|go|fired|played|joined|join) [yet]',
    '(did they (move|go|fire|play|join)|have they gone|(are they|is he|is she|is my friend) (here|there|ready)) [yet]',
    'what did (they|he|she|my friend|my opponent) do',
    '(keep waiting|keep looking|which game is this)',
    "(who am i playing [against|with]|who's my opponent|any update|refresh)",
    "~(has (she|my friend|my opponent) (had|taken|made) (her|his|a) (go|turn|shot|move)|did (she|they|my friend) (take|make) a (shot|turn|move)|is it (me|mine) [yet]|[has] anything (happened|changed|new) [yet]|who's (up|next)|is it (red or blue|blue or red|red's turn|blue's turn)|am i up)",
    '~(any news|anything) from (my friend|my opponent|her|them)',
  ],
  alerts: [
    '(notify|alert|remind|ping) me',
    "(notify me|tell me|let me know|alert me|remind me) when (it's my (turn|go)|it is my turn|they (move|join)|my friend (moves|joins))",
    '[turn on|turn off|enable|disable] (notifications|alerts)',
    '(notifications|alerts) (on|off)',
    "(let me know|tell me) when (she's|he's|they've) (played|moved|gone|joined)",
  ],
  resign: ['[i] (resign|resign from|concede|forfeit|abandon|give up|end|leave|quit) (the|this|my) match'],
  rematch: [
    '[a|play a|start a|ask for a|offer a|i want a|accept the] (rematch|re match)',
    'play them again',
    '~(bring on the rematch|(get|have) my revenge|play (him|her) again)',
    '(have|do) a rematch',
  ],
  'cancel-invitation': [
    '(cancel|withdraw) [the|my] (invitation|invite|code|search|match|rematch)',
    'stop (waiting|looking|searching) [for an opponent]',
  ],
  switch: ['(switch|swap|change) (game|games)', 'switch', '[switch to|go to] (the|my) other game', 'other game'],
  'to-match': [
    '[switch to|go to|back to|go back to|continue|resume|play|open] (my|the) match',
    '(switch to|back to) (match|my friend|the game with my friend)',
  ],
  'to-alexa': [
    `(play|play against|play with|switch to|back to|go back to) ${ALEXA}`,
    `(switch to|back to|continue) (my|the) game (against|with) ${ALEXA}`,
    '(play solo|single player|switch to solo)',
    '(play (against|with) me|play (alone|by myself|on my own)|one player)',
    'play (you|against you) (while i wait|in the meantime)',
  ],
  someone: [
    'play with someone',
    'play (with|against) my (friend|sister|brother|mum|mom|dad|son|daughter|wife|husband|cousin|mate|partner|kids|grandson|granddaughter)',
    '(play (with|against) (grandma|grandpa|another person|each other)|play each other|multiplayer|my (friend|sister|brother) wants to play)',
    '(start a|new) game with my friend',
  ],
  who: ["(who's playing|who am i|(which|what) (player|colour|color) am i)"],
  deadline: [
    "(how (long|much time) (do i have|have i got|do they have) [left|to move]|when's the deadline|when does (this|the) (game|match) (expire|run out)|is there a time limit)",
  ],
} satisfies Partial<Samples>;
