import type { Grammar } from '../../../grammar';
import { builtIn } from './built-in';
import { byEar } from './by-ear';
import { matches } from './matches';
import { paper } from './paper';
import { placing } from './placing';
import { playing } from './playing';
import { questions } from './questions';
import { settings } from './settings';

export const samples: Grammar['samples'] = {
  ...builtIn,
  ...playing,
  ...paper,
  ...placing,
  ...questions,
  ...settings,
  ...matches,
  ...byEar,
};

export const courtesies: Grammar['courtesies'] = {
  before: [
    '(please|alexa|ok|okay|alright|um|uh|er|erm|hmm|oh|ah|well|so|now|then|and|just|actually|sorry|ha|argh|damn)',
    "(yes|yeah|yep|let's|let us|i'll|i will|i want|i want to|i'd like|i'd like to|i would like to|i wanna)",
    "(darn|dang|drat|ugh|aw|oh no|oh dear|wow|kindly|hey alexa|let's see|let me see|i think|maybe|shall we)",
    '(can|could|will|would) you',
    '(can|could|may) (i|we)',
  ],
  after: ['(please|thanks|thank you|alexa|now|then|instead|mate|cheers|yaar)'],
};
