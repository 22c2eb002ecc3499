import type { Samples } from '../../../grammar';

const LINE = '((reihe|zeile) {row}|spalte {column})';
const FREE = '(frei|offen|übrig)';
const FIRE = '[schieß|versuch|probier|geh]';

export const byEar = {
  DirectionIntent: [
    '[schieß|versuch|geh|weiter] {direction}',
    '{direction} (davon|daneben|weiter)',
    '((eins|ein feld) [weiter] {step}|{row} [felder] [weiter] {direction})',
    '[{row} felder] {direction} (von|neben) {square}',
    '[eins|direkt] ((über|oberhalb von) {above}|(unter|unterhalb von) {below})',
    'neben {square}',
    '([in die] ecke {quarter}|[in die] {quarter} ecke|{quarter} in (die|der) ecke)',
    `~${FIRE} [das feld|direkt|mal] {direction} [davon|daneben]`,
    `~${FIRE} [noch] (eins|ein feld|einen) [weiter] {step} [davon|daneben]`,
    `~${FIRE} (eins|ein feld|das feld|direkt|{row}) {direction} (von|neben) {square}`,
    `~${FIRE} [das feld] (über {above}|unter {below})`,
    '~((schieß|ich nehme) [in] die (ecke {quarter}|{quarter} ecke)|ganz {quarter})',
  ],
  'keep-going': [
    '([in] (die gleiche|dieselbe|der gleichen|derselben) richtung [weiter]|gleiche richtung|weiter in (die|der|diese|dieser) richtung)',
    '(weiter so|[noch] eins weiter)',
  ],
  'other-way': [
    '([in die|die] andere richtung|[das|am] (andere|anderen) ende|anderes ende|[die] andere seite|auf der anderen seite|andersherum|andersrum|gegenrichtung)',
    '~(probier|versuch|nimm) (die andere (seite|richtung)|das andere ende)',
  ],
  next: ['(weiter|nächste|nächstes|[die] nächste (reihe|zeile|spalte)|lies weiter|weiterlesen|mehr)'],
  first: ['((das|der|die|den) (erste|ersten)|ersteres)'],
  second: ['((das|der|die|den) (zweite|zweiten)|letzteres)'],
  last: ['(das|der|die|den) (letzte|letzten)', 'das letzte davon'],
  AboutSquareIntent: [
    `was ist (um {around} [herum]|rund um {around}|neben {around}) [noch] [frei]`,
    'was ist (daneben|drumherum) [noch] frei',
    '(soll|sollte) ich (auf {advice} schießen|{advice} (nehmen|versuchen|probieren))',
    '((ist|wäre) {advice} (gut|sinnvoll|eine gute (idee|wahl)|ein guter schuss)|was hältst du von {advice}|lohnt sich {advice})',
    `~welche felder (sind (um|neben) {around} [herum]|(um|neben) {around} [herum] sind) [noch] ${FREE}`,
  ],
  OpenSquaresIntent: [
    `was ist (in ${LINE}|{quarter}) [noch] ${FREE}`,
    `((freie|offene) felder [in ${LINE}]|welche felder sind [noch] (frei|offen)|was ist noch (frei|offen))`,
    `~(welche felder sind (in ${LINE}|{quarter}) [noch] ${FREE}|was ist noch ${FREE} in ${LINE}|wo (habe ich noch nicht geschossen|war ich noch nicht|kann ich noch schießen))`,
  ],
  DamageIntent: [
    'wie (geht es|gehts|steht es um) {whose} {ship}',
    'ist {whose} {ship} [schon|noch] (getroffen|beschädigt|heil|ganz)',
    '~(was macht {whose} {ship}|(lebt|schwimmt) {whose} {ship} noch|(hast du|habe ich) {whose} {ship} schon getroffen|wie viele treffer hat {whose} {ship})',
  ],
  situation: [
    '(wo sind meine treffer|wie ist die lage|lagebericht|beschreibe die lage|gib mir einen überblick|überblick)',
    '(wo war mein [letzter] treffer|wo (habe|hab) ich [dich] [zuletzt] getroffen|welches schiff ist angeschossen|[gibt es] offene treffer)',
  ],
  'largest-gap': ['([wo ist] die größte (lücke|freie fläche)|größte lücke|wo ist [noch] am meisten (platz|frei))'],
  recap: [
    '(wo waren wir [stehen geblieben|stehengeblieben]|wo sind wir stehen geblieben|ich habe den (faden|überblick) verloren|fass zusammen)',
  ],
  slower: [
    '((sprich|rede) (langsamer|langsam|nicht so schnell)|langsamer [sprechen|reden]|nicht so schnell|[du sprichst|du redest|das ist] zu schnell)',
    '~(ich komme nicht mit|das geht mir zu schnell)',
  ],
  faster: ['((sprich|rede) schneller|schneller [sprechen|reden]|[du sprichst|du redest] zu langsam|beeil dich)'],
  'tips-off': [
    '((keine|ohne) (hinweise|tipps) [mehr]|ich (brauche|will) keine (hinweise|tipps)|hör auf mit den (hinweisen|tipps)|schluss mit den tipps)',
  ],
  'by-ear': [
    '(ich (kann den bildschirm nicht sehen|sehe den bildschirm nicht|habe keinen bildschirm|sehe nichts|kann nichts sehen))',
    '(ich bin (blind|sehbehindert)|ohne bildschirm [spielen]|nach gehör spielen)',
    '~ich (sehe|seh) (nichts|nix) auf dem bildschirm',
  ],
  'by-eye': ['(ich (kann den bildschirm sehen|sehe den bildschirm|habe einen bildschirm)|mit bildschirm spielen)'],
} satisfies Partial<Samples>;
