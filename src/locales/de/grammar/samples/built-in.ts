import type { Samples } from '../../../grammar';

export const builtIn = {
  stop: [
    '(stopp|stop|beenden|ende|aufhören|hör auf|schluss|aus|ausschalten|schließen|verlassen|genug)',
    '([das] spiel (beenden|verlassen|schließen|stoppen)|(beende|schließe) das spiel)',
    '(tschüss|tschüs|tschau|ciao|auf wiedersehen|gute nacht|bis (bald|später|morgen|dann)|vielleicht später)',
    '((schluss|genug|das reicht|das wars) für heute|(es|das|mir) reicht|ich muss (los|weg|gehen|aufhören)|ich höre auf)',
    '([ich habe|ich hab] keine lust mehr|ich (will|möchte|mag) nicht mehr [spielen]|(später|morgen) (weiterspielen|weitermachen))',
    '~((wir|ich) (spielen|machen|spiele|mache) (später|morgen|nachher) weiter|feierabend|schluss machen|wir hören auf|essen ist fertig|ich muss ins bett|sei still)',
    '~(mir reichts|das wars|es reicht) [für heute]',
    '~[ich (habe|hab)] (kein|keinen) bock mehr',
  ],
  cancel: [
    '(abbrechen|abbruch|brich ab|vergiss es|vergiss das|egal|schon gut|lass es|lass gut sein)',
    '~(ich (habe es|hab es|habs) mir anders überlegt|lass mal|ist egal)',
    '~(nicht löschen|kein neues spiel)',
  ],
  help: [
    '(hilfe|hilf mir|ich brauche hilfe|mehr hilfe|optionen|befehle|helfen)',
    'was (kann|soll|muss) ich [jetzt] (sagen|tun|machen)',
    '(was nun|was jetzt|was meinst du|welche befehle gibt es|ich verstehe [das] nicht|ich bin verwirrt)',
    'wie (schieße|antworte) ich',
    '~(ich weiß nicht was ich (sagen|tun|machen) soll|wie geht es weiter|wie (höre ich auf|gebe ich auf)|ich kapiere es nicht|ich komme nicht klar)',
    '~(hilf mir mal|ich (habe|hab) keinen plan|ich blicke nicht durch)',
  ],
  yes: [
    '(ja|jawohl|jo|jep|jup|japp|klar|na klar|sicher|natürlich|gern|gerne|okay|ok|genau|richtig|stimmt|einverstanden|in ordnung|doch)',
    '(ja (bitte|gern|gerne|klar|genau|danke|sicher|mach das)|mach das|auf jeden fall|unbedingt|warum nicht|meinetwegen|von mir aus)',
    '(annehmen|ich nehme an|ich bin dabei|ich bin sicher|aye aye [käpten]|na gut|gut|alles klar|korrekt)',
    '~(mach|tu das|klingt gut|gute idee|das stimmt|passt|logo|sehr gern|sehr gerne|bitte|ja (löschen|will ich|möchte ich)|machen wir|ich denke schon)',
    '~(ja (mach|mach mal|los|doch|gerne doch)|mach mal|na (logo|sicher|los)|klar doch|aber (ja|klar|sicher|gerne)|selbstverständlich|so ist es)',
    '~(jawoll|jau|joa|jaja|ja ja|passt so|okey)',
  ],
  // On paper a no is a miss, so nothing here may say more than no.
  no: [
    '(nein|nein danke|nein nein|lieber nicht|jetzt nicht|noch nicht|auf keinen fall|bloß nicht|niemals|weder noch|keins von beiden)',
    '(doch nicht|besser nicht|bitte nicht|heute nicht|eher nicht|ablehnen|ich (will|möchte) nicht)',
    '~(ich (glaube|denke) nicht|kein interesse|nicht nötig|natürlich nicht|mach das nicht|danke nein)',
  ],
  repeat: [
    '(wiederholen|(wiederhole|wiederhol) [das|die frage]|das wiederholen)',
    '(wie bitte|was|hä|nochmal|noch mal|noch einmal|entschuldigung|sorry|pardon|welches feld|wohin|wo)',
    '(sag das (nochmal|noch mal|noch einmal)|was hast du gesagt|wie war das|was war das|buchstabiere das)',
    'ich habe (dich|das) nicht (verstanden|gehört)',
    '~((das|dich) (habe|hab) ich nicht (verstanden|gehört|mitbekommen)|nicht verstanden|ich habe nicht zugehört|das nochmal sagen)',
    '~((welches feld|welcher buchstabe|welche zahl) (war das|hast du gesagt)|wie war die frage|welcher buchstabe|welche zahl)',
    '~(was (hast du gerade gesagt|sagst du|meintest du)|das buchstabieren|ich (habe|hab) dich [akustisch] nicht verstanden)',
  ],
  pause: [
    '(pause|pausieren|speichern|spiel (pausieren|speichern)|speichere das spiel|ich brauche eine pause|[eine] pause machen|mach pause)',
  ],
  'start-over': [
    '(neustart|neu starten|neu anfangen|von (vorn|vorne) [anfangen]|(starte|fang) neu [an]|zurücksetzen)',
    '~((nochmal|noch mal) von (vorn|vorne) [anfangen]|fang von (vorn|vorne) an|[das] spiel neu starten|starte das spiel neu)',
  ],
} satisfies Partial<Samples>;
