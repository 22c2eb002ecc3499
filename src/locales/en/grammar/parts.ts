// Parts of patterns that several requests share.

export const THAT =
  '(that|it|this|what you [just] said|(that|the|your|this) (statement|answer|information|one)|my answer|the answer to that)';
export const THAT_IS = `(that's|it's|${THAT} (is|was|would be|will be|must be|has to be|seems|seems to be|appears|appears to be|sounds|looks))`;
export const VERY =
  '(definitely|absolutely|completely|totally|certainly|entirely|exactly|indeed|surely|clearly|probably|most (likely|definitely)|so)';
export const I_THINK =
  "(i (believe|think|feel|know|agree|can confirm|confirm|would say|would guess)|i'd say|i'm [pretty] (sure|certain|positive)|i am (sure|afraid|certain))";
export const I_SAY =
  "(i (say|vote|choose|pick|answer|meant|said)|(i'd|i would|i'll|i will|i must|i have to|i've got to|i gotta|i'm going to|i am going to|let's) (say|go with|answer))";

export const WHAT_IS = "(what's|what is)";
export const I_AM = "(i'm|i am|we're|we are)";
export const I_HAVE = "(i|we|i've|we've|i have|we have)";
export const YOU_ARE = "(you're|you are)";
export const THEY_ARE = "(they're|she's|he's|they are|she is|he is)";
export const I_MUST = `(${I_HAVE} (have to|got to|need to|must|gotta|should)|(i'd|we'd) better|gotta|got to|need to|(it's|it is) time [for (me|us)] to)`;
export const I_DO_NOT = "(i|we) (don't|do not)";
export const I_CANNOT = "(i|we) (can't|cannot|can not|couldn't|could not)";
/** What leads to an indirect question. */
export const TELL_ME = `((tell|remind|show|give|read) (me|us)|let me know|do you know|know|explain|i wonder|${I_HAVE} (forgot|forget|forgotten|lost track of)|(${I_CANNOT}|${I_DO_NOT}) (remember|recall)|${I_DO_NOT} know|${I_AM} not sure)`;

export const SHIPS = '(ships|fleet)';
export const THE_SHIP = '[a|the|my] {ship}';
/** Every relative is the same word as "friend". */
export const SOMEONE = '([my|our|the] [little|big|best] friend|she|they|my opponent|the other (player|person|side))';
export const FIRE = '(fire|shoot|aim|go|try|guess|hit|attack|pick|do|take) [at|for|to|on|in|with]';
export const FIRED =
  '(fired|shot|aimed|tried|guessed|gone|went|been|done|picked|called|said|used|had|asked|chosen|checked) [at|for|to|on|in]';
export const TURN = '(turn|go|move|shot|guess)';
export const MOMENT =
  '((a|one|two|five|a few|a couple of|half a) (moment|minutes|seconds|tick|ticks|mo|jiffy)|(some|more) time)';
export const LATER =
  '(later [on]|tomorrow|tonight|another (time|day)|some other time|next time|in the (morning|evening)|after (dinner|lunch|tea|supper|school|work))';
