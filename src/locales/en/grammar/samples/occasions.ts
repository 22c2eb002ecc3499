import type { Samples } from '../../../../hearing/grammar';
import { I_AM, I_DO_NOT, I_HAVE, MOMENT } from '../parts';

const BOX =
  '([real|actual|physical|plastic|old|hasbro] (board game|box|boxed (game|set|version)|box (game|version))|(real|actual|physical|plastic|tabletop) (board|set|game|one|version)|battleship (board game|set|box)|(game|one|version) (from the box|with [the] pegs))';
const AGE = '(three|four|five|six|seven|eight|nine|ten|3|4|5|6|7|8|9|10)';
const YOUNG = '(little|young|small)';
const CHILD = `[a|an|my|our|the] ([${YOUNG}] (child|children|kid|kids|grandchild|grandchildren|grandkids|toddler)|${YOUNG} (one|ones|boy|girl|son|daughter|grandson|granddaughter)|${AGE} year old [son|daughter|grandson|granddaughter|boy|girl])`;

export const occasions = {
  BoardGameIntent: [
    '[play|use] [the] board game',
    "(i have|i've got|we have|we've got) the (board game|box|real game)",
    `~[${I_HAVE} [got]|${I_AM} (using|playing [with|on])|use|start|(play|playing) [with|on|like]|like] [the|a|my|our] [own] ${BOX} [out|set up|at home|in front of (me|us)|on the table|rules|version]`,
  ],
  ShortGameIntent: [
    '[play] something (short|quick)',
    "i (don't have much time|only have a few minutes)",
    `~[play|do|start|give me|have you got|do you have] (something|anything) [nice and] (short|shorter|quick|quicker|fast|small)`,
    `~(${I_DO_NOT} have|(i|we) (haven't|have not) [got]) (long|much time|a lot of time)`,
    `~${I_HAVE} only [got|have] (${MOMENT}|(ten|10|5) minutes)`,
    '~nothing too long',
  ],
  ForChildIntent: [
    '[a] game for (a child|children|kids)',
    "(kids|children's) (game|mode)",
    `~[play|start|have you got|do you have|is there] (something|[a|an] [easy|simple] (game|one|version)) [easy|simple] for ${CHILD}`,
    `~it's for ${CHILD}`,
    `~${CHILD} (wants to|want to|would like to|is going to) play`,
    `~(i'm|i am) (a (kid|child)|[only] ${AGE} years old)`,
  ],
  WithChildIntent: [
    "[play|i'm playing] with (a child|my child|my kid|my kids|the kids)",
    `~[play [a game]|playing|${I_AM} [playing]] (with|against) ${CHILD}`,
    `~(${CHILD} and (i|me)|me and ${CHILD}) [want to play|are playing]`,
    `~${I_AM} playing with my (son|daughter|grandson|granddaughter) [(who's|who is|he's|she's) ${AGE} [years old]]`,
    `~my (son|daughter|grandson|granddaughter|child|kid) is [only] ${AGE} [years old]`,
    `~play with my (son|daughter|grandson|granddaughter) (who's|who is|he's|she's) ${AGE} [years old]`,
  ],
} satisfies Partial<Samples>;
