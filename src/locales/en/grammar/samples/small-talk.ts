import type { Samples } from '../../../grammar';

const YOU_ARE = "(you're|you are)";
const THAT_IS = "(that's|that is|that was|this is)";

export const smallTalk = {
  chat: [
    '(i see|i know|got it|i understand|fair enough|noted|interesting|whatever|oh well|if you say so|here (we go|goes)|one up)',
  ],
  'chat:greeting': [
    "(hello|hi|hello there|hi there|good (morning|afternoon|evening|day)|g'day|namaste|ahoy|hiya|howdy)",
  ],
  'chat:thanks': [
    "(thank you [very much|so much]|thanks [a lot|very much|so much]|cheers|ta|you're welcome)",
    '~(thanks|thank you) for (that|the game|playing)',
  ],
  'chat:praise': [
    '(well done|well played|good on you|good for you|not bad|very clever|i love this game)',
    '(good|nice|great) (shot|game|one|try|move|job|guess|shooting)',
    `${YOU_ARE} (good|clever|smart|good at this|on fire)`,
    `${THAT_IS} (fun|clever|a good (shot|game|one)|impressive)`,
  ],
  'chat:boast': [
    `(take that|i win|gotcha|got you|found you|in your face|${YOU_ARE} (going down|toast|finished|rubbish|bad at this))`,
    "(i'm (winning|going to (win|beat you|get you)|coming for you|on fire|the best)|you'll never (find|get|beat) (me|them|my ships))",
    "(i've got you [now]|you can't (beat|catch|find) me|there you are|i knew it)",
    "~(you're not (very good|so smart)|is that (all you've got|your best))",
  ],
  'chat:cheer': [
    '(yay|hooray|woo hoo|woohoo|wow|cool|nice|great|awesome|brilliant|ha|ha ha|phew|bingo|high five)',
    '~(haha|aha|woo|whoa|yippee|hurrah|sweet|excellent|perfect|lovely|good|fantastic|amazing|finally|at last|get in|ooh)',
  ],
  'chat:dismay': [
    '(oh no|oh dear|uh oh|darn|damn|ouch|argh|ugh|aw|too bad|bother|rats|oh man)',
    '~((darn|damn|dang) it|dang|drat|dammit|ow|aww|aargh|yikes|oof|bummer|blast|crap|shucks|gosh|jeez|grr|unfortunately|sadly)',
    "~(oh my [god|gosh|goodness]|so close|not again|what a (shame|pity)|that (hurt|hurts)|[bad|just my] luck|i'm losing|my poor ship)",
    '~(that was close|close one|nearly|almost)',
  ],
  'chat:complaint': [
    `([${THAT_IS}|it's] (not fair|unfair)|no fair|come on|${THAT_IS} (lucky|boring|annoying|ridiculous|stupid)|lucky (shot|guess|you))`,
    `(${YOU_ARE} (lucky|mean|annoying|kidding [me]|joking)|you got lucky|for (goodness|heaven's|god's) sake|i hate (you|this [game])|seriously)`,
  ],
  'chat:how-are-you': [
    "(how are you [doing|today|feeling]|are you (okay|having fun|scared|nervous|worried)|what's up)",
  ],
  'chat:who-are-you': ["(who are you|what's your name|what are you|are you (a robot|real|human|a person|a computer))"],
  'chat:are-you-there': [
    "(are you [still] there|can you hear me|are you (listening|awake)|i'm [still] here|where are you)",
  ],
  'chat:good-luck': [
    '(good luck|best of luck|wish me luck|may the best (one|player|man) win|fingers crossed|have fun)',
  ],
  'chat:joke': ['(tell [me] a joke|say something funny|make me laugh|know any jokes|another joke)'],
} satisfies Partial<Samples>;
