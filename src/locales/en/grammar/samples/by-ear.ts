import type { Samples } from '../../../../hearing/grammar';
import { FIRE, FIRED, I_AM, I_CANNOT, TELL_ME, WHAT_IS, YOU_ARE } from '../parts';

const OPEN = '(left|open|free)';
const LINE = '(row|column) ({row}|{column})';
const AREA = `(${LINE}|the {nth}|the {quarter})`;
const THERE = '(it|that [one]|there|(my|the|that) [last] (hit|one|shot|square)|where i hit [you])';
const SCREEN = '(the|a) (screen|board|app|card|display)';

export const byEar = {
  DirectionIntent: [
    '[going|heading|go|try|fire] {direction}',
    '(one {step}|{step} one|one square {step}|go {step} one)',
    '(go {direction} {distance}|{distance} squares {direction}|{direction} {distance}|{distance} {direction})',
    '[try] the (one|square) {direction} [of] [it|that]',
    '{direction} of (it|that)',
    '[one|{distance}] {direction} of {square}',
    '[one|just|the one] (above {above}|(below|under) {below})',
    '(next to|beside) {square}',
    '[fire at] [the] {quarter} corner',
    `~[go|try|fire] (one|the one|square) {direction} [[of] ${THERE}]`,
    `~[go|try|fire] {direction} (of ${THERE}|my hit|the last one)`,
    `~[go|try|fire] (one [more] {step}|{step} one [more|square]) [(of|from) ${THERE}]`,
    '~[try|fire] (one|{distance}|{distance} squares|one square|the one|the square) {direction} (of|from) {square}',
    '~[try|fire|shoot] [the square|the one|one|directly] (above {above}|(below|under|underneath|beneath) {below})',
    '~({distance} {direction} {square}|(somewhere|something|one) (next to|beside|near) {square}|near {square})',
    '~[try|go for|fire at|shoot|shoot at|go] [in] [the] ({quarter} corner|corner (at|in|on) the {quarter})',
    '~(keep going|carry on|continue|further|keep moving) {direction}',
    '~((what about|how about|try going|maybe) {direction}|{direction} again)',
    `~[${FIRE}] (the one|[the] square|[the] next (one|square)) [just|directly|immediately|straight] {direction} [[of|from] ${THERE}]`,
    `~[${FIRE}|move] [the] [directly|immediately|straight] {direction} [side|hand side] [(of|from) ${THERE}]`,
    `~[${FIRE}|move] [[in] [the] same (row|column|letter|number|line)] [but] ((one [more] [square|step|row|column|over|further]|a (square|step|row|column)) {step}|{step} [by] one [more|square|step|row|column]) [[of|from] ${THERE}]`,
    '~(keep [on] (going|firing|shooting|heading)|go (further|on)|work (my|your) way) {direction}',
    `~[${FIRE}|what about|how about] one (to|on) the {step} [[of|from] ${THERE}]`,
    '~(okay|now|then|and|and then|okay now) {direction}',
    `~[${FIRE}|move] ({direction} a (bit|little|touch|square|step|space)|a (bit|little|touch) [further|more] {direction}|along [one] {direction})`,
    `~[${FIRE}] (the one|the square|directly|straight) {direction} (it|that|that one|the hit|my hit|the last one)`,
  ],
  KeepGoingIntent: [
    '(keep going|carry on|continue|keep on|keep firing) (that way|the same way|in [the] same direction|in that direction|along)',
    '(keep going|[the] same (direction|way) [again]|[the] next one along|one (more along|further)|follow (it|the line|the ship))',
    `~((stay|keep|carry on|continue|keep going|keep firing) (on|in|along|down) (that|the|the same) (line|row|column|ship)|[${FIRE}] the next (one|square) (in (the|that) (line|row)|in line|along|after that)|keep on going|go on [in] (that|the same) (way|direction)|(finish|sink) (it|that ship) off|one more [in] (that|the same) (way|direction))`,
    '~((stick (with|to)|stay with|go with|follow|hold) (that|this|the same) (direction|line|way|row|column|course)|straight (on|ahead)|[keep] going straight|next in line|one more along)',
  ],
  OtherWayIntent: [
    '[try|go|go back|fire at] [the] (other|opposite) (way|end|direction|side)',
    '~(reverse|turn around)',
    `~[${FIRE}|go back [to]|switch to|how about|what about] [from] the (other|opposite|far) (way|end|direction|side) [of (it|the ship)]`,
    `~[${FIRE}] it from the (other|opposite|far) (end|side)`,
  ],
  'AMAZON.NextIntent': ['(next|next (row|column|line)|read on|go on reading|the next row|and the next)'],
  FirstIntent: ['[fire at] [the] first [one]', 'the former'],
  SecondIntent: ['[fire at] [the] second [one]', 'the latter'],
  LastIntent: ['the last one'],
  AroundIntent: [
    `${WHAT_IS} [open|free|left] (around|next to|near) {square}`,
    `${WHAT_IS} [open|free|left] (around|next to) (it|that|my hit)`,
    `~(which|what) squares [are ${OPEN}] (around|next to|beside) {square} [are ${OPEN}]`,
    `~(which|what) squares are ${OPEN} (around|next to) (it|that)`,
    `~(${WHAT_IS}|what (squares|ones) are) [still] (open|free|left|untried) (around|next to|beside|near) ({square}|${THERE})`,
    `~what [squares|ones] (around|next to|beside|near) ({square}|${THERE}) (haven't i ${FIRED}|have i not ${FIRED}|are ${OPEN})`,
  ],
  AdviceIntent: [
    'should i (try|fire at|shoot|shoot at|go for|pick) {square}',
    '(is {square} (a good (shot|idea)|worth (it|a try))|what do you think (of|about) {square})',
    '~((is|would) {square} [be] (a good (shot|idea|guess|move|choice)|worth (a shot|trying)|any good|smart|wise))',
    '~(do you think [i should (try|go for)] {square}|(is it|should it be|should i go|do you recommend) {square})',
    `~((do you (think|reckon)|would you say) {square} (is|would be) (any good|a good (one|shot|idea|bet)|worth (it|a try|a shot))|what are (the|my) (odds|chances) (of|on|for|at|with) {square}|would you ${FIRE} {square})`,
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
    "~(how is|how's|how are) {whose} {ship} (holding up|looking|getting on|faring)",
  ],
  SituationIntent: [
    `(where are my hits|${WHAT_IS} the situation|describe the situation|give me an overview|sum it up)`,
    '(where (was|is) (my|that|the) [last] hit|where did i (hit [you]|get a hit)|where i hit you|which ship (have|did) i hit)',
    '(what am i working on|is anything wounded|which ship is wounded|any (open|unfinished) hits|have i got any hits)',
    `~[${TELL_ME}] (where|what square) (was|is|were) (my|that|the) [last] (hit|hits)`,
    `~[${TELL_ME}] (where|what square) ([was it] i (hit|got)|did i (hit|get)) (you|your ship|it) [on|at]`,
  ],
  LargestGapIntent: [
    `[where's|where is|${WHAT_IS}] [the] (biggest|largest) (gap|space|open area|empty area)`,
    "(where's|where is [there]) [the] most (open water|space|room)",
    'which (part|area) (is emptiest|is most open|have i not tried)',
    `~(what|where) (area|part|side|corner|section) [of the board] (has the most (room|space|water|squares left)|is (the emptiest|most empty|least explored)|haven't i ${FIRED})`,
  ],
  RecapIntent: [
    '(where (were we|was i|did we get to|did we leave off|had we got to|are we up to)|catch me up|give me a recap)',
    "(what were we doing|i've lost track|i forgot where we were|where we were)",
    `~[${TELL_ME}] where (we|i) (were|was|got to|left off|are up to|had got to)`,
    "~(what's (happened|been happening|going on) [in (the|this) game]|bring me up to (speed|date)|fill me in|refresh my memory)",
  ],
  SlowerIntent: [
    '(speak|talk|say it|read it) (slower|slowly|more slowly)',
    "(slow down|slower|slowly|[you're|that's|you're talking|you're speaking|you're going|you talk] too (fast|quick))",
    "(don't (talk|speak) so (fast|quickly)|i can't keep up)",
    `~((speak|talk|go|say (it|that|things)|read [it|that]) (slower|slow|slowly|more slowly)|slow (it|things) down|[${YOU_ARE}|you|that's|it's] [talking|speaking|going|talk|speak|go] [way|much|far] too (fast|quick|quickly))`,
    `~[(talk|speak|go) (slower|slowly) [please]] ${I_CANNOT} (follow|keep up) [with] [you]`,
  ],
  FasterIntent: [
    '(speak|talk) (faster|quicker|more quickly)',
    "([you're|you're talking|you talk] too slow|speed up|faster|be quick)",
    `~((speak|talk|go) (faster|more quickly)|speed (it|things) up|hurry [it] up|get a move on|pick up the pace|(${YOU_ARE}|you) [talking|speaking|talk|speak] [way|much|far] too (slow|slowly))`,
  ],
  TipsOffIntent: [
    "(no [more]|stop [giving me|with] [the]|i don't (need|want) [the|any|your]|enough [with the]|skip the) tips",
  ],
  ByEarIntent: [
    `i (can't|cannot) (see|look at) ${SCREEN}`,
    `(i (don't have|haven't got) ${SCREEN}|(i have|there's) no screen|i can't see [anything])`,
    "((i'm|i am) (blind|visually impaired|partially sighted|driving)|play by ear|audio only)",
    `~(${I_CANNOT} see (very well|it|the (squares|picture))|my (eyes are|eyesight is|sight is) (bad|poor)|(this|my) (echo|device|speaker|one) (has no|doesn't have a) screen|${I_AM} not (looking at|near) the screen)`,
  ],
  GuideOnIntent: [
    '(guide me|guide me through (it|the game)|be my guide|start guiding me|guide me again)',
    "~(keep guiding me|i need (a guide|guidance|guiding)|(always|keep) (tell|telling) me (what's open|the open squares))",
  ],
  GuideOffIntent: [
    "((stop|quit) guiding [me]|don't guide me [any more|anymore]|no (guidance|guiding))",
    "~(stop (telling me|reading|naming|listing) [the] open squares|i don't need (a guide|guiding))",
  ],
  ByEyeIntent: ['i can see (the screen|the board|it now)', 'i have a screen'],
} satisfies Partial<Samples>;
