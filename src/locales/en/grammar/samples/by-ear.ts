import type { Samples } from '../../../grammar';

const WHAT_IS = "(what's|what is)";
const OPEN = '(left|open|free)';
const LINE = '(row {row}|column {column})';
const AREA = '(row {row}|column {column}|the {quarter})';
const THERE = '(it|that|my hit|the last one)';
const SCREEN = '(the|a) (screen|board|app|card|display)';

export const byEar = {
  DirectionIntent: [
    '[going|heading|go|try|fire] {direction}',
    '(one {step}|{step} one|one square {step}|go {step} one)',
    '(go {direction} {row}|{row} squares {direction}|{direction} {row}|{row} {direction})',
    '[try] the (one|square) {direction} [of] [it|that]',
    '{direction} of (it|that)',
    '[one|{row}] {direction} of {square}',
    '[one|just|the one] (above {above}|(below|under) {below})',
    '(next to|beside) {square}',
    '[fire at] [the] {quarter} corner',
    `~[go|try|fire] (one|the one|square) {direction} [[of] ${THERE}]`,
    `~[go|try|fire] {direction} (of ${THERE}|my hit|the last one)`,
    `~[go|try|fire] (one [more] {step}|{step} one [more|square]) [(of|from) ${THERE}]`,
    '~[try|fire] (one|{row}|{row} squares|one square|the one|the square) {direction} (of|from) {square}',
    '~[try|fire|shoot] [the square|the one|one|directly] (above {above}|(below|under|underneath|beneath) {below})',
    '~({row} {direction} {square}|(somewhere|something|one) (next to|beside|near) {square}|near {square})',
    '~[try|go for|fire at|shoot|shoot at|go] [in] [the] ({quarter} corner|corner (at|in|on) the {quarter})',
    '~(keep going|carry on|continue|further|keep moving) {direction}',
    '~((what about|how about|try going|maybe) {direction}|{direction} again)',
  ],
  'keep-going': [
    '(keep going|carry on|continue|keep on|keep firing) (that way|the same way|in [the] same direction|in that direction|along)',
    '(keep going|[the] same (direction|way) [again]|[the] next one along|one (more along|further)|follow (it|the line|the ship))',
  ],
  'other-way': ['[try|go|go back|fire at] [the] (other|opposite) (way|end|direction|side)', '~(reverse|turn around)'],
  next: ['(next|next (row|column|line)|read on|go on reading|the next row|and the next)'],
  first: ['[fire at] [the] first [one]', 'the former'],
  second: ['[fire at] [the] second [one]', 'the latter'],
  last: ['the last one'],
  AboutSquareIntent: [
    `${WHAT_IS} [open|free|left] (around|next to|near) {around}`,
    `${WHAT_IS} [open|free|left] (around|next to) (it|that|my hit)`,
    'should i (try|fire at|shoot|shoot at|go for|pick) {advice}',
    '(is {advice} (a good (shot|idea)|worth (it|a try))|what do you think (of|about) {advice})',
    `~(which|what) squares [are ${OPEN}] (around|next to|beside) {around} [are ${OPEN}]`,
    '~((is|would) {advice} [be] (a good (shot|idea|guess|move|choice)|worth (a shot|trying)|any good|smart|wise))',
    '~(do you think [i should (try|go for)] {advice}|(is it|should it be|should i go|do you recommend) {advice})',
    `~(which|what) squares are ${OPEN} (around|next to) (it|that)`,
  ],
  OpenSquaresIntent: [
    `(what's (left|open|free)|open squares) in ${AREA}`,
    '(open squares|which squares are (open|untried))',
    `~(${WHAT_IS}|(which|what) squares are|is there anything|anything) [still] (${OPEN}|untried) (in|on) ${AREA}`,
    `~((what|where) (haven't i|have i not) (tried|fired|shot|been)|where can i still (go|fire)) [in ${AREA}]`,
    `~((free|empty|untried) squares [in ${AREA}]|how much of ${LINE} is left|what's (still open|untried))`,
  ],
  DamageIntent: [
    "(how is|how's|how are) {whose} {ship} [doing]",
    'is {whose} {ship} (hit|damaged|okay)',
    '~(has {whose} {ship} been (hit|damaged)|is {whose} {ship} (alright|safe|still alive|hurt)|did you hit {whose} {ship})',
    '~(how (damaged is|many hits [are] on) {whose} {ship}|have (i|you) hit {whose} {ship})',
  ],
  situation: [
    `(where are my hits|${WHAT_IS} the situation|describe the situation|give me an overview|sum it up)`,
    '(where (was|is) (my|that|the) [last] hit|where did i (hit [you]|get a hit)|where i hit you|which ship (have|did) i hit)',
    '(what am i working on|is anything wounded|which ship is wounded|any (open|unfinished) hits|have i got any hits)',
  ],
  'largest-gap': [
    `[where's|where is|${WHAT_IS}] [the] (biggest|largest) (gap|space|open area|empty area)`,
    "(where's|where is [there]) [the] most (open water|space|room)",
    'which (part|area) (is emptiest|is most open|have i not tried)',
  ],
  recap: [
    '(where (were we|was i|did we get to|did we leave off|had we got to|are we up to)|catch me up|give me a recap)',
    "(what were we doing|i've lost track|i forgot where we were|where we were)",
  ],
  slower: [
    '(speak|talk|say it|read it) (slower|slowly|more slowly)',
    "(slow down|slower|slowly|[you're|that's|you're talking|you're speaking|you're going|you talk] too (fast|quick))",
    "(don't (talk|speak) so (fast|quickly)|i can't keep up)",
  ],
  faster: [
    '(speak|talk) (faster|quicker|more quickly)',
    "([you're|you're talking|you talk] too slow|speed up|faster|be quick)",
  ],
  'tips-off': [
    "(no [more]|stop [giving me|with] [the]|i don't (need|want) [the|any|your]|enough [with the]|skip the) tips",
  ],
  'by-ear': [
    `i (can't|cannot) (see|look at) ${SCREEN}`,
    `(i (don't have|haven't got) ${SCREEN}|(i have|there's) no screen|i can't see [anything])`,
    "((i'm|i am) (blind|visually impaired|partially sighted|driving)|play by ear|audio only)",
  ],
  'by-eye': ['i can see (the screen|the board|it now)', 'i have a screen'],
} satisfies Partial<Samples>;
