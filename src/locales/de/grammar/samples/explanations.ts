import type { Samples } from '../../../grammar';

const WHY = '(warum|wieso)';
const AGAIN = '(nochmal|noch mal|schon wieder|zweimal)';

export const explanations = {
  'explain:axes': [
    '(wo (stehen|sind) die (buchstaben|zahlen)|sind die (buchstaben|zahlen) (oben|links|waagerecht oder senkrecht|reihen oder spalten|die spalten|die reihen))',
    '(wie ist das spielfeld (aufgebaut|beschriftet)|was kommt zuerst|wie weit gehen die (buchstaben|zahlen))',
  ],
  'explain:turns': [
    `${WHY} ((darfst|schießt) du ${AGAIN}|bist du ${AGAIN} dran|bin ich nicht dran)`,
    '(darf ich nach einem treffer nochmal|wie viele schüsse habe ich pro (zug|runde)|was ist eine salve|wie funktionieren salven|du hast zweimal geschossen)',
  ],
  'explain:cheating': [
    '((schummelst|mogelst|betrügst|spickst) du|du (schummelst|mogelst|betrügst|hast geschummelt)|nicht schummeln|das ist (betrug|geschummelt))',
    '(kannst du meine schiffe sehen|siehst du meine schiffe|weißt du wo meine schiffe sind|woher (weißt|wusstest) du das|verschiebst du deine schiffe)',
    '~(du (guckst|schaust) [bei mir] ab|(guckst|schaust) du [bei mir] ab|du (siehst|kennst) meine schiffe)',
  ],
  'explain:modes': [
    'welche (spielarten|spielmodi|modi|spiele|varianten) (gibt es|hast du)',
    '(spielarten|was kannst du [noch|alles]|was (kann ich|können wir) [noch] spielen)',
  ],
  'explain:levels': [
    '(welche|wie viele) (stufen|level|schwierigkeitsgrade|schwierigkeitsstufen) (gibt es|hast du)',
    '(wie gut bist du|was ist die (leichteste|schwerste) stufe)',
  ],
  'explain:paper': [
    '(wie (spiele ich|spielt man|geht das) (auf|mit) papier|brauche ich (papier|einen zettel|einen stift))',
  ],
  'explain:ruled-out': [
    `(was (heißt|bedeutet) (ausgeschlossen|entfällt)|${WHY} (ist das ausgeschlossen|(kann|darf) ich da nicht (schießen|hinschießen)))`,
  ],
  'unavailable:radar': [
    '([benutze|benutze das|gibt es ein|habe ich ein] (radar|sonar|echolot)|(radar|sonar) (benutzen|einsetzen)|schick eine drohne)',
  ],
  'unavailable:weapons': [
    '([gibt es] (spezialwaffen|minen|wasserbomben)|[starte einen] luftangriff|atombombe|minen legen|repariere mein schiff)',
  ],
  'unavailable:custom-rules': [
    '([ein] größeres spielfeld|mach das spielfeld größer|eigene regeln|mehr schiffe|schiffe diagonal setzen)',
  ],
  'unavailable:skipping': ['(aussetzen|ich setze [eine runde] aus|ich passe|[meinen] zug überspringen)'],
  'unavailable:redo': ['[den] [zug|schuss] wiederherstellen'],
  'unavailable:names': ['(merk dir meinen namen|[meinen] namen ändern|ich heiße|mein name ist|nenn mich)'],
  'unavailable:removing-players': [
    '(lösche|lösch|entferne) (einen spieler|[spieler] (rot|blau|grün|gold))',
    '([einen] spieler|[spieler] (rot|blau|grün|gold)) (löschen|entfernen)',
  ],
  'unavailable:messages': [
    '((schick|schreib) [ihm|ihr|meinem gegner] eine nachricht|[eine] nachricht (schicken|senden))',
  ],
  'unavailable:leaderboard': ['([gibt es eine|zeig die] (rangliste|bestenliste)|wer ist der beste spieler)'],
  'unavailable:music': [
    '((spiel|spiele) musik|musik (an|aus)|mach musik an|sing ein lied|[eine] andere stimme|sprich wie ein pirat)',
  ],
  'unavailable:timer': ['([gibt es ein|mit] zeitlimit|auf zeit spielen|stell einen timer)'],
  'unavailable:other-games': [
    '([spiel|spiele] (schach|mühle|dame|vier gewinnt|galgenmännchen|skat)|(schach|mühle|dame|vier gewinnt|karten) spielen)',
  ],
} satisfies Partial<Samples>;
