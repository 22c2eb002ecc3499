import type { Samples } from '../../../grammar';

const SPELLING = '(buchstabieralphabet|funkalphabet|nato alphabet)';

export const settings = {
  settings: [
    '[zeig|zeige|was sind|wie sind] (meine|die) einstellungen',
    '(einstellungen [ändern]|welche stufe (ist das|spiele ich|ist eingestellt)|auf welcher stufe (spiele ich|spielen wir))',
  ],
  SetLevelIntent: [
    '[stufe|level|schwierigkeit|schwierigkeitsgrad] {level}',
    '(spiel|spiele) [als|auf|auf stufe|gegen|gegen den] {level}',
    '(als|auf|auf stufe|gegen|gegen den) {level} [spielen]',
    '(wechsle|stell|stelle) (auf|zu|zum) [stufe] {level}',
    '([die] (stufe|schwierigkeit) (ändern|wechseln|einstellen)|(ändere|stell|stelle) die (stufe|schwierigkeit) [auf {level}]|{level} stufe)',
    '((spiel|spiele) [mit] {turns}|[mit] {turns} spielen|mit {turns}|{turns} (an|einschalten|modus))',
    '~({turns}|stell auf {level} um|auf {level} (stellen|umstellen|wechseln))',
  ],
  easier: [
    '([mach es|etwas] (leichter|einfacher)|[das ist|du bist] zu (schwer|schwierig|gut|stark)|[eine] leichtere stufe)',
    '~([es] (leichter|einfacher) machen|das ist mir [viel] zu (schwer|schwierig)|lass mich gewinnen|geht (es|das) [auch] (leichter|einfacher))',
    '~[noch eine [runde] [spielen]] [aber] diesmal (leichter|einfacher)',
  ],
  harder: [
    '([mach es|etwas] (schwerer|schwieriger)|[das ist|das war] zu (leicht|einfach)|[eine] (schwerere|höhere) stufe)',
    '~([es] (schwerer|schwieriger) machen|das ist mir [viel] zu (leicht|einfach)|streng dich [mehr] an|geht (es|das) [auch] (schwerer|schwieriger))',
    '~[noch eine [runde] [spielen]] [aber] diesmal (schwerer|schwieriger)',
  ],
  brief: [
    '[gib] (kurze|kürzere|knappe) antworten',
    '((fass|fasse) dich (kurz|kürzer)|(rede|sprich) (weniger|nicht so viel)|du redest zu viel|weniger reden|kurzmodus|antworte (kurz|kürzer))',
    '~((quatsch|laber) nicht so viel|nicht so viel (reden|text|gerede)|keine kommentare|dich kürzer fassen)',
    '~du (brauchst|musst) nicht so viel [zu] (reden|sagen|erzählen)',
    '~sei nicht so (gesprächig|geschwätzig|ausführlich)',
  ],
  full: [
    '([gib] (ausführliche|lange|längere|normale) antworten|ausführlich|ausführlicher|antworte ausführlich|rede mehr|mehr details)',
  ],
  'sounds-on': ['(mit (geräuschen|ton|soundeffekten)|aktiviere [die] (geräusche|soundeffekte))'],
  'sounds-off': [
    '((keine|ohne) (geräusche|töne|soundeffekte) [mehr]|ohne ton|stumm|zu laut|deaktiviere [die] (geräusche|soundeffekte))',
  ],
  'spelling-on': [`([benutze das|verwende das|mit] ${SPELLING}|buchstabiere die felder)`],
  'spelling-off': [`((ohne|kein) ${SPELLING}|normale buchstaben|nicht [mehr] buchstabieren)`],
  'take-turns': [
    '(abwechselnd [schießen]|immer abwechselnd|wir wechseln uns ab|jeder [nur] (ein|einen) schuss|[nur] ein schuss pro (zug|runde)|kein extraschuss)',
  ],
  'hit-again': [
    'wer trifft darf (nochmal|noch mal|noch einmal) [schießen]',
    '((bei|nach) [einem] treffer (nochmal|noch mal) [schießen]|nicht mehr abwechselnd)',
  ],
  'usual-turns': ['(normale|übliche) zugfolge'],
  erase: [
    '((lösche|lösch) ([alle] meine (daten|spiele)|meine (bilanz|statistik))|[alle] [meine] daten löschen|alles löschen|lösche alles|vergiss mich)',
  ],
  TurnIntent: [
    '([mach|schalte|schalt] {on} [wieder] (an|ein)|{on} (einschalten|anschalten|anmachen|aktivieren))',
    '([mach|schalte|schalt] {off} (aus|ab)|{off} (ausschalten|abschalten|ausmachen|deaktivieren))',
    '~(stell {off} (ab|aus)|(lass|mach) {off} weg|{off} (weglassen|abstellen|nerven)|{on} wieder (einschalten|anmachen)|mach {off} wieder aus)',
  ],
  salvo: ['(salve|salven)'],
} satisfies Partial<Samples>;
