import type { Samples } from '../../../../hearing/grammar';

export const standing = {
  StandingIntent: [
    'wie (haben die anderen [heute] (abgeschnitten|gespielt)|waren die anderen [heute]|gut waren die anderen)',
    '(wie (stehe|liege) ich im vergleich [zu den anderen]|vergleich mit den anderen|auf welchem platz (bin|liege) ich|meine platzierung)',
    'wie viele (haben (es|die tagesaufgabe) [heute] geschafft|haben heute gespielt)',
  ],
  SharingIntent: [
    '((teile|teil|kopiere) (mein|das) ergebnis|[mein|das] ergebnis teilen)',
    '~(kann ich|ich möchte|ich will) (mein|das) ergebnis teilen',
  ],
} satisfies Partial<Samples>;
