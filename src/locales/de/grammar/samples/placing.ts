import type { Samples } from '../../../grammar';

const SHIPS = '(schiffe|flotte)';
const PUT = '(setze|setz|lege|stelle|platziere)';
const A_SHIP = '[ein|einen] {ship}';

export const placing = {
  'place-aloud': [
    `[meine|die] ${SHIPS} (selbst|selber) (setzen|platzieren|aufstellen|verteilen)`,
    `ich (setze|platziere|verteile) [meine schiffe|die schiffe|meine flotte] (selbst|selber)`,
    '((selbst|selber) (setzen|platzieren|aufstellen)|[meine] schiffe (setzen|platzieren|aufstellen)|eigene aufstellung|von hand setzen)',
    '~(ich stelle (meine|die) schiffe selbst auf|selbst (bestimmen|entscheiden|aussuchen) wo meine schiffe (liegen|stehen|hinkommen)|ich mache das selbst)',
  ],
  'place-for-me': [
    `(setze|verteile|platziere) [du] (meine|die) ${SHIPS} (für mich|automatisch|zufällig)`,
    `(setz|verteil|verteile) du (meine|die) ${SHIPS}`,
    '([schiffe] (automatisch|zufällig) (setzen|verteilen)|automatisch|zufällige (aufstellung|schiffe)|mach du [das])',
    '(ohne papier [spielen]|kein papier|papier aus|ich habe (kein papier|keinen zettel|keinen stift))',
    `~((meine|die) ${SHIPS} für mich (setzen|verteilen)|stell [du] (meine|die) ${SHIPS} [für mich] auf)`,
    '~stell [du] (meine|die) schiffe [für mich] hin',
  ],
  PlaceShipIntent: [
    '[von|ein schiff von] {square} (bis|nach|bis nach) {end}',
    '[{ship}] {square} bis {row}',
    '{ship} [von|auf] {square} (bis|nach) {end}',
    `${PUT} ${A_SHIP} (von|auf) {square} bis {end}`,
    '{ship} [auf|ab|von|bei] {square} [{direction}]',
    `${PUT} ${A_SHIP} auf {square} [{direction}]`,
    '[ab|von] {square} {direction}',
    'von {square} aus {direction}',
    '[{ship}] {direction} (ab|auf) {square}',
    `${PUT} [es|ein schiff] auf {square} [{direction}]`,
    `(${PUT} {ship}|{ship} setzen|das (war|ist) [ein] {ship})`,
    '{ship}',
    '[{ship}] zwischen {square} und {end}',
    '[{ship} in] spalte {column} (reihe|zeile) {row} bis {end}',
    '~[{ship} in] (reihe|zeile) {row} spalte {column} bis {end}',
    `~(${A_SHIP}|das nächste [schiff]|der nächste|noch (ein|einen) {ship}) [kommt|liegt|soll|steht|geht] (auf|von|nach|ab) {square} [(bis|nach) {end}|{direction}]`,
    `~${A_SHIP} (auf|von) {square} [bis {end}|{direction}] (setzen|legen|stellen|platzieren)`,
    `~${PUT} ${A_SHIP} {direction} (auf|ab) {square}`,
    '~ich (setze|lege|stelle) [ein|einen] {ship} (auf|von) {square} [bis {end}|{direction}]',
    '~(der|das|den) (nächste|nächsten|erste|ersten|zweite|zweiten|dritte|dritten|letzte|letzten) {ship} [kommt|liegt|geht|soll] [auf|von|ab] {square} [(bis|nach) {end}|{direction}]',
    '~{ship} [auf] {square} und {end}',
    '~[ein|einen] {ship} (soll|kommt|liegt) {direction} (ab|auf) {square} [liegen]',
    '~[ein|einen] {ship} soll (auf|von|ab) {square} [bis {end}|{direction}] (liegen|stehen|gehen)',
  ],
  TakeBackIntent: [
    '([das] [letzte] schiff (zurück|zurücknehmen|entfernen|löschen)|letztes schiff (zurück|entfernen|löschen))',
    '(nimm (das [letzte] schiff|{ship}) (zurück|weg)|(entferne|lösche) (das [letzte] schiff|{ship}))',
    '{ship} [auf {square}] (zurücknehmen|entfernen|löschen|zurück|weg|verschieben)',
    '(entferne [das schiff auf|{ship} auf] {square}|[schiff auf] {square} entfernen)',
    '~(nimm|mach) (den|das|ihn) [wieder|nochmal] (weg|raus)',
    '~(das|den) (letzte|letzten) [bitte] [wieder] (weg|raus|zurück)',
  ],
  'place-rest': [
    '(verteile|verteil|setze|setz|platziere|mach) [du] (den rest|die restlichen [schiffe]|die übrigen [schiffe]|die anderen)',
    '([den] rest (verteilen|setzen|automatisch|zufällig)|den rest machst du)',
    '~(den rest (kannst|darfst) du (machen|setzen|verteilen)|die (restlichen|übrigen|anderen) [schiffe] (verteilen|setzen|zufällig)|stell den rest auf)',
    '~(den rest (kannst|darfst) du übernehmen|übernimm [du] den rest|den rest (du|irgendwohin))',
    '~(mach|setz|verteil) den rest [einfach] (zufällig|automatisch|irgendwie)',
  ],
  shuffle: [
    '(mischen|neu (mischen|verteilen)|[meine|die] schiffe (mischen|neu verteilen)|(misch|mische) [meine|die] schiffe|[eine] (andere|neue) aufstellung)',
    '~(verteile|verteil) (meine|die) (schiffe|flotte) (neu|anders)',
    '~[[das] gefällt mir nicht] (misch|mische) (nochmal|neu)',
  ],
  'same-fleet': [
    '[so|genau] wie (letztes mal|beim letzten mal|vorher|immer|vorhin)',
    '~(dieselbe|die gleiche|gleiche|die letzte) (aufstellung|flotte) [wie letztes mal|wie vorher]',
    '(dieselbe|die letzte) aufstellung',
  ],
  MoveShipIntent: [
    '(verschiebe|versetze) {ship} (nach|auf) {square} [{direction}|bis {end}]',
    'verschiebe {ship} [um {row}] {step}',
    '(drehe|dreh) {turned} [auf {wrong}]',
    '~({turned} drehen|(verschieb|verschiebe|schieb|schiebe) {ship} [um] [{row}] [feld|felder] {step})',
    'verschiebe das schiff (auf|von) {wrong} nach {square} [{direction}]',
    '~((verschieb|schieb|schiebe|beweg|bewege) {ship} (nach|auf) {square} [{direction}|bis {end}]|{ship} (nach|auf) {square} (verschieben|versetzen))',
  ],
} satisfies Partial<Samples>;
