import type { Samples } from '../../../../hearing/grammar';

export const voyage = {
  VoyageIntent: [
    '[starte|beginne|spiele|öffne] (die|meine) (seereise|reise)',
    '([die] (seereise|reise) (starten|beginnen|fortsetzen|spielen)|seereise|(zurück zur|weiter mit der) (seereise|mission)|starte eine mission|missionen)',
    '[starte|spiele] mission [nummer] {mission}',
    'mission {mission} (starten|spielen)',
  ],
  NextMissionIntent: [
    '[starte die|die|zur] nächste mission',
    '([die|diese] mission überspringen|zur nächsten mission)',
  ],
  RetryMissionIntent: ['([die|diese] mission (wiederholen|neu starten|noch einmal)|noch ein versuch|neuer versuch)'],
  VoyageProgressIntent: [
    '(wo|wie weit) bin ich auf (der|meiner) (seereise|reise)',
    '(wie viele medaillen habe ich|[zeig] meine medaillen|[zeig|zeig mir] die seekarte)',
    '~(bei welcher mission bin ich|welche medaillen habe ich|wie viele missionen gibt es|wo stehe ich auf der (seereise|reise))',
  ],
} satisfies Partial<Samples>;
