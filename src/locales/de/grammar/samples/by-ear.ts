import type { Samples } from '../../../../hearing/grammar';
import { FIRED, HAVE_I, LINE, THEN, TRY } from '../parts';

const FREE = '(frei|offen|übrig)';

export const byEar = {
  DirectionIntent: [
    '[schieß|versuch|geh|weiter] {direction}',
    '{direction} (davon|daneben|weiter)',
    '((eins|ein feld) [weiter] {step}|{distance} [felder] [weiter] {direction})',
    '[{distance} felder] {direction} (von|neben) {square}',
    '[eins|direkt] ((über|oberhalb von) {above}|(unter|unterhalb von) {below})',
    'neben {square}',
    '([in die] ecke {quarter}|[in die] {quarter} ecke|{quarter} in (die|der) ecke)',
    `~[${THEN}] [${TRY}] [das feld|direkt|mal] {direction} [davon|daneben]`,
    `~[${THEN}] [${TRY}] (eins|ein feld|einen) [weiter] {step} [davon|daneben]`,
    `~[${THEN}] [${TRY}] (eins|ein feld|das feld|direkt|{distance}) {direction} (von|neben) {square}`,
    `~[${THEN}] [${TRY}] [das feld] (über {above}|unter {below})`,
    '~((schieß|ich nehme) [in] die (ecke {quarter}|{quarter} ecke)|ganz {quarter})',
    `~[${THEN}] [${TRY}] [eins|ein feld|das feld|das] [weiter] {direction} [davon|daneben|weiter|vom treffer|von dem treffer|neben dem treffer] [probieren|versuchen|schießen|weitermachen]`,
    `~[${THEN}] [${TRY}] (eins|ein feld|einen) {direction}`,
    `~[${THEN}] [${TRY}] {direction} (drunter|drüber|dran|weiter)`,
  ],
  KeepGoingIntent: [
    '([in] (die gleiche|dieselbe|der gleichen|derselben) richtung [weiter]|gleiche richtung|weiter in (die|der|diese|dieser) richtung)',
    '(weiter so|[noch] eins weiter)',
    `~[${THEN}] [${TRY}] [weiter] [in|auf] (der|die|derselben|dieselbe) [gleichen|gleiche|selben|selbe] (richtung|linie) [weiter|weitermachen|weiterschießen|weiter schießen|bleiben]`,
    '~(bleib|ich bleibe|wir bleiben) (in|auf|bei) der (richtung|linie)',
    `~[${THEN}] [eins|ein feld] weiter in (die|der) [gleiche|gleichen|selbe|selben] richtung`,
    `~[${THEN}] ([immer] geradeaus [weiter]|weiter geradeaus|das nächste [feld] in der (linie|reihe|richtung)|der (linie|reihe) nach)`,
  ],
  OtherWayIntent: [
    '([in die|die] andere richtung|[das|am] (andere|anderen) ende|anderes ende|[die] andere seite|auf der anderen seite|andersherum|andersrum|gegenrichtung)',
    '~(probier|versuch|nimm) (die andere (seite|richtung)|das andere ende)',
    `~[${THEN}] [${TRY}] [in|auf|an|am|von|zur|zum] [die|der|das|dem] (andere|anderen|entgegengesetzte|entgegengesetzten|umgekehrte) (richtung|seite|ende) [weiter|probieren|versuchen|schießen|weitermachen]`,
    `~[${THEN}] [${TRY}] (andersherum|andersrum|anders (herum|rum)|umgekehrt|in die gegenrichtung)`,
    '~(muss|liegt|geht|ist) [es|das schiff] (auf der anderen seite|am anderen ende|in die andere richtung|andersrum) [sein|liegen|weiter|weitergehen]',
  ],
  'AMAZON.NextIntent': ['(weiter|nächste|nächstes|[die] nächste (reihe|zeile|spalte)|lies weiter|weiterlesen|mehr)'],
  FirstIntent: ['((das|der|die|den) (erste|ersten)|ersteres)'],
  SecondIntent: ['((das|der|die|den) (zweite|zweiten)|letzteres)'],
  LastIntent: ['(das|der|die|den) (letzte|letzten)', 'das letzte davon'],
  AroundIntent: [
    'was ist (um {square} [herum]|rund um {square}|neben {square}) [noch] [frei]',
    'was ist (daneben|drumherum) [noch] frei',
    `~welche felder (sind (um|neben) {square} [herum]|(um|neben) {square} [herum] sind) ${FREE}`,
  ],
  AdviceIntent: [
    '(soll|sollte) ich (auf {square} schießen|{square} (nehmen|versuchen|probieren))',
    '((ist|wäre) {square} (gut|sinnvoll|eine gute (idee|wahl)|ein guter schuss)|was hältst du von {square}|lohnt sich {square})',
    '~(was (sagst|meinst) du zu {square}|(meinst|glaubst|denkst) du {square} (ist|wäre) (gut|schlau|klug|sinnvoll|eine gute (idee|wahl))|(ist|wäre) {square} (schlau|klug|einen versuch wert)|(macht|ergibt) {square} sinn|würdest du [auf] {square} (nehmen|schießen|empfehlen)|lohnt es sich auf {square} zu schießen)',
    '~((bringt|taugt) {square} (was|etwas)|lohnt sich [auf] {square} zu (probieren|schießen|nehmen)|(kann|könnte) (auf|bei) {square} (was|etwas|ein schiff) (sein|liegen)|wie (findest du|gut ist) {square}|(soll|sollte) ich [vielleicht] (mit|auf) {square} (versuchen|gehen|zielen)|was denkst du über {square})',
  ],
  OpenSquaresIntent: [
    `was ist (in ${LINE}|{quarter}) [noch] ${FREE}`,
    `((freie|offene) felder [in ${LINE}]|welche felder sind [noch] (frei|offen)|was ist noch (frei|offen))`,
    `~(welche felder sind (in ${LINE}|{quarter}) ${FREE}|was ist noch ${FREE} in ${LINE}|wo (habe ich noch nicht geschossen|war ich noch nicht|kann ich noch schießen))`,
    `~(welche felder (kann ich (nehmen|beschießen)|${HAVE_I} nicht (probiert|beschossen|genommen|gehabt)|fehlen)|(wo|wohin) (kann ich|${HAVE_I} nicht) (schießen|hinschießen|${FIRED})|was ist [alles] ${FREE} in ${LINE})`,
  ],
  DamageIntent: [
    'wie (geht es|gehts|steht es um) {whose} {ship}',
    'ist {whose} {ship} [schon|noch] (getroffen|beschädigt|heil|ganz)',
    '~(was macht {whose} {ship}|(lebt|schwimmt) {whose} {ship} noch|(hast du|habe ich) {whose} {ship} schon getroffen|wie viele treffer hat {whose} {ship})',
    '~(ist {whose} {ship} (in ordnung|okay|unversehrt|am leben)|hat {whose} {ship} (was|etwas|einen treffer) abbekommen|was ist mit {whose} {ship})',
    '~(ist|wurde) {whose} {ship} (getroffen|beschädigt) [worden]',
  ],
  SituationIntent: [
    '(wo sind meine treffer|wie ist die lage|lagebericht|beschreibe die lage|gib mir einen überblick|überblick)',
    `(wo war mein [letzter] treffer|wo ${HAVE_I} [dich] [zuletzt] getroffen|welches schiff ist angeschossen|[gibt es] offene treffer)`,
    '~wo (hatte|habe) ich [dich|was] [zuletzt|vorhin] getroffen',
  ],
  LargestGapIntent: [
    '([wo ist] die größte (lücke|freie fläche)|größte lücke|wo ist [noch] am meisten (platz|frei))',
    '~wo (ist|gibt es|habe ich) [richtig] (viel|am meisten|der meiste) (platz|frei|freie fläche|freies wasser)',
  ],
  RecapIntent: [
    '(wo waren wir [stehen geblieben|stehengeblieben]|wo sind wir stehen geblieben|ich habe den (faden|überblick) verloren|fass zusammen)',
  ],
  SlowerIntent: [
    '((sprich|rede) (langsamer|langsam|nicht so schnell)|langsamer [sprechen|reden]|nicht so schnell|[du sprichst|du redest|das ist] zu schnell)',
    '~(ich komme nicht mit|das geht mir zu schnell)',
    '~([sprich|sprechen sie] (langsamer|langsam|deutlicher|nicht so schnell) [und deutlicher] [sprechen]|(du (sprichst|bist)|das (ist|geht)) [viel] zu schnell|ich komme (so schnell nicht mit|nicht hinterher)|mach langsamer) [ich bin nicht mehr (die|der) jüngste]',
    '~[sprich] (langsam|langsamer) [sprechen] (mein deutsch ist nicht gut|ich verstehe [dich] [sonst] (nicht|nichts|schlecht)|ich höre (schlecht|nicht mehr gut)|ich muss mitschreiben)',
    '~du sprichst [viel] zu (schnell|hastig|undeutlich)',
    '~geht [das] langsamer',
  ],
  FasterIntent: [
    '((sprich|rede) schneller|schneller [sprechen|reden]|[du sprichst|du redest] zu langsam|beeil dich)',
    '~((mach|sprich) (schneller|hin|hinne|flotter|zügiger)|(du (sprichst|redest|bist)|das (ist|geht)) [viel] zu langsam|geht (das|es) schneller|mehr tempo|nicht so (langsam|lahm))',
  ],
  TipsOffIntent: [
    '((keine|ohne) (hinweise|tipps) [mehr]|ich (brauche|will) keine (hinweise|tipps)|hör auf mit den (hinweisen|tipps)|schluss mit den tipps)',
    '~((ich (brauche|will|möchte)|gib mir) (keine|deine) (tipps|hinweise|ratschläge) (mehr|nicht [mehr])|gib mir keine (tipps|hinweise)|spar dir (die|deine) (tipps|hinweise|ratschläge))',
  ],
  ByEarIntent: [
    '(ich (kann den bildschirm nicht sehen|sehe den bildschirm nicht|habe keinen bildschirm|sehe nichts|kann nichts sehen))',
    '(ich bin (blind|sehbehindert)|ohne bildschirm [spielen]|nach gehör spielen)',
    '~ich (sehe|seh) (nichts|nix) auf dem bildschirm',
  ],
  GuideOnIntent: [
    '((führe|führ|lotse|leite) mich [durchs spiel|durch das spiel]|sei mein lotse)',
    '~(mich (führen|lotsen)|(sag|nenne) mir immer [die] (freie|freien) felder)',
  ],
  GuideOffIntent: [
    '(nicht mehr (führen|lotsen)|(führe|führ|lotse) mich nicht [mehr]|hör auf mich zu (führen|lotsen))',
    '~((ohne|keine) (führung|hilfestellung) [mehr]|keine freien felder mehr (ansagen|nennen))',
  ],
  ByEyeIntent: ['(ich (kann den bildschirm sehen|sehe den bildschirm|habe einen bildschirm)|mit bildschirm spielen)'],
} satisfies Partial<Samples>;
