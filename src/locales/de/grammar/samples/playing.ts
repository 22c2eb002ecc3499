import type { Samples } from '../../../grammar';

const START = '(starte|beginne|spiele|spiel)';
const TO_START = '(starten|spielen|beginnen)';

export const playing = {
  StartNewGameIntent: [
    `[${START}] [ein] neues spiel [{board}]`,
    `[ein] [neues] spiel [{board}] ${TO_START}`,
    `(${START} (ein|das) spiel|[eine] neue (runde|partie) [${TO_START}]|[ein] neues)`,
    '(start|starten|spielen|anfangen|fang an|neu|fangen wir an|spielen wir|loslegen)',
    `[${START}] [ein] [neues] ({level}|{rules}) spiel [{board}]`,
    `[ein] ({level}|{rules}) spiel ${TO_START}`,
    `[${START} ein] [neues] spiel mit {rules}`,
    '(spiele|spiel) [mit] {rules}',
    '([mit] {rules} spielen|{rules} (regeln|variante|runde|partie))',
    `[${START} ein] neues spiel (gegen|gegen den|auf|auf stufe|stufe) {level} [{board}]`,
    '[starte ein] neues spiel mit {turns}',
    '[starte ein] {rules} spiel mit {turns}',
    `~[${START}] [ein] {rules} spiel (gegen|gegen den|auf|auf stufe) {level}`,
    `~([mit] {rules}|(eine|die) {rules} (runde|partie|variante|version) [spielen]|ein spiel mit {rules} [${TO_START}]|das {rules} spiel [spielen])`,
    '~((ja|okay|gern) aber [diesmal] [auf|gegen|gegen den] {level}|gibt es ein {rules} spiel|eine (runde|partie) spielen|schiffe versenken [spielen])',
    '~nein [ein] neues spiel',
  ],
  resume: [
    '(fortsetzen|fortfahren|weiterspielen|weitermachen|weiter (spielen|machen|gehts)|(spiel|mach) weiter|[das] spiel fortsetzen)',
    '([ich bin] (bereit|fertig|so weit|soweit|wieder da)|los|los gehts|auf gehts|es kann losgehen|zurück zum spiel)',
    '(du bist dran|nein weiterspielen|das (alte|letzte|gespeicherte) spiel|nächstes schiff)',
    '~(ich bin dran|(spielen|machen) wir weiter|wir (spielen|machen) weiter|setze das spiel fort|ich fange an|bin (wieder da|bereit|fertig)|leg los)',
  ],
  FireIntent: [
    '{square}',
    '(schieße|schieß|feuer|feuere|ziele|schuss|angriff|ich schieße|ich ziele|ich tippe|torpedo) auf {square}',
    '(schieße|schieß|feuer|feld|auf|versuche|versuch|probiere|probier|nimm|wie wäre es mit) {square}',
    '(ich (nehme|wähle|sage|versuche|probiere|rate)|mein schuss ist|dann nehme ich) {square}',
    '(auf {square} (schießen|feuern)|{square} (angreifen|beschießen)|greife {square} an)',
    '[schieße auf|schuss auf] {column} {row}',
    '[schieße auf] (spalte {column} (reihe|zeile) {row}|(reihe|zeile) {row} spalte {column})',
    '[spalte|buchstabe] {column}',
    '[reihe|zeile|zahl|nummer] {row}',
    '(schießen|schieß|feuer|feuer frei|angriff)',
    '((ist|liegt) auf {square} (ein schiff|etwas|was)|hast du (ein schiff|etwas|was) auf {square})',
    '~((feuer frei|bombe|rakete|kanone|attacke|volle breitseite) auf {square}|(bombardiere|beschieße|attackiere) {square}|greif {square} an)',
    '~(hast du auf {square} (ein schiff|etwas|was)|(ist|liegt) (ein schiff|etwas|was) auf {square}|ich greife {square} an|ich vermute [dich auf] {square})',
  ],
  undo: [
    '(rückgängig|rückgängig machen|mach das rückgängig|zurücknehmen|nimm das zurück|ich nehme das zurück)',
    '[den|meinen] [letzten] (schuss|zug) (zurücknehmen|rückgängig|zurück)',
    '(nimm (den|meinen) [letzten] (schuss|zug) zurück|[meine] antwort zurücknehmen)',
    '~(das (zurücknehmen|rückgängig machen)|(den|meinen) [letzten] (schuss|zug) rückgängig machen|mach (den|meinen) [letzten] (schuss|zug) rückgängig|einen (zug|schritt) zurück)',
  ],
  misheard: [
    '[nein] das (habe|hab) ich nicht (gesagt|gemeint)',
    '[nein] (falsch|das ist falsch|das stimmt nicht|falsches feld|falscher buchstabe|falsche zahl)',
    '(du hast (mich falsch verstanden|dich verhört)|falsch verstanden|ich habe mich (versprochen|vertan)|mein fehler|ups|hoppla|zurück)',
    '~(das (meinte|wollte) ich nicht|das hast du falsch verstanden|das war (falsch|ein versehen|das falsche feld)|so war das nicht gemeint|stimmt nicht)',
  ],
  MeantIntent: [
    '[nein] ich (sagte|meinte|meine|wollte) {square}',
    '[nein] ich (habe|hab) {square} (gesagt|gemeint)',
    '[nein] nicht {wrong} [sondern {square}]',
    '(nein|halt|moment|sorry|entschuldigung|korrektur|doch lieber|nein lieber|ups) {square}',
    '~(ich (habe|hab) nicht {wrong} (gesagt|gemeint) [sondern {square}]|nicht {wrong} {square}|nicht {wrong} ich (sagte|meinte) {square})',
    '~({square} (habe|hab) ich (gesagt|gemeint)|{square} meinte ich|ich wollte [eigentlich] [auf] {square} (sagen|schießen)|das sollte {square} (sein|heißen))',
  ],
  think: [
    '(lass mich (überlegen|nachdenken)|ich (überlege|überlege noch|denke nach)|ich muss (überlegen|nachdenken))',
    '(warte|warte mal|warte kurz|halt|[einen] (moment|augenblick)|[eine] sekunde|eine minute|nicht so hastig|gleich|bin gleich wieder da)',
    '((gib mir|ich brauche) ([mehr] zeit|einen moment|eine minute)|ich bin noch nicht (fertig|so weit|bereit))',
    '(hm|hmm|ähm|mal (sehen|überlegen|schauen|gucken))',
    '~(ich muss (das [erst] (aufschreiben|eintragen)|[erst] (zeichnen|einen stift holen))|ich (zeichne|schreibe|suche) noch|es (klingelt|hat geklingelt)|lass mich (schauen|gucken)|kleinen moment)',
  ],
  'give-up': [
    '(aufgeben|ich (gebe|geb) auf|ich kapituliere|kapitulieren|ich ergebe mich|[das] spiel aufgeben)',
    '(du hast gewonnen|weiße flagge|ich gebe mich geschlagen|ich werfe das handtuch|wir geben auf)',
  ],
  'play-again': [
    '((nochmal|noch mal|noch einmal) spielen|noch (ein spiel|eine runde|eine partie) [spielen]|noch eins|gleich nochmal|nächste runde)',
  ],
  classic: ['klassisch'],
  'five-ships': ['fünf schiffe'],
  daily: [
    '[starte die|spiele die|die] (tagesaufgabe|aufgabe des tages|tägliche herausforderung|heutige aufgabe)',
    '([die] tagesaufgabe (spielen|starten|machen)|tagesrätsel|rätsel des tages|was ist die tagesaufgabe)',
  ],
} satisfies Partial<Samples>;
