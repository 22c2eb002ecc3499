import type { Samples } from '../../../../hearing/grammar';
import { I_AM, THEY_ARE, YOU_ARE } from '../parts';

const THAT_IS = "(that's|that is|that was|this is)";

export const smallTalk = {
  ChatIntent: [
    '(i see|i know|got it|i understand|fair enough|noted|interesting|whatever|oh well|if you say so|here (we go|goes))',
    `~(${THEY_ARE}|this is|it's) (taking (ages|forever|(her|his|their) time|a while|so long)|so slow)`,
  ],
  GreetingIntent: [
    "(hello|hi|hello there|hi there|good (morning|afternoon|evening|day)|g'day|namaste|ahoy|hiya|howdy)",
  ],
  ThanksIntent: [
    "(thank you [very much|so much]|thanks [a lot|very much|so much]|cheers|ta|you're welcome)",
    '~(thanks|thank you) for (that|the game|playing)',
  ],
  PraiseIntent: [
    '(well done|well played|good on you|good for you|not bad|very clever|i love this game)',
    '(good|nice|great) (shot|game|one|try|move|job|guess|shooting)',
    `${YOU_ARE} (good|clever|smart|good at this|on fire)`,
    `${THAT_IS} (fun|clever|a good (shot|game|one)|impressive)`,
    `~(${YOU_ARE} [rather|pretty|getting] (good|clever|smart|great|brilliant) [at this [game]] [aren't you]|${I_AM} (enjoying|loving) (this|it) [game]|(this|that) (is|was) [good|great] fun|i (like|love) (this game|playing with you)|what a (shot|game))`,
  ],
  BoastIntent: [
    `(take that|i win|gotcha|got you|found you|in your face|${YOU_ARE} (going down|toast|finished|rubbish|bad at this))`,
    "(i'm (winning|going to (win|beat you|get you)|coming for you|on fire|the best)|you'll never (find|get|beat) (me|them|my ships))",
    "(i've got you [now]|you can't (beat|catch|find) me|there you are|i knew it)",
    "~(you're not (very good|so smart)|is that (all you've got|your best))",
    `~((i'm|i am) (gonna|going to) (get|sink|beat|find|crush|destroy) (you|your ships|them all)|${YOU_ARE} (gonna|going to) lose|you (don't stand|haven't got) a chance|(watch|look) out|you can't hide|prepare to (lose|sink|die)|i'm (on to|onto|catching) you)`,
    `~(${YOU_ARE} (never|not) (going to|gonna)|you (won't|will never)) (find|get|beat|catch|sink) (me|them|it|my ships)`,
    "~(you'll|you will) never win",
    '~yes (got you|gotcha|found you|take that)',
    "~you're not (very good|so smart|that good) are you",
  ],
  CheerIntent: [
    '(yay|hooray|woo hoo|woohoo|wow|cool|nice|great|awesome|brilliant|ha|ha ha|phew|bingo|high five)',
    '~(haha|aha|woo|whoa|yippee|hurrah|sweet|excellent|perfect|lovely|good|fantastic|amazing|finally|at last|get in|ooh)',
    '~i got (one|a hit)',
  ],
  DismayIntent: [
    '(oh no|oh dear|uh oh|darn|damn|ouch|argh|ugh|aw|too bad|bother|rats|oh man)',
    '~((darn|damn|dang) it|dang|drat|dammit|ow|aww|aargh|yikes|oof|bummer|blast|crap|shucks|gosh|jeez|grr|unfortunately|sadly)',
    "~(oh my [god|gosh|goodness]|so close|not again|what a (shame|pity)|that (hurt|hurts)|[bad|hard|tough|just my] luck|i'm losing|my poor ship)",
    '~(that was close|close one|nearly|almost)',
    '~not my (ship|ships|battleship|carrier|cruiser|destroyer|submarine)',
  ],
  ComplaintIntent: [
    `([${THAT_IS}|it's] (not fair|unfair)|no fair|come on|${THAT_IS} (lucky|boring|annoying|ridiculous|stupid)|lucky (shot|guess|you))`,
    `(${YOU_ARE} (lucky|mean|annoying|kidding [me]|joking)|you got lucky|for (goodness|heaven's|god's) sake|i hate (you|this [game])|seriously)`,
    "~(you (rotter|rascal|devil|monster|meanie|sneak|suck|stink|beast)|you (cheeky|sneaky|lucky|little|jammy) (thing|devil|monkey|so and so)|(stop hitting|leave) my (ships|ship) [alone]|how dare you|(this|that) (sucks|stinks)|(this is|it's) (hopeless|impossible|rubbish|taking forever))",
  ],
  HowAreYouIntent: ["(how are you [doing|today|feeling]|are you (okay|having fun|scared|nervous|worried)|what's up)"],
  WhoAreYouIntent: ["(who are you|what's your name|what are you|are you (a robot|real|human|a person|a computer))"],
  AreYouThereIntent: [
    "(are you [still] there|can you hear me|are you (listening|awake)|i'm [still] here|where are you)",
  ],
  GoodLuckIntent: ['(good luck|best of luck|wish me luck|may the best (one|player|man) win|fingers crossed|have fun)'],
  JokeIntent: ['(tell [me] a joke|say something funny|make me laugh|know any jokes|another joke)'],
} satisfies Partial<Samples>;
