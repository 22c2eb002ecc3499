import type { Phrasebook, Samples } from '../../../grammar';
import { builtIn } from './built-in';
import { byEar } from './by-ear';
import { explanations } from './explanations';
import { matches } from './matches';
import { paper } from './paper';
import { placing } from './placing';
import { playing } from './playing';
import { questions } from './questions';
import { settings } from './settings';
import { smallTalk } from './small-talk';

const samples: Samples = {
  ...builtIn,
  ...playing,
  ...paper,
  ...placing,
  ...questions,
  ...settings,
  ...matches,
  ...byEar,
  ...explanations,
  ...smallTalk,
};

export const phrasebook: Phrasebook = {
  samples,
  courtesies: {
    before: [
      '(alexa|ok|okay|alright|all right|right|um|uh|er|erm|hmm|oh|ah|well|so|now|then|and|but|just|hey|look)',
      "(yes|yeah|yep|i think|i guess|i reckon|i suppose|i'm afraid)",
    ],
    wishes: [
      "(please|kindly|let's|let us|let me|let's see|let me see|i'll|i will|we'll|i'd rather|shall we|how about we|why don't we)",
      "((i|we) (want|need|wanna)|(i'd|we'd|i would|we would) (like|love|prefer)|(i'm|we're) (going|gonna)) [to]",
      "((can|could|will|would) you|(can|could|may) (i|we)|i want you to|i'd like you to|is it possible to|go ahead and|time to)",
    ],
    after: [
      '(please|thanks|thank you|alexa|now|then|instead|mate|cheers|yaar|okay|ok|though|anyway|for me|for us|for now|this time|next|there|at all|before)',
      "(i think|i guess|i'm afraid|a (bit|little)|a little bit|so far|right now|at the moment|today|if you can|if you don't mind|will you)",
    ],
  },
  padding:
    'a an the this that those these some just really very quite actually already still bit little please um uh er erm oh ok okay so well now then and also there here again another like right',
  minorWords:
    "i i'm i've i'd i'll me my we we're us our you you're you've your it it's its that's there's they them is are am was were be been being do does did " +
    "have has had got get can could would will shall to of at on in for with from about if or but as by any all too one yet tell remind know want going let let's ever even up out",
  sameWords: [
    'ship boat vessel',
    'ships boats vessels fleet',
    'fire shoot',
    'fired shot',
    'board grid map',
    'square spot cell position space',
    'squares spots cells spaces',
    'speak talk',
    'speaking talking',
    'place put stick',
    'start begin',
    'hint clue',
    "what what's which",
    "where where's",
    "who who's",
    "how how's",
    'level difficulty',
    'friend mate buddy',
    'someone somebody anyone anybody',
    'sound sounds noise noises',
    'left remaining',
    'sunk sank destroyed',
    'faster quicker',
    'move shift',
    'she he',
    'her him',
    'second sec moment minute',
    'previous last',
  ],
  endings: 'ing ed s',
};
