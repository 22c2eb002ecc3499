import type { Grammar } from '../../grammar';

const THAT_IS = "[that's|that is|that was|it's|it is|it was]";

export const choices: Grammar['choices'] = {
  SHIP: {
    carrier: ['carrier', '(the|my) carrier', 'carriers', 'aircraft carrier', '(five|5) (decker|deck ship|square ship)'],
    battleship: ['battleship', '(the|my) battleship', 'battle ship', '(four|4) (decker|deck ship|square ship)'],
    cruiser: ['cruiser', '(the|my) cruiser', 'cruisers', '(three|3) (decker|deck ship|square ship)'],
    destroyer: [
      'destroyer',
      '(the|my) destroyer',
      'destroyers',
      'patrol (boat|ship)',
      '(two|2|double) (decker|deck ship|square ship)',
    ],
    submarine: [
      'submarine',
      '(the|my) submarine',
      'submarines',
      'sub',
      'subs',
      '(single|one|1) (decker|deck ship|square ship)',
    ],
    longest: ['biggest ship', '(big|longest|largest) ship'],
    shortest: ['smallest ship', '(little|small|shortest) ship'],
  },
  DIRECTION: {
    right: ['across', '[to the] right', 'rightwards', 'east', 'horizontal', 'horizontally', 'sideways'],
    down: ['down', 'downward', 'downwards', 'south', 'vertical', 'vertically'],
    left: ['left', 'to the left', 'leftwards', 'west'],
    up: ['up', 'upward', 'upwards', 'north'],
  },
  RESULT: {
    miss: [
      'miss',
      `${THAT_IS} [a|another] miss`,
      '[no|nope] [you] missed [me|again|it]',
      '(no|nope|you) miss',
      '(mist|misses|miss again|mrs|ms)',
      '([just|only] water|splash|nothing [there]|empty|no luck|not a hit|not even close|no ship [there])',
      "[that|it] (wasn't|was not) a hit",
      "you (didn't|did not) (hit|get) (me|anything)",
      '(close but no|close but no cigar|[a] near miss|way off|miles off|not quite|mess|missed by a mile|all water)',
      "(you hit (water|nothing)|in the (water|sea)|there's nothing there|swing and a miss|no hits|it missed|plop)",
      "((no|nope) (that's|it's) a miss|(nope|miss|missed) try again)",
      '(hit|sunk) (i mean|sorry) miss',
    ],
    hit: [
      'hit',
      `${THAT_IS} [a|another|a direct] hit`,
      '[you] (hit|got) (me|one|it|a ship|my ship) [again]',
      "(you hit|you got|you've hit|you have hit|you damaged|i'm hit|i am hit|i've been hit)",
      '(direct hit|hit again|hits|damaged|wounded|ouch)',
      '[a] hit [but] not sunk',
      '(not sunk [yet]|[a] hit [but] still afloat|boom|kaboom|bang)',
      "(bullseye|you found (me|one|my ship)|it hit|you've got me)",
      '(miss|sunk) (i mean|sorry) hit',
    ],
    sunk: [
      'sunk',
      `${THAT_IS} (sunk|destroyed|a kill)`,
      "[you|you've|you have|you just] (sank|sunk|destroyed|killed) [me|it|one|my ship|a ship]",
      '[a] hit [and] (sunk|sank|sink)',
      '[a] hit and you (sank|sunk) [it|me]',
      "(sink|you sink|sinking|sunken|kill|dead|i'm sunk|ship sunk|it sank)",
      "(it's gone|it went down|it's going down|that sinks it)",
      '(you finished it [off]|you blew it up|sinked|you sinked it|sunked)',
      '(miss|hit) (i mean|sorry) (sunk|sank)',
    ],
  },
  CORRECTION: { miss: ['miss', 'a miss'], hit: ['hit', 'a hit'], sunk: ['sunk', 'sank', 'sink', 'hit and sunk'] },
  LEVEL: {
    cadet: ['cadet', 'easy', 'easiest', 'beginner', 'novice'],
    captain: ['captain', 'medium', 'normal', 'intermediate'],
    admiral: ['admiral', 'hard', 'hardest', 'difficult', 'expert'],
  },
  BOARD: {
    paper: ['on paper', 'paper', 'with [pen and|pencil and] paper', 'in paper mode'],
    aloud: ['with my own ships', 'with my own fleet', "and (i'll|i will|let me) place my ships"],
    automatic: ['with random ships', 'without paper', 'and place my ships for me'],
  },
  RULE_SET: {
    classic: ['classic', '(ten|10) (ship|ships)', '(original|regular|standard|full size)'],
    'five-ship': ['five ship', '(five|5) ships', '5 ship', '(box|boxed|hasbro|milton bradley|board game)'],
    quick: ['quick', '(short|fast|mini|small)', '(six by six|6 by 6)', '(three|3) (ship|ships)'],
  },
  TURNS: {
    salvo: ['salvo', '(salvos|salvoes)', '(a|one) shot (for each|for every|per) ship'],
    alternate: ['alternating', 'turn about'],
    'hit-again': ['hit again rule', 'bonus shots'],
    usual: ['usual turns', '(normal|ordinary|regular) turns', '(no|without|no more) salvo', 'salvo off'],
  },
  WHOSE: {
    you: ['my', 'my own', 'our'],
    opponent: [
      'your',
      "(their|his|her|alexa's|enemy|the enemy|the enemy's|the other)",
      "(my|the) (opponent's|friend's)",
    ],
  },
};
