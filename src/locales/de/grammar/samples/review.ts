import type { Samples } from '../../../../hearing/grammar';

const SHOT = '([mein] schuss [nummer] {shot}|(mein|der) ({ordinal}|{superlative}) schuss)';

export const reviewing = {
  ReviewSoloIntent: [
    '(analysiere (mein|das) spiel gegen dich|analysiere unser [letztes] spiel|wie war ich gegen dich)',
  ],
  LuckIntent: ['(hatte ich [einfach|nur] (glück|pech)|war das [nur] (glück|pech))'],
  ReviewShotIntent: [
    '([(was|welcher) war] mein {superlative} (schuss|zug)|{superlative} schuss)',
    `(wie war|was war mit|analysiere|zeig mir) ${SHOT}`,
    `war ${SHOT} (gut|ein fehler)`,
  ],
  WhyIntent: [
    '(warum|wieso|weshalb) [denn|das]',
    `(warum|wieso) war (das|${SHOT}) (schlecht|falsch|ein fehler|gut)`,
    'was war daran (falsch|schlecht)',
  ],
  BetterShotIntent: [
    'was hättest du [denn|stattdessen|bei schuss {shot}|beim {ordinal} schuss] (gemacht|getan)',
    '(wohin hättest du geschossen|wo hättest du hingeschossen|was wäre besser gewesen|wohin hätte ich schießen sollen)',
  ],
  NextMistakeIntent: [
    '(nächster fehler|(der nächste|zum nächsten|zeig mir den nächsten) fehler|gab es noch (einen|mehr) fehler|was war noch falsch)',
  ],
} satisfies Partial<Samples>;
