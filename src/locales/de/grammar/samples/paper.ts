import type { Samples } from '../../../grammar';

const THEN_FIRE = '[und|ich schieße auf|und ich schieße auf|ich nehme|mein schuss ist|jetzt]';

export const paper = {
  'on-paper': [
    '([auf|mit] papier [spielen]|(spiel|spiele|ich spiele|wir spielen) (auf|mit) papier|papiermodus|papier an)',
    '[mit] (zettel und stift|stift und papier|papier und (stift|bleistift)) [spielen]',
    '(meine schiffe sind auf papier|ich habe (meine schiffe aufgezeichnet|ein eigenes spielfeld|zettel und stift))',
    '~((auf|mit) (einem zettel|einem blatt|karopapier|kariertem papier) spielen|meine schiffe (selbst|selber) (zeichnen|aufzeichnen|aufmalen))',
  ],
  AnswerIntent: [
    '[ja] {result}',
    `{result} ${THEN_FIRE} {square}`,
    '{result} [ein|einen|auf|beim|am] {ship}',
    '{result} {ship} [und|ich schieße auf] {square}',
    '{ship} [ist|wurde] {result}',
    '{ship} {result} {square}',
    'du hast [einen|ein] {ship} {result}',
    '~{result} [und] (ich bin dran|jetzt ich|jetzt bin ich dran)',
    '~({result} das (war|ist) [ein] {ship}|ich sagte {result}|ich (habe|hab) {result} gesagt)',
  ],
  MissAndFireIntent: ['(nö|nee|ne) [{square}]'],
  CorrectAnswerIntent: [
    '[nein|korrektur|entschuldigung] {square} (war|ist|war doch|war eigentlich) {result}',
    '{square} {result}',
    '{result} (auf|bei) {square}',
    '(ändere|korrigiere) {square} (auf|zu) {result}',
    '(korrektur|entschuldigung|sorry|halt|moment|ups|mein fehler|ich habe mich vertan) [das war] [doch] {correction}',
    '(ich (meinte|meine)|nein ich meinte|nein doch|doch|nein das war|das war (doch|eigentlich)|eigentlich war das) {correction}',
    '(der letzte|dein letzter) [schuss] war [doch] {correction}',
    '(der davor|der schuss davor|der vorletzte [schuss]) war [doch] {earlier}',
    '(ich habe mich bei {wrong} (vertan|geirrt|verguckt)|{wrong} war falsch|korrigiere {wrong})',
    '{square} {result} [auf] {ship}',
    '{square} war [{result} auf] {ship}',
    '~(bei {wrong} (habe|hab) ich (mich (vertan|geirrt|verguckt)|falsch geantwortet)|meine antwort (bei|zu|auf) {wrong} war falsch)',
    '~((auf|bei) {square} war [doch] {result}|(sorry|ich meinte|korrektur) {correction} [auf] {ship})',
  ],
  recite: [
    '((prüfe|prüf|überprüfe|kontrolliere) meine (flotte|schiffe|antworten)|[meine] flotte prüfen|finde meinen fehler)',
  ],
  slipped: [
    '(ich habe (meine schiffe|etwas|was) falsch (eingezeichnet|eingetragen|gezeichnet)|mein zettel (ist falsch|stimmt nicht))',
    '(ich habe mich irgendwo (vertan|geirrt)|ich habe [vorhin] falsch geantwortet|irgendwas stimmt nicht|eine antwort war falsch)',
  ],
} satisfies Partial<Samples>;
