import type { Grammar } from '../../../hearing/grammar';

const THAT_IS = '[das ist|das war|ist|war]';
const HIS = '(der|den|mein|meinen|meinem)';
const ITS = '(das|mein|meinem)';

export const choices: Grammar['choices'] = {
  SHIP: {
    carrier: ['flugzeugträger', `[${HIS}] (flugzeugträger|träger)`],
    battleship: ['schlachtschiff', `[${ITS}] schlachtschiff`, 'schlachtschiffe'],
    cruiser: ['kreuzer', `[${HIS}] (kreuzer|fregatte)`],
    destroyer: ['zerstörer', `[${HIS}] zerstörer`],
    submarine: ['u. boot', `[${ITS}] (uboot|u. boot)`, '(uboote|u. boote|unterseeboot)'],
    'length-5': ['fünfer', `${HIS} fünfer`, 'fünferschiff'],
    'length-4': ['vierer', `${HIS} vierer`, 'viererschiff'],
    'length-3': ['dreier', `${HIS} dreier`, 'dreierschiff'],
    'length-2': ['zweier', `${HIS} zweier`, 'zweierschiff'],
    'length-1': ['einer', `[${HIS}] (einer|einser)`, 'einerschiff'],
    longest: ['größtes schiff', '(größte|große|großes|längste|längstes) schiff'],
    shortest: ['kleinstes schiff', '(kleinste|kleine|kleines|kürzeste) schiff'],
  },
  DIRECTION: {
    right: ['waagerecht', '[nach] (rechts|osten)', '(waagrecht|horizontal|quer|östlich|rechte seite)'],
    down: [
      'senkrecht',
      '[nach] (unten|süden)',
      '(runter|herunter|abwärts|darunter|drunter|unterhalb|tiefer|vertikal|hochkant|südlich)',
    ],
    left: ['links', 'nach links', '[nach] westen', '(westlich|linke seite)'],
    up: ['oben', 'nach oben', '[nach] norden', '(hoch|rauf|aufwärts|darüber|drüber|oberhalb|höher|nördlich)'],
  },
  RESULT: {
    miss: [
      'wasser',
      `${THAT_IS} [leider|nur|wieder] (wasser|daneben)`,
      `${THAT_IS} [leider] (kein treffer|ein fehlschuss|nichts|nix)`,
      '[nein|leider|knapp|weit|voll] (vorbei|verfehlt|nicht getroffen|daneben|danebengeschossen)',
      '(nein wasser|nein kein treffer|fehlschuss|fehlanzeige|niete|platsch|plumps|leer|kein schiff|nichts getroffen|ins wasser|[das war ein] schuss ins wasser)',
      '(da ist (nichts|nix|kein schiff|[nur] wasser)|da liegt (nichts|kein schiff)|das ging (daneben|ins wasser|vorbei))',
      'du hast [mich] (verfehlt|nicht getroffen)',
      'du hast (nichts getroffen|danebengeschossen|daneben geschossen)',
      '(knapp daneben ist auch vorbei|(schon|leider) wieder (wasser|daneben)|da ist (leider|auch) (nichts|nix)|auch (wasser|daneben))',
      '(da (habe|hab) ich (nichts|nix|kein schiff|keins)|da (steht|liegt) (nichts|nix|kein schiff|keins)|da ist keins|ich habe da (nichts|kein schiff)|das feld ist leer|ins (leere|meer|blaue))',
      'vorbei geschossen',
    ],
    hit: [
      'treffer',
      `${THAT_IS} [leider|wieder|noch] [ein] (treffer|volltreffer)`,
      '[leider|wieder] (getroffen|erwischt)',
      'du hast [mich|mein schiff|ein schiff|was] (getroffen|erwischt)',
      '(treffer|getroffen) [aber] [noch] nicht versenkt',
      '([noch] nicht versenkt|angeschossen|beschädigt|bumm|ich bin getroffen|da ist ein schiff)',
      '(da|jetzt) hast du [mich|was] (getroffen|erwischt)',
      '(das hat gesessen|der hat (gesessen|getroffen))',
      '(da (steht|liegt|ist) (eins|eines)|da (steht|liegt) ein schiff|da (habe|hab) ich (eins|ein schiff)|der saß|das saß|du hast (eins|eines) (getroffen|erwischt))',
      'eins von meinen schiffen getroffen',
    ],
    sunk: [
      'versenkt',
      '[das ist|ist|leider|schiff|das schiff ist|mein schiff ist] (versenkt|gesunken|untergegangen|zerstört)',
      '(treffer|getroffen|volltreffer) [und|und zwar|und damit] (versenkt|gesunken)',
      'du hast [es|ihn|mich|mein schiff|ein schiff] (versenkt|zerstört)',
      '(versunken|abgesoffen|kaputt|ist hin|gluck gluck|das schiff (sinkt|geht unter))',
      '(den|das|jetzt) hast du [ihn|es] versenkt',
      '((der|das|er|es) ist|jetzt ist (er|es)) (hin|weg|erledigt)',
    ],
  },
  CORRECTION: {
    miss: ['wasser', '(daneben|kein treffer)'],
    hit: ['treffer', '(ein treffer|getroffen)'],
    sunk: ['versenkt', 'treffer [und] versenkt'],
  },
  LEVEL: {
    cadet: [
      'kadett',
      '(kadetten|kadettin|leicht|leichtes|leichte|leichten|leichteste|leichtesten|einfaches|einfachste|einfachsten|anfänger)',
    ],
    captain: ['kapitän', '(kapitänin|käpten|mittel|mittleres|mittlere|mittleren|mittelschwer|normal)'],
    admiral: [
      'admiral',
      '(admiralin|schwer|schweres|schwere|schweren|schwerste|schwersten|schwierigste|schwierigsten|schwierig|schwieriges|profi|experte)',
    ],
  },
  BOARD: {
    paper: [
      'auf papier',
      '(papier|mit papier|mit (zettel|papier) und stift|mit stift und papier|auf (karopapier|kariertem papier))',
    ],
    aloud: ['mit eigenen schiffen', '(mit eigener aufstellung|und ich setze selbst)'],
    automatic: ['mit zufälligen schiffen', '(ohne papier|mit zufälliger aufstellung)'],
  },
  RULE_SET: {
    classic: [
      'klassisch',
      '(klassisches|klassische|klassischen|klassik|normales|großes|original)',
      '(zehn|10) (schiffe|schiffen)',
    ],
    'five-ship': ['fünf schiffe', '(fünf|5) (schiffe|schiffen)'],
    quick: [
      'schnelles',
      '(schnell|schnelle|kurzes|kurze|kleines|kleine|kürzeres|kürzere|schnellere|kleinere|mini)',
      '(drei|3) (schiffe|schiffen)',
      '(sechs mal sechs|6 mal 6)',
    ],
    'big-fleet': [
      'große flotte',
      '(großer|großen) flotte',
      '(die große|der großen) flotte',
      'wie [früher] in der schule',
      '[das] spiel aus der schule',
    ],
  },
  TURNS: {
    salvo: ['salven', '(salve|salvo|salvenmodus)', 'ein schuss pro schiff'],
    alternate: ['abwechselnd', 'im wechsel'],
    'hit-again': ['bonusschuss', '(bonusschüssen|extraschuss)'],
    usual: [
      'übliche zugfolge',
      '(normale|normaler|üblicher) zugfolge',
      '(ohne|keine) (salve|salven)',
      '(salve|salven) aus',
    ],
  },
  QUARTER: {
    'top-left': ['oben links', '(links oben|linke obere|obere linke|nordwesten)'],
    'top-right': ['oben rechts', '(rechts oben|rechte obere|obere rechte|nordosten)'],
    'bottom-left': ['unten links', '(links unten|linke untere|untere linke|südwesten)'],
    'bottom-right': ['unten rechts', '(rechts unten|rechte untere|untere rechte|südosten)'],
  },
  COLOUR: {
    red: ['rot', '(spieler|spielerin) eins'],
    blue: ['blau', '(spieler|spielerin) zwei'],
    green: ['grün', '(spieler|spielerin) drei'],
    gold: ['gold', '(gelb|(spieler|spielerin) vier)'],
  },
  ORDINAL: {
    first: ['erster', '(erste|ersten)'],
    second: ['zweiter', '(zweite|zweiten)'],
    third: ['dritter', '(dritte|dritten)'],
    fourth: ['vierter', '(vierte|vierten)'],
    fifth: ['fünfter', '(fünfte|fünften)'],
    sixth: ['sechster', '(sechste|sechsten)'],
    seventh: ['siebter', '(siebte|siebten)'],
    eighth: ['achter', '(achte|achten)'],
    ninth: ['neunter', '(neunte|neunten)'],
    tenth: ['zehnter', '(zehnte|zehnten)'],
    last: ['letzter', '(letzte|letzten)'],
  },
  SUPERLATIVE: {
    best: ['bester', '(beste|besten)'],
    worst: ['schlechtester', '(schlechteste|schlechtesten)'],
  },
  FEATURE: {
    sounds: ['geräusche', '[die] (geräusche|töne|sounds|soundeffekte|effekte|explosionen)', '[den] (ton|sound)'],
    spelling: [
      'buchstabieralphabet',
      '[das] (buchstabieralphabet|funkalphabet|nato alphabet)',
      '([die] buchstabiertafel|buchstabieren)',
    ],
    guided: ['führung', 'die (führung|hilfestellung)', 'hilfestellung'],
    tips: ['hinweise', '[die|deine] (hinweise|tipps)'],
    brief: ['kurzmodus', '(den kurzmodus|kurze antworten)'],
  },
  WHOSE: {
    you: ['mein', '(meine|meinem|meinen|meiner|unsere)', '(mein eigenes|meine eigenen)'],
    opponent: ['dein', '(deine|deinem|deinen|deiner|alexas|seine|ihre)', '(das gegnerische|(die|dem) gegnerischen)'],
  },
};
