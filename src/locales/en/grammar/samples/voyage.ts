import type { Samples } from '../../../../hearing/grammar';

export const voyage = {
  VoyageIntent: [
    '[start|begin|play|continue|resume|open|back to|go back to] (the|my) voyage',
    '(voyage|start voyage|(start|play|give me) a mission|(continue|back to) (the|my) mission|missions)',
    '[start|play|try|go to|replay] mission [number] {mission}',
    '~((go on|sail|take me on|carry on with|go on with|do|try) (the|my|a) voyage|(do|try|play|start) [the|some] missions|teach me to play better)',
  ],
  NextMissionIntent: ['[start|play|go to] [the] next mission', '(skip (this|the) mission|sail on|another mission)'],
  RetryMissionIntent: [
    '((restart|retry|replay) (this|the) mission|(try|play|start) (this|the|that) mission again|another try)',
  ],
  VoyageProgressIntent: [
    '(where am i|how far am i|how am i doing) (on|in) (the|my) voyage',
    '(how many medals (do i have|have i got)|[show] my medals|[show|show me] the sea chart|voyage progress)',
    '~((which|what) mission (am i on|is next)|(what|which) medals (do i have|have i (got|won|earned))|how many medals have i (won|earned)|how many missions are (there|left))',
  ],
} satisfies Partial<Samples>;
