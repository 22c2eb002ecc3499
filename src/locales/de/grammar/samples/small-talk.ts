import type { Samples } from '../../../../hearing/grammar';
import { HAVE_I, I_HAVE } from '../parts';

export const smallTalk = {
  ChatIntent: [
    '(ach so|aha|verstehe|ich verstehe|ich weiß|verstanden|interessant|wenn du meinst|na ja|naja|tja|na dann)',
    '~((das war|war) (nur|bloß) (spaß|ein (scherz|witz))|kleiner scherz|so so|soso|na sowas|sieh an|alles gut|macht nichts|kann passieren|was solls|schauen wir mal)',
    '~(wasser (haben|trinken|kriegen|holen)|(glas|schluck|flasche) wasser)',
    '~((der|die|er|sie) lässt sich zeit|das dauert (ewig|lange))',
  ],
  GreetingIntent: ['(hallo|hi|moin|moin moin|servus|grüß (gott|dich)|grüezi|guten (morgen|tag|abend)|ahoi|huhu)'],
  ThanksIntent: [
    '(danke|danke (schön|sehr|dir)|dankeschön|vielen dank|besten dank)',
    '~danke für (das spiel|den tipp)',
    '~(merci [vielmal]|danke vielmals|vergelts gott|(das ist|wie) (lieb|nett) [von dir]|herzlichen dank)',
  ],
  PraiseIntent: [
    '(gut (gemacht|gespielt|gezielt|geraten)|(guter|schöner) (schuss|zug|versuch|treffer)|(gutes|schönes|tolles) spiel|nicht schlecht|respekt|glückwunsch)',
    '(du bist (gut|schlau|stark)|das macht spaß|das hat spaß gemacht)',
    '~((bist du|du bist|du spielst) (gut|stark|schlau|clever)|alle achtung|hut ab|nicht übel|sauber|gratuliere|gratulation)',
  ],
  BoastIntent: [
    `(nimm das|hab dich|ich (gewinne|kriege dich|krieg dich|mach dich fertig)|jetzt ${HAVE_I} dich|du hast keine chance|ätsch)`,
    '(die findest du nie|du kriegst mich nicht|wusste ich es doch|ich wusste es)',
    '~(na warte|warte nur|dich (kriege|krieg|finde) ich|gleich (habe|hab) ich dich|jetzt (geht es|gehts) dir an den kragen|(dem|der|dir) (zeige|zeig) ich es|das (kriegst|bekommst) du zurück|pech gehabt|ätsch bätsch|ich bin (der|die) beste|zieh dich warm an)',
    '~(da hast du pech|pech für dich|(da|das) war wohl nichts für dich|falsch geraten|netter versuch|da kannst du lange suchen)',
    '~(du (triffst|findest) (nie|nichts|mich nie|sie nie|nie was)|du (bist|schießt) schlecht|ich bin (besser|gut|ein genie)|jetzt bist du (fällig|geliefert)|das wird nichts [mit dir]|gleich (habe ich gewonnen|bist du erledigt)|ich (werde|werd) gewinnen)',
    '~(diesmal|jetzt|gleich) (gewinne ich|schlage ich (dich|ihn|sie)|kriege ich (dich|ihn|sie))',
  ],
  CheerIntent: [
    '(hurra|juhu|super|toll|klasse|prima|cool|spitze|wow|haha|ha ha|puh|bingo|endlich|na endlich)',
    '~(jippie|geil|perfekt|sehr gut|sehr schön|wunderbar|glück gehabt|geht doch|yeah)',
    '~(wie (schön|toll|cool)|na also|na bitte)',
    '~(hihi|hehe|hahaha|ha|jawoll ja|yippie|leiwand|mega|krass|stark|herrlich|großartig|fantastisch|gott sei dank|zum glück|schwein gehabt)',
    '~(das|es) läuft [ja] (prima|gut|super|bestens)',
  ],
  DismayIntent: [
    '(oh nein|oh je|oje|mist|verdammt|schade|autsch|aua|au|menno|oh mann|ach|so ein (mist|pech))',
    '~(scheiße|verflixt|mann|ach (nein|nee|mensch|du meine güte)|nicht schon wieder|das war knapp|das tat weh|pech|mein armes schiff|oh gott|och)',
    '~[schon] wieder (nichts|nix) getroffen',
    '~ach mensch [schon wieder]',
    '~(das (darf|kann) nicht wahr sein|ach du (liebe zeit|schreck)|um himmels willen|hoffentlich (nicht|wasser|daneben))',
    `~(so ein (käse|mist|quatsch|ärger|schmarrn|blödsinn|dreck|seich)|ach [du] (je|herrje|mist|scheiße|schande|lieber gott|lieber himmel)|herrje|herrjemine|oh weh|auweia|uff|ui|huch|oha|kacke|verflucht|zefix|sakra|gopferdeckel|manno|wie (ärgerlich|schade|blöd)|${I_HAVE} [kein glück|pech] (heute|pech)|ich (treffe|finde) (nichts|nie was))`,
    '~[(ach|oh) (mensch|mann)] (schon wieder|wieder) (nichts|nix)',
    `~(ich verliere [eh|sowieso]|das (läuft|sieht) (schlecht|nicht gut) [aus])`,
    '~(das ist zum (verrücktwerden|verzweifeln|heulen|mäusemelken|haare raufen|kotzen)|das fängt (gut|toll) an|das kann (heiter werden|nicht sein)|ich (werde|werd) (verrückt|wahnsinnig|irre)|ich (fasse|fass|glaube) es nicht|(so ein|was für ein) (pech|jammer|unglück)|mein (schönes|armes) (schiff|schlachtschiff)|jetzt wird es eng|das (war|ist) (bitter|ärgerlich|schade)|ach nö)',
    '~(ist das|das ist) (schwer|schwierig|knifflig|spannend|aufregend)',
  ],
  ComplaintIntent: [
    '([das ist] (unfair|gemein|nicht fair|langweilig|doof|blöd)|das (gibt es|gibts) [doch] nicht|glückstreffer|du (nervst|bist gemein|hast [nur] glück)|im ernst)',
    '~(du hast (ein|so ein|mehr|vielleicht ein) (glück|schwein|dusel)|(das war|reines) (glück|zufall)|das (ist|war) (fies|gemein|unfair|frech)|du bist (fies|doof|blöd|unmöglich))',
    '~(das [spiel] ist (blöd|doof|öde)|so ein (blödes|doofes) spiel)',
  ],
  HowAreYouIntent: ['(wie (geht es|gehts) [dir]|alles gut bei dir|hast du angst)'],
  WhoAreYouIntent: ['(wer bist du|wie heißt du|bist du ein (mensch|roboter|computer))'],
  AreYouThereIntent: ['(bist du [noch] da|hörst du mich|hörst du [mir] zu|ich bin noch da)'],
  GoodLuckIntent: ['(viel (glück|erfolg|spaß)|möge der bessere gewinnen|wünsch mir glück|toi toi toi)'],
  JokeIntent: ['((erzähl|erzähle) [mir] einen witz|kennst du einen witz|noch einen witz|sag was lustiges)'],
} satisfies Partial<Samples>;
