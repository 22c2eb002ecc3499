import type { Samples } from '../../../../hearing/grammar';
import { AGAIN, ANNOYS, THAT_IS } from '../parts';

const SPELLING = '(buchstabieralphabet|funkalphabet|nato alphabet)';

export const settings = {
  SettingsIntent: [
    '[zeig|zeige|was sind|wie sind] (meine|die) einstellungen',
    '(einstellungen [ändern]|welche stufe (ist das|spiele ich|ist eingestellt)|auf welcher stufe (spiele ich|spielen wir))',
  ],
  SetLevelIntent: [
    '[stufe|level|schwierigkeit|schwierigkeitsgrad] {level}',
    '(spiel|spiele) [als|auf|auf stufe|gegen|gegen den] {level}',
    '(als|auf|auf stufe|gegen|gegen den) {level} [spielen]',
    '(wechsle|stell|stelle) (auf|zu|zum) [stufe] {level}',
    '([die] (stufe|schwierigkeit) (ändern|wechseln|einstellen)|(ändere|stell|stelle) die (stufe|schwierigkeit) [auf {level}]|{level} stufe)',
    '~(stell auf {level} um|auf {level} (stellen|umstellen|wechseln))',
    '~[ich bin anfänger] [nimm|ich nehme|mach|stell|spiel] [auf] [die] {level} (stufe|modus) [ein|spielen|nehmen|einstellen]',
    '~([stell|mach|setz] [die stufe|es|das spiel|dich] auf {level} [um|ein|stellen]|im {level} modus [spielen]|ich bin [ein] {level})',
    '~(gegen|mit) [den|dem] {level} (antreten|kämpfen|versuchen|aufnehmen)',
    '~(auf|mit|in) der {level} stufe [spielen]',
  ],
  SetTurnsIntent: [
    '((spiel|spiele) [mit] {turns}|[mit] {turns} spielen|mit {turns}|{turns} (an|einschalten|modus))',
    '{turns}',
  ],
  EasierIntent: [
    '([mach es|etwas] (leichter|einfacher)|[das ist|du bist] zu (schwer|schwierig|gut|stark)|[eine] leichtere stufe)',
    '~([es] (leichter|einfacher) machen|das ist mir [viel] zu (schwer|schwierig)|lass mich gewinnen|geht (es|das) [auch] (leichter|einfacher))',
    '~[noch eine [runde] [spielen]] [aber] diesmal (leichter|einfacher)',
    `~((du (bist|spielst)|${THAT_IS}|das spiel ist) [viel] zu (schwer|schwierig|gut|stark)|[mach|stell] (es|das spiel|das) (leichter|einfacher) [machen|stellen]|(spiel|sei) (nicht so (gut|stark|schwer|streng)|schlechter|netter)|nicht so (schwer|schwierig)|eine stufe (runter|tiefer|leichter|niedriger)|(leichter|einfacher) spielen)`,
    '~(kannst|könntest) du [das] nicht (leichter machen|leichter spielen)',
  ],
  HarderIntent: [
    '([mach es|etwas] (schwerer|schwieriger)|[das ist|das war] zu (leicht|einfach)|[eine] (schwerere|höhere) stufe)',
    '~([es] (schwerer|schwieriger) machen|das ist mir [viel] zu (leicht|einfach)|streng dich [mehr] an|geht (es|das) [auch] (schwerer|schwieriger))',
    '~[noch eine [runde] [spielen]] [aber] diesmal (schwerer|schwieriger)',
    `~((du (bist|spielst)|${THAT_IS}|das spiel ist) [viel] zu (leicht|einfach|schwach|schlecht)|[mach|stell] (es|das spiel|das) (schwerer|schwieriger) [machen|stellen]|spiel (besser|stärker)|gib dir [mehr] mühe|eine stufe (rauf|hoch|höher|schwerer)|(schwerer|schwieriger) spielen|mehr herausforderung)`,
    `~${THAT_IS} (babyleicht|kinderleicht|pipifax|keine herausforderung)`,
  ],
  BriefRepliesIntent: [
    '[gib] (kurze|kürzere|knappe) antworten',
    '((fass|fasse) dich (kurz|kürzer)|(rede|sprich) (weniger|nicht so viel)|du redest zu viel|weniger reden|kurzmodus|antworte (kurz|kürzer))',
    '~((quatsch|laber) nicht so viel|nicht so viel (reden|text|gerede)|keine kommentare|dich kürzer fassen)',
    '~du (brauchst|musst) nicht so viel [zu] (reden|sagen|erzählen)',
    '~sei nicht so (gesprächig|geschwätzig|ausführlich)',
    '~((sprich|quatsch|laber|quassel|erzähl|plapper) (weniger|nicht so (viel|lange))|(weniger|nicht so viel) (sprechen|quatschen|labern|erzählen|text|gerede|gelaber|blabla)|du (redest|quatschst|laberst|sprichst|quasselst) [viel] zu viel|(mach es|machs|halt dich) (kurz|kürzer)|dich (kurz|kürzer) (fassen|halten)|[sag] nur das (nötigste|wichtigste|ergebnis)|kürzer antworten|komm (zum|auf den) punkt)',
    '~(deine (antworten|sätze|ansagen) sind|das (ist|dauert)) [viel] zu (lang|ausführlich)',
    '~((nicht so|keine) (lange|langen|ausführliche|ausführlichen) (antworten|sätze|ansagen|erklärungen)|(antworte|sprich) (nicht so (lang|lange|ausführlich)|kürzer|knapper)|in kurzen sätzen [sprechen])',
    '~du (brauchst|musst|sollst) nicht [alles] (so viel|lang|lange|ausführlich|jedes mal alles) [zu] (erklären|sprechen|sagen|erzählen|vorlesen|wiederholen)',
  ],
  FullRepliesIntent: [
    '([gib] (ausführliche|lange|längere|normale) antworten|ausführlich|ausführlicher|antworte ausführlich|rede mehr|mehr details)',
    '~((erzähl|sag|erkläre|sprich) (mehr|ausführlicher|alles ausführlich)|ausführlicher (sein|antworten|sprechen)|die (langen|ausführlichen) antworten [zurück])',
  ],
  SoundsOnIntent: ['(mit (geräuschen|ton|soundeffekten)|aktiviere [die] (geräusche|soundeffekte))'],
  SoundsOffIntent: [
    '((keine|ohne) (geräusche|töne|soundeffekte) [mehr]|ohne ton|stumm|zu laut|deaktiviere [die] (geräusche|soundeffekte))',
    `~((mach|schalte|stell) den (krach|lärm) (aus|ab|weg)|(der krach|der lärm|das geknalle) ${ANNOYS}|ich (will|möchte|mag|brauche) keine (geräusche|töne|soundeffekte|explosionen) [mehr] [hören]|ohne (geräusche|ton|sound) spielen)`,
    '~ohne (explosionen|effekte|krach|lärm|geknalle|sounds|geräusche) [spielen]',
    '~(keinen|kein) (ton|sound|krach|lärm) [mehr] [hören|haben]',
    '~(das geknalle|das geballer|der krach|der lärm) (nervt|stört) [mach (das|es|ihn) aus]',
  ],
  SpellingOnIntent: [`([benutze das|verwende das|mit] ${SPELLING}|buchstabiere die felder)`],
  SpellingOffIntent: [`((ohne|kein) ${SPELLING}|normale buchstaben|nicht [mehr] buchstabieren)`],
  TakeTurnsIntent: [
    '(abwechselnd schießen|immer abwechselnd|wir wechseln uns ab|jeder [nur] (ein|einen) schuss|[nur] ein schuss pro (zug|runde)|kein extraschuss)',
  ],
  HitShootsAgainIntent: [
    `wer trifft darf ${AGAIN} [schießen]`,
    '((bei|nach) [einem] treffer (nochmal|noch mal) [schießen]|nicht mehr abwechselnd)',
  ],
  DeleteDataIntent: [
    '((lösche|lösch) ([alle] meine (daten|spiele)|meine (bilanz|statistik))|[alle] [meine] daten löschen|alles löschen|lösche alles|vergiss mich)',
    '~([alle] meine (daten|spielstände|ergebnisse|statistik|bilanz) (löschen|entfernen|zurücksetzen)|(lösche|vergiss) alles (über mich|von mir|was du über mich weißt))',
  ],
  TurnOnIntent: [
    '([mach|schalte|schalt] {feature} [wieder] (an|ein)|{feature} [wieder] (einschalten|anschalten|anmachen|aktivieren))',
    '~(stell {feature} (an|ein)|{feature} (wieder haben|wiederhaben|zurück|hören))',
  ],
  TurnOffIntent: [
    '([mach|schalte|schalt] {feature} (aus|ab)|{feature} (ausschalten|abschalten|ausmachen|deaktivieren))',
    '~(stell {feature} (ab|aus)|(lass|mach) {feature} weg|{feature} (weglassen|abstellen|nerven)|mach {feature} wieder aus)',
    `~({feature} ${ANNOYS}|ich (will|mag|brauche|möchte) {feature} nicht (mehr [hören|haben]|hören|haben)|ich (mag|brauche) {feature} nicht|(schluss|hör auf|weg) mit {feature}|{feature} (ausstellen|wegmachen|weg|(soll|sollen|kann|können) (weg|aus)))`,
    `~{feature} ((ist|sind) zu (laut|viel|nervig)|${ANNOYS}) [(mach|schalte|stell) (sie|ihn|die) (aus|ab|weg)]`,
  ],
} satisfies Partial<Samples>;
