import type { Samples } from '../../../../hearing/grammar';

const WHY = '(warum|wieso)';
const TWICE = '(nochmal|noch mal|schon wieder|zweimal)';

export const explanations = {
  ExplainAxesIntent: [
    '(wo (stehen|sind) die (buchstaben|zahlen)|sind die (buchstaben|zahlen) (oben|links|waagerecht oder senkrecht|reihen oder spalten|die spalten|die reihen))',
    '(wie ist das spielfeld (aufgebaut|beschriftet)|was kommt zuerst|wie weit gehen die (buchstaben|zahlen))',
    '~(was|wo) (ist|sind) (die (spalten|reihen)|[die] (spalte|reihe) und was [die] (reihe|spalte))',
    '~(sage ich|kommt) [zuerst] (den buchstaben|der buchstabe|die zahl) [zuerst] [oder (die zahl|den buchstaben|der buchstabe)] [zuerst]',
  ],
  ExplainSizeIntent: [
    '(wie groß ist das spielfeld|wie viele (felder|reihen|spalten) gibt es)',
    '~(wie groß ist (das feld|das meer|der plan)|wie viele (felder|kästchen|reihen|zeilen|spalten) (hat das (spielfeld|feld)|sind es|haben wir)|bis (wohin|zu welchem buchstaben|zu welcher zahl) geht (es|das [spielfeld]))',
  ],
  ExplainFleetIntent: [
    '(welche|wie viele) schiffe gibt es',
    '~(wie viele|welche|was für) schiffe (hat (jeder|man)|gehören dazu|spielen mit|(brauche|muss) ich [einzeichnen|zeichnen])',
    '~(welche|wie viele) schiffe gibt es (überhaupt|eigentlich|denn|so|alles|im spiel|insgesamt)',
  ],
  ExplainTouchingIntent: [
    'dürfen (sich [die] schiffe berühren|[die] schiffe (sich berühren|nebeneinander liegen|diagonal liegen))',
    '~(dürfen|können|darf) [sich] [die|zwei|deine|meine] schiffe [sich] (berühren|(aneinander|nebeneinander|über eck|schräg|diagonal) [stoßen|liegen|stehen|grenzen|sein]|aneinanderstoßen|aneinandergrenzen|zusammenstoßen)',
    '~(muss|müssen) (zwischen den schiffen (platz|abstand|ein feld frei) (sein|bleiben)|die schiffe abstand (haben|halten))',
    '~(darf|kann) ein schiff ((neben|an) (einem anderen|ein anderes|dem anderen) [schiff] (liegen|stehen|sein|grenzen|stoßen)|ein anderes berühren|(schräg|diagonal|am rand|über eck) (liegen|stehen|sein))',
  ],
  ExplainResultsIntent: [
    'was (heißt|bedeutet) (wasser|treffer|versenkt)',
    '~(was (heißt|bedeutet|ist) (wasser|treffer|versenkt)|wann ist ein schiff versenkt|was ist der unterschied zwischen treffer und versenkt|wann sage ich (wasser|treffer|versenkt))',
  ],
  ExplainTurnsIntent: [
    `${WHY} ((darfst|schießt) du ${TWICE}|bist du ${TWICE} dran|bin ich nicht dran)`,
    '(darf ich nach einem treffer nochmal|wie viele schüsse habe ich pro (zug|runde)|was ist eine salve|wie funktionieren salven|du hast zweimal geschossen)',
  ],
  ExplainCheatingIntent: [
    '((schummelst|mogelst|betrügst|spickst) du|du (schummelst|mogelst|betrügst|hast geschummelt)|nicht schummeln|das ist (betrug|geschummelt))',
    '(kannst du meine schiffe sehen|siehst du meine schiffe|weißt du wo meine schiffe sind|woher (weißt|wusstest) du das|verschiebst du deine schiffe)',
    '~(du (guckst|schaust) [bei mir] ab|(guckst|schaust) du [bei mir] ab|du (siehst|kennst) meine schiffe)',
    '~(du (schummelst|lügst|spickst) [bestimmt|sicher]|du schaust [bestimmt|sicher|heimlich] (in meine karten|auf (mein spielfeld|meinen zettel|meine schiffe))|du weißt [bestimmt|sicher] wo meine schiffe (sind|liegen)|spielst du (fair|ehrlich)|(das geht|es geht) nicht mit rechten dingen zu)',
    '~((kannst du sehen|siehst du|weißt du) wo meine schiffe (sind|liegen|stehen)|(kannst du|du kannst) (mein spielfeld|meine schiffe|meinen zettel) sehen|(warum|wie) triffst du [so oft|dauernd|ständig])',
  ],
  ExplainModesIntent: [
    'welche (spielarten|spielmodi|modi|spiele|varianten) (gibt es|hast du)',
    '(spielarten|was kannst du [noch|alles]|was (kann ich|können wir) [noch] spielen)',
    '~((was für|welche) [anderen|andere] (spiele|spielarten|varianten|modi|versionen|möglichkeiten) (gibt es|gibts|hast du|kannst du|kann man spielen) [im angebot|zur auswahl]|was (kann man|können wir) [alles] spielen|gibt es andere (spielarten|varianten|modi|versionen)|erzähl mir [was] (von den|über die) [anderen] (spielarten|varianten|modi))',
  ],
  ExplainDifferenceIntent: [
    '(was|wo) ist der unterschied',
    '(wie unterscheiden sie sich|was sind die unterschiede)',
    '~(was|wo) (ist|liegt) der unterschied zwischen (denen|den (beiden|dreien|spielen|varianten))',
    '~(worin|wie) unterscheiden sich die (spiele|varianten|regeln)',
  ],
  ExplainLevelsIntent: [
    '(welche|wie viele) (stufen|level|schwierigkeitsgrade|schwierigkeitsstufen) (gibt es|hast du)',
    '(wie gut bist du|was ist die (leichteste|schwerste) stufe)',
    '~((welche|was für|wie viele) stufen (kann (man|ich) (einstellen|nehmen|spielen)|gibt es|hast du)|was ist (der unterschied zwischen den stufen|ein (kadett|admiral|kapitän))|was (bedeutet|heißt) (kadett|admiral|kapitän))',
  ],
  ExplainPaperIntent: [
    '(wie (spiele ich|spielt man|geht das) (auf|mit) papier|brauche ich (papier|einen zettel|einen stift))',
  ],
  ExplainRuledOutIntent: [
    `(was (heißt|bedeutet) (ausgeschlossen|entfällt)|${WHY} (ist das ausgeschlossen|(kann|darf) ich da nicht (schießen|hinschießen)))`,
  ],
  RadarIntent: [
    '([benutze|benutze das|gibt es ein|habe ich ein] (radar|sonar|echolot)|(radar|sonar) (benutzen|einsetzen)|schick eine drohne)',
  ],
  WeaponsIntent: [
    '([gibt es] (spezialwaffen|minen|wasserbomben)|[starte einen] luftangriff|atombombe|minen legen|repariere mein schiff)',
  ],
  CustomRulesIntent: [
    '([ein] größeres spielfeld|mach das spielfeld größer|eigene regeln|mehr schiffe|schiffe diagonal setzen)',
  ],
  SkippingIntent: ['(aussetzen|ich setze [eine runde] aus|ich passe|[meinen] zug überspringen)'],
  RedoIntent: ['[den] [zug|schuss] wiederherstellen'],
  NamesIntent: ['(merk dir meinen namen|[meinen] namen ändern|ich heiße|mein name ist|nenn mich)'],
  RemovingPlayersIntent: [
    '(lösche|lösch|entferne) (einen spieler|[spieler] (rot|blau|grün|gold))',
    '([einen] spieler|[spieler] (rot|blau|grün|gold)) (löschen|entfernen)',
  ],
  MessagesIntent: ['((schick|schreib) [ihm|ihr|meinem gegner] eine nachricht|[eine] nachricht (schicken|senden))'],
  LeaderboardIntent: ['([gibt es eine|zeig die] (rangliste|bestenliste)|wer ist der beste spieler)'],
  MusicIntent: [
    '((spiel|spiele) musik|musik (an|aus)|mach musik an|sing ein lied|[eine] andere stimme|sprich wie ein pirat)',
  ],
  TimerIntent: ['([gibt es ein|mit] zeitlimit|auf zeit spielen|stell einen timer)'],
  OtherGamesIntent: [
    '([spiel|spiele] (schach|mühle|dame|vier gewinnt|galgenmännchen|skat)|(schach|mühle|dame|vier gewinnt|karten) spielen)',
  ],
} satisfies Partial<Samples>;
