import type { Samples } from '../../../../hearing/grammar';

const NEXT_ONE = '(nächste|neue) (tagesaufgabe|aufgabe|herausforderung)';

export const challenge = {
  ParIntent: [
    '(was (ist|heißt|bedeutet)|wie hoch ist|erkläre [mir]) ([die] vorgabe|par) [heute]',
    '(wie (entsteht|berechnest du) die vorgabe|woher kommt die vorgabe)',
  ],
  NextChallengeIntent: [
    `wann (kommt|ist|beginnt|gibt es) (die|eine) ${NEXT_ONE}`,
    '(wie lange [dauert es] [noch] bis zur nächsten (tagesaufgabe|aufgabe)|wann wechselt die tagesaufgabe)',
  ],
} satisfies Partial<Samples>;
