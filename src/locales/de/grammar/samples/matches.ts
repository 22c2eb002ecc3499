import type { Samples } from '../../../grammar';

const FRIEND = '(einem freund|einer freundin|freunden)';
const RELATIVE =
  '(meinem (freund|bruder|mann|sohn|vater|papa|opa|enkel)|meiner (freundin|schwester|frau|tochter|mutter|mama|oma|enkelin)|mama|papa|oma|opa)';
const THEY = '(er|sie|mein gegner|mein gegenüber|mein freund|meine freundin)';

export const matches = {
  TwoPlayersIntent: [
    '(zu zweit [spielen]|zwei spieler [modus]|[ein] spiel (zu zweit|für zwei)|wir (sind|spielen) zu zweit|rot gegen blau)',
    '([ein] {rules} spiel zu zweit|zu zweit mit ({rules}|{turns}) [spielen])',
    '(an diesem|am selben|am gleichen|an einem) (gerät|echo)',
  ],
  here: ['((er|sie) (ist|sitzt) (hier|neben mir)|wir sind beide hier|hier|hier bei mir|im selben raum)'],
  elsewhere: [
    '((er|sie) (ist|wohnt) woanders|bei sich zu hause|weit weg)',
    '~(woanders|(er|sie) ist (bei sich zu hause|nicht hier))',
  ],
  'add-player': ['(spieler hinzufügen|neuer spieler|füge einen spieler hinzu)'],
  SwitchPlayerIntent: [
    '(ich bin|hier ist|ich spiele als|jetzt spielt) {colour}',
    '(spieler wechseln|spielerwechsel|wechsle den spieler|nächster spieler)',
  ],
  InviteIntent: [
    '((freunde|[einen] freund|[eine] freundin|jemanden) (einladen|herausfordern)|lade (einen freund|eine freundin|jemanden) ein)',
    `((spiel|spiele) mit ${FRIEND}|mit ${FRIEND} spielen|gegen (einen freund|eine freundin|freunde|einen menschen) spielen)`,
    '(am|an (seinem|ihrem|einem)|auf (seinem|ihrem|dem)) (eigenen|anderen) (gerät|echo)',
    `([ein] {rules} spiel|{turns}) mit ${FRIEND}`,
    '([ein] duell starten|starte ein duell|neues duell|spiel erstellen|[wie (ist|war|lautet)] (mein|der) code|gib mir einen code)',
    '~((meinen (freund|bruder)|meine (freundin|schwester)) einladen|(sag|wiederhole) den code)',
    '~((er|sie|der|die) hat (einen eigenen echo|ein eigenes gerät|eine eigene alexa)|den code [nochmal] (sagen|wiederholen))',
  ],
  JoinIntent: [
    '([einem] (spiel|duell) beitreten|beitreten|code|[einen] code eingeben|ich habe einen code|ich wurde eingeladen)',
    '(code|spielcode|(der|mein) code (ist|lautet)|ich habe den code|beitreten mit code|spiel beitreten) {code}',
    '((spiel|duell) {code} beitreten|tritt [dem] spiel {code} bei|mit [dem] code {code} beitreten)',
    '~(ich habe einen code bekommen|(mein (freund|bruder)|meine (freundin|schwester)|jemand) hat mir einen code (gegeben|geschickt))',
  ],
  FindOpponentIntent: [
    '([einen] gegner (suchen|finden)|(such|suche|finde) [mir] (einen gegner|eine gegnerin|jemanden|ein gegenüber|mitspieler))',
    '(online spielen|zufälliger gegner|gegen (unbekannt|fremde|irgendwen|irgendjemanden) [spielen]|ist jemand online)',
    '([ein] {rules} spiel|{turns}) gegen (unbekannt|fremde)',
    '~[ein] (duell|spiel) gegen (irgendjemanden|irgendwen|unbekannt|fremde|jemand anderen)',
  ],
  check: [
    '(nachsehen|nachschauen|(sieh|schau|guck) [nochmal] nach|prüfen|aktualisieren|weiter warten)',
    '(bin ich [schon|jetzt|wieder] (dran|am zug|an der reihe)|wer ist [jetzt] (dran|am zug|an der reihe)|gibt es (was|etwas) neues|gegen wen spiele ich)',
    `hat ${THEY} [schon] (geschossen|gezogen|gespielt)`,
    `ist (jemand|${THEY}) [schon] (beigetreten|da)`,
    `~(was hat ${THEY} gemacht|ist schon jemand (da|beigetreten)|ob ich dran bin|hat sich (was|etwas) getan)`,
    '~hat sich [schon] (jemand|wer) (gemeldet|gefunden)',
  ],
  alerts: [
    '((benachrichtige|erinnere) mich [wenn ich dran bin]|sag [mir] bescheid [wenn ich dran bin]|benachrichtigungen [an|aus|einschalten])',
  ],
  resign: ['([das] duell (aufgeben|beenden|verlassen)|ich gebe das duell auf|beende das duell)'],
  rematch: ['([eine] revanche [anbieten|annehmen|spielen]|rückspiel|ich fordere [eine] revanche)'],
  'cancel-invitation': [
    '([die|meine] einladung (absagen|zurückziehen|abbrechen|löschen|zurücknehmen)|(sag|zieh) die einladung (ab|zurück)|[die] suche (abbrechen|beenden)|nicht mehr warten)',
    '~(vergiss|stopp|beende|lösche) die (suche|einladung)',
  ],
  switch: ['([das] spiel wechseln|wechsle das spiel|wechseln|[zum] (anderen|anderes) spiel)'],
  'to-match': ['([zurück|wechsle] (zum|zu meinem) duell|[das|mein] duell fortsetzen|mein duell|zum duell wechseln)'],
  'to-alexa': [
    '((gegen|mit) (dich|dir|alexa|den computer) spielen|(spiel|spiele) (gegen mich|mit mir)|zurück zu (dir|alexa|unserem spiel))',
    '((allein|alleine) spielen|einzelspieler|gegen (dich|alexa))',
  ],
  someone: [
    `mit (jemandem|${RELATIVE}) spielen`,
    'gegen (meinen (freund|bruder|mann|sohn|vater)|meine (freundin|schwester|frau|tochter|mutter)|mama|papa|oma|opa) spielen',
    '(gegeneinander spielen|mehrspieler|(mein bruder|meine schwester|mein freund|meine freundin) (will|möchte) mitspielen)',
  ],
  who: ['(wer spielt [gerade]|wer bin ich|welche farbe (bin|habe) ich)'],
  deadline: [
    '(wie (lange|viel zeit) habe ich [noch] [zeit]|wann läuft (das duell|die einladung|der code|die frist) ab|gibt es eine frist|wie lange gilt der code)',
  ],
} satisfies Partial<Samples>;
