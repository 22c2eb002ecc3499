import type { Samples } from '../../../grammar';

const SHOW = '(zeig|zeige|zeig mir|sag mir)';
const BOARD = '(spielfeld|brett)';
const LINE = '((reihe|zeile) {row}|spalte {column})';
const HAVE_I = '(habe|hab) ich';

export const questions = {
  status: [
    `[${SHOW} den|wie ist der] (spielstand|status|stand|punktestand|zwischenstand)`,
    '[(zeig|zeige) [mir] (das|die)] (spielfeld|spielfelder|karte)',
    '(wie (steht es|stehts|sieht es aus)|wer (führt|gewinnt|liegt vorn|liegt vorne|hat gewonnen)|ist das spiel (vorbei|zu ende))',
    `wie viele (schiffe ${HAVE_I} [schon] (versenkt|verloren)|schiffe hast du [schon] versenkt|(schüsse|treffer) ${HAVE_I})`,
    `~(${HAVE_I} gewonnen|(gewinne|führe) ich|liege ich (vorn|vorne|hinten)|wie läuft es|(wo|wie) stehen wir|wie es steht|(den spielstand|das spielfeld) (sagen|zeigen|sehen))`,
  ],
  RulesIntent: [
    '[die|erkläre die|erklär mir die|erkläre mir die|wie sind die|was sind die|wie lauten die] (regeln|spielregeln|anleitung)',
    'wie (geht|funktioniert|spielt man) (das|das spiel)',
    '(wie spielt man|wie gewinne ich|wer fängt an|was ist das ziel|welche schiffe gibt es|wie viele (schiffe|felder|reihen|spalten) gibt es)',
    'wie (groß|lang) ist (das spielfeld|[ein] {ship})',
    '(dürfen (sich [die] schiffe berühren|[die] schiffe (sich berühren|nebeneinander liegen|diagonal liegen))|wie viele felder hat [ein] {ship})',
    '~((die regeln|das spiel) erklären|erklär mir das spiel|ich kenne (die regeln|das spiel) nicht|ich habe das noch nie gespielt|was (heißt|bedeutet) (wasser|treffer|versenkt)|wie setze ich [meine] schiffe)',
  ],
  hint: [
    '[gib mir|ich brauche|hast du] [einen|noch einen] (tipp|hinweis|vorschlag|rat)',
    '(wohin|wo) soll ich (schießen|hinschießen)',
    '(was (schlägst du vor|empfiehlst du|würdest du (tun|nehmen))|schlag (etwas|was|ein feld) vor|such du [ein feld] aus)',
    '(keine ahnung|[ich] weiß nicht|ich (weiß|komme) nicht weiter|irgendwo|irgendwohin|irgendein feld|schieß irgendwohin|zufall)',
    '~(einen tipp (geben|haben|bekommen)|ich weiß nicht (wohin|wo ich hinschießen soll)|(wo|wohin) würdest du (schießen|hinschießen)|was ist der beste (schuss|zug)|hast du eine idee)',
  ],
  ShipsLeftIntent: [
    '(welche|wie viele|wieviele) schiffe (sind [noch] (übrig|da)|fehlen [noch]|(habe ich|hast du) noch|gibt es noch)',
    '(was (ist noch übrig|fehlt noch|hast du noch|muss ich noch (versenken|setzen|finden))|(übrige|restliche|verbleibende) schiffe|wie viele noch)',
    '(wie viele {ship} (sind noch übrig|hast du noch|habe ich noch|fehlen noch)|ist dein {ship} [schon] versenkt)',
    '(welche|wie viele) schiffe muss ich noch (setzen|versenken|finden)',
    '~(was schwimmt noch|welche schiffe schwimmen noch|welche fehlen noch|was für schiffe hast du noch)',
  ],
  'last-shots': [
    '([die] letzten (schüsse|züge)|letzte (schüsse|züge)|letzter (schuss|zug)|was war (mein|dein|der) (letzter|letzte) (schuss|zug))',
    `(wohin|wo) (${HAVE_I}|hast du) (zuletzt|gerade|eben) (geschossen|hingeschossen)`,
    `(wohin hast du geschossen|was ist [gerade] passiert|${HAVE_I} getroffen|(war|ist) das ein treffer)`,
  ],
  ConfirmSquareIntent: ['(war das {square}|hast du {square} gesagt|(sagtest|meinst|meintest) du {square})'],
  LookIntent: [
    `was (ist|liegt|war) (auf|bei) {square} [auf {whose} ${BOARD}]`,
    `${HAVE_I} [schon] auf {square} [schon] geschossen`,
    `${HAVE_I} {square} schon [probiert|versucht|gesagt|gehabt|beschossen]`,
    '(hatte ich {square} [schon]|was war {square}|(prüfe|beschreibe) {square})',
    '(ist|war) {square} [noch|schon] (frei|offen|leer|dran|wasser|ein treffer|versenkt)',
    `~(war ich [schon] auf {square} [schon]|hatten wir {square} schon|ob ich {square} schon (hatte|probiert habe)|${HAVE_I} (auf|bei) {square} getroffen)`,
  ],
  LookAtOwnIntent: [
    `was ${HAVE_I} (bei|zu|auf) {square} (gesagt|geantwortet)`,
    'hast du [schon] auf {square} [schon] geschossen',
    `(${HAVE_I} (ein schiff auf {square}|auf {square} ein schiff)|was (ist|liegt) bei mir auf {square})`,
  ],
  ReadLineIntent: [
    `(lies|lies mir) [{whose}] ${LINE} [vor]`,
    `(${LINE} vorlesen|(was ist in|beschreibe) ${LINE})`,
    `[lies|was ist in] ${LINE} auf {whose} ${BOARD}`,
    'lies {square} vor',
    `~(wie sieht ${LINE} aus|was ist mit ${LINE}|lies [mir] die ${LINE} vor)`,
  ],
  ReadBoardIntent: [
    '(wo|wohin) hat {colour} [schon] (geschossen|hingeschossen)',
    `((lies|lies mir) (das|{whose}) ${BOARD} vor|[das|{whose}] ${BOARD} vorlesen|beschreibe (das|{whose}) ${BOARD})`,
    `(wo|wohin) ${HAVE_I} [schon|bisher] [überall] (geschossen|hingeschossen)`,
    `(wie sieht (das|{whose}) ${BOARD} aus|(was|welche schiffe) ${HAVE_I} [schon] (versenkt|getroffen)|welche felder hatte ich schon)`,
  ],
  'own-board': [
    '(wo|wohin) hast du (schon|bisher|überall) (geschossen|hingeschossen|getroffen)',
    '(schadensbericht|wie geht es (meinen schiffen|meiner flotte)|wo (bin ich getroffen|hast du mich getroffen)|was hast du [schon] (versenkt|getroffen))',
    'welche (meiner schiffe sind (getroffen|beschädigt|versenkt)|schiffe habe ich verloren)',
  ],
  ShowFleetIntent: [
    'wo (sind|waren|liegen|lagen|stehen) {whose} schiffe',
    `(${SHOW} {whose} (schiffe|flotte)|{whose} (flotte|aufstellung)|lies {whose} (schiffe|flotte) vor)`,
    'wo (ist|war|liegt|lag|sind|steht) {whose} ({ship}|flotte)',
    '~(wo {whose} schiffe (sind|liegen|waren)|wo (hast|hattest) du {whose} schiffe [versteckt]|verrate mir {whose} schiffe)',
  ],
  record: [
    '[meine|zeig meine|zeig mir meine|wie ist meine] (bilanz|statistik|serie|bestleistung)',
    `(wie (oft|viele spiele) ${HAVE_I} [schon] (gewonnen|verloren|gespielt)|[was ist] mein (rekord|rang|bestes spiel)|meine siege)`,
    '~wie oft (habe|hab) ich (dich [schon] (besiegt|geschlagen)|gegen dich gewonnen)',
  ],
  ReviewIntent: [
    '(analyse|auswertung|spielanalyse|(analysiere|bewerte) (mein|das) [letzte] spiel|[das|mein] spiel (analysieren|auswerten))',
    `wie (${HAVE_I}|hat {colour}) gespielt`,
    `~(wie [gut] war ich|was ${HAVE_I} falsch gemacht|was (hätte ich besser machen können|kann ich besser machen)|hatte ich (glück|pech)|wie (kann ich besser werden|werde ich besser)|werte das spiel aus)`,
    '~wie war (ich so|mein spiel)',
  ],
  'review-match': ['(analysiere (das|mein) duell|wie war ich im duell)'],
  'review-challenge': ['(analysiere (die|meine) tagesaufgabe|wie war ich in der tagesaufgabe)'],
  progress: [
    `(werde ich besser|bin ich besser geworden|${HAVE_I} mich verbessert|mein fortschritt|mache ich fortschritte)`,
  ],
  learnt: [
    '(was hast du [über mich|von mir] gelernt|was weißt du über mich|lernst du (dazu|von mir)|bin ich berechenbar)',
    '(merkst du dir (meine schiffe|meine aufstellung|wo meine schiffe waren)|kennst du meine (taktik|gewohnheiten))',
  ],
} satisfies Partial<Samples>;
