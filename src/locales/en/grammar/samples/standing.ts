import type { Samples } from '../../../../hearing/grammar';

export const standing = {
  StandingIntent: [
    'how (did (everyone|everybody) [else] do|is (everyone|everybody) else doing|did (the others|other people|other players) do) [today|in the challenge]',
    'how do i compare (to|with) (other people|other players|everyone else|the others)',
    '(how do i compare|where do i rank|how many (people|players) (have finished|finished|played) [today|the challenge])',
    "[show|what's] (my|today's) standing",
  ],
  SharingIntent: [
    '(share|post|copy) (my|the|this) (result|score|game)',
    '(share|can i share) my (challenge|daily challenge) [result]',
    '~(can i|how do i|i want to) share (my|the|this) (result|score)',
  ],
} satisfies Partial<Samples>;
