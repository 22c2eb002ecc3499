import type { Samples } from '../../../../hearing/grammar';

const NEXT_ONE = '[the] (next|new) [daily] (challenge|puzzle)';

export const challenge = {
  ParIntent: [
    "(what is|what's|explain|tell me) [the|today's] par [today|for today|for the challenge]",
    '(what does (par|under par|over par) mean|what do you mean by par|how (is par (set|worked out|calculated)|does par work)|who sets par)',
  ],
  NextChallengeIntent: [
    `(when is|when's|what time is|how long until|how long till) ${NEXT_ONE}`,
    `when does (the [daily] challenge (change|reset)|${NEXT_ONE} (start|come))`,
    "(when can i (play|try) the [daily] challenge again|when is tomorrow's challenge|when do i get a new challenge)",
  ],
} satisfies Partial<Samples>;
