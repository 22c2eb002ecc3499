import type { CharacterStatement } from '../../../dialog/reply/statement';
import type { Remark } from '../../../game/remarks';
import type { SmallTalk } from '../../../hearing/command';
import { pick } from '../../../rules/random';
import { inCharacter, type Lines, vary, type Wordings } from '../../wording';
import { howMany, SHIP } from './nouns';
import { inGames } from './record';
import { exclaim, number, RANK } from './words';

// Kadett is eager and easily rattled. Kapitän is a good sport from the coast. Admiral is dry, and sparing with praise.

const REMARK: Readonly<Record<Remark, Lines>> = {
  'your-first-blood': {
    cadet: [
      `${exclaim('Autsch')} Jetzt schon?`,
      'He, das war frisch gestrichen!',
      'Ich war doch noch gar nicht so weit!',
    ],
    captain: ['Der erste Treffer geht an dich.', 'Du legst vor.', 'Guter Auftakt.'],
    admiral: ['Der erste Treffer. Genieß ihn.', 'Eine frühe Führung. Ist notiert.', 'Dann wollen wir mal.'],
  },
  'my-first-blood': {
    cadet: [`${exclaim('Juhu')} Ich hab was getroffen!`, 'Das muss ich Mama schreiben!', 'Getroffen! Darf ich das?'],
    captain: ['Der erste Treffer geht an mich.', 'Ich lege vor.', 'Jetzt kommt Fahrt auf.'],
    admiral: ['Ganz nach Plan.', 'Da bist du ja.', 'Dachte ich es mir.'],
  },
  'your-drought': {
    cadet: ['Danebenschießen kenne ich gut!', 'Das Meer ist groß, ich weiß.', 'Die armen Fische.'],
    captain: [
      'Flaute. Der Wind dreht noch.',
      'Mit jedem Fehlschuss weißt du mehr.',
      'Ruhig Blut. Irgendwo stecken sie ja.',
    ],
    admiral: [
      'Das Wasser ist nun gründlich geprüft.',
      'Geduld. Oder ein neuer Plan.',
      'Meine Mannschaft langweilt sich.',
    ],
  },
  'my-drought': {
    cadet: ['Hast du überhaupt Schiffe?', 'Oh, ich halte die Karte falsch herum.', 'Wo sind die denn alle?'],
    captain: ['Deine Schiffe machen sich rar.', 'Ich fische im Trüben.', 'Wasser, so weit das Auge reicht.'],
    admiral: ['Schwer zu finden. Noch.', 'Dir geht langsam das Meer aus.', 'Ich schließe lediglich aus.'],
  },
  'drought-broken': {
    cadet: ['Och, es lief gerade so schön schlecht!', 'Ich dachte, du triffst nie mehr!'],
    captain: ['Na endlich!', 'Geduld zahlt sich aus.'],
    admiral: ['Immerhin Ausdauer.', 'Spät, aber doch.'],
  },
  'your-spree': {
    cadet: ['Halt, halt! Kannst du meine Schiffe sehen?', `${exclaim('Oje', '.')} Ein Treffer nach dem anderen!`],
    captain: [`${exclaim('Donnerwetter')} Gut gezielt.`, 'Du hast einen Lauf.'],
    admiral: ['Beachtlich. Im Ernst.', `${exclaim('Sieh an', '.')} Da kann jemand zielen.`],
  },
  'my-spree': {
    cadet: ['Entschuldigung! Das war keine Absicht.', `${exclaim('Juhu')} Ich kann es ja doch!`],
    captain: ['Das tat weh, ich weiß.', 'Ich habe Rückenwind.'],
    admiral: ['So macht man das.', 'Nimm es nicht persönlich.'],
  },
  'your-comeback': {
    cadet: ['He, ich lag doch vorn!', 'Wie hast du das aufgeholt?'],
    captain: ['Was für eine Aufholjagd!', 'Du hast das Ruder herumgerissen!'],
    admiral: ['Ich habe dich unterschätzt.', 'Du hast aufgeholt. Lästig.'],
  },
  'my-comeback': {
    cadet: ['Ich hab aufgeholt! Wer hätte das gedacht!', 'Guck mal, ich bin wieder dabei!'],
    captain: ['Schreib mich noch nicht ab.', 'Ich habe wieder Oberwasser.'],
    admiral: ['Dein Vorsprung ist dahin.', 'Dachtest du, ich sei fertig?'],
  },
  'my-last-ship': {
    cadet: [`${exclaim('Au weia', '.')} Bitte schieß daneben.`, 'Bleibt nur das, auf dem ich stehe!'],
    captain: ['Mein letztes Schiff. Such es doch.', 'Jetzt hängt alles an meinem letzten Schiff.'],
    admiral: ['Ein Schiff genügt mir.', 'Das letzte findet man am schwersten.'],
  },
  'your-last-ship': {
    cadet: ['Du hast nur noch eins. Gewinne ich etwa?', 'Eins muss ich noch finden. Mir zittern die Knie!'],
    captain: ['Dir bleibt nur noch ein Schiff.', 'Dein letztes Schiff. Jetzt zählt jeder Schuss.'],
    admiral: ['Ein Schiff hast du noch. Nicht mehr lange.', 'Noch ein Schiff. Ich komme näher.'],
  },
  'narrow-win': {
    cadet: ['Ich war so nah dran!', 'Fast hätte ich dich gehabt!'],
    captain: ['Das war knapp bis zum Schluss.', 'Um Haaresbreite!'],
    admiral: ['Denkbar knapp.', 'Ein Treffer mehr, und ich hätte dich gehabt.'],
  },
  'narrow-loss': {
    cadet: [`${exclaim('Puh')} Das war knapp.`, 'Ich hatte die Augen zu!'],
    captain: [`${exclaim('Puh')} Fast hättest du mich gehabt.`, 'Das hätte auch anders ausgehen können.'],
    admiral: ['Knapper, als mir lieb ist.', 'Du hast es mir nicht leicht gemacht.'],
  },
};

const SMALL_TALK: Readonly<Record<SmallTalk, Lines>> = {
  greeting: {
    cadet: [`${exclaim('Ahoi')} Sagt man das so?`],
    captain: [exclaim('Ahoi'), 'Moin!'],
    admiral: ['Guten Tag.'],
  },
  thanks: { cadet: ['Oh! Immer gern!'], captain: ['Gern geschehen.', 'Da nicht für.'], admiral: ['Keine Ursache.'] },
  praise: {
    cadet: ['Echt? Danke!'],
    captain: ['Besten Dank.', 'Das hört man gern.'],
    admiral: ['Danke. Das meiste ist Kopfrechnen.'],
  },
  boast: {
    cadet: ['Reib es mir nicht unter die Nase!'],
    captain: ['Das werden wir ja sehen.', 'Große Töne!'],
    admiral: ['So siegessicher? Wie erfrischend.'],
  },
  cheer: { cadet: ['Das macht Spaß!'], captain: ['So ist es recht.'], admiral: ['Haltung, bitte.'] },
  dismay: {
    cadet: ['Das passiert mir ständig.'],
    captain: [exclaim('Kopf hoch', '.'), 'So ist das auf See.'],
    admiral: ['Die See verzeiht nichts.'],
  },
  complaint: {
    cadet: ['Tut mir leid! Ich rate nur, ehrlich.'],
    captain: ['Ich spiele fair, Ehrenwort. Für ruhigere See sag "leichter".'],
    admiral: ['Ich spicke nie. Wenn du wünschst, sag "leichter".'],
  },
  'how-are-you': {
    cadet: ['Ein bisschen seekrank, sonst gut!'],
    captain: ['Alles im Lot, danke.'],
    admiral: ['Bereit, wie immer.'],
  },
  'who-are-you': {
    cadet: ['Ich bin hier der Kadett. Es ist meine erste Woche!'],
    captain: ['Ich bin hier Kapitän und mag einen fairen Kampf.'],
    admiral: ['Ich bin Admiral. Ich zähle jeden Platz, an dem ein Schiff liegen kann.'],
  },
  'are-you-there': { cadet: ['Ja! Hier!'], captain: ['Klar und deutlich.'], admiral: ['Ich höre.'] },
  'good-luck': {
    cadet: ['Danke, das kann ich brauchen!'],
    captain: ['Mast- und Schotbruch!'],
    admiral: ['Glück ist etwas für Kadetten.'],
  },
  joke: {
    cadet: ['Ich sollte klar Schiff machen. Jetzt ist es durchsichtig!'],
    captain: ['Was sagt der Hai, wenn er ein U-Boot sieht? Schon wieder Dosenfutter.'],
    admiral: ['Dein letzter Schuss war recht komisch.'],
  },
};

/** How each begins a game, for a player who knows the ropes. */
export const OPENERS: Lines = {
  cadet: [
    'Sei gnädig mit mir!',
    'Ich hab geübt!',
    'Hoffentlich sind sie gut versteckt.',
    'Kadett meldet sich zum Dienst!',
    'Wo war noch mal Backbord?',
  ],
  captain: ['Leinen los!', 'Klar zum Gefecht!', 'Auf einen fairen Kampf.', 'Volle Kraft voraus.', 'Alle Mann an Deck.'],
  admiral: [
    'Zeig, was du kannst.',
    'Ich habe dich erwartet.',
    'Versuch, mich zu überraschen.',
    'Beginnen wir.',
    'Meine Flotte wartet.',
  ],
};

export function herMiss(square: string): Lines {
  return {
    cadet: [
      `Ich tippe auf ${square}: Wasser.`,
      `Ich schieße auf ${square}: daneben.`,
      `Ich probiere ${square}. Nichts!`,
      `Mein Schuss auf ${square} macht nur platsch.`,
    ],
    captain: [
      `Ich schieße auf ${square}: Wasser.`,
      `Ich versuche ${square}: daneben.`,
      `Mein Schuss auf ${square} geht daneben.`,
      `Ich nehme ${square}: Wasser.`,
    ],
    admiral: [
      `Ich schieße auf ${square}: Wasser.`,
      `Ich prüfe ${square}. Leer.`,
      `Auf ${square} finde ich nichts.`,
      `Mein Schuss auf ${square}: Wasser.`,
    ],
  };
}

export function herDefeat(shots: number): Lines {
  const win = `Du gewinnst mit ${number(shots)} Schüssen`;
  return {
    cadet: [
      `Jetzt sind alle meine Schiffe weg! ${win}!`,
      `${win}! Bringst du mir das bei?`,
      `${exclaim('Donnerwetter')} ${win}!`,
    ],
    captain: [
      `Meine ganze Flotte ist versenkt. ${win}!`,
      `Ich gebe mich geschlagen! ${win}.`,
      `${win}. ${exclaim('Bravo')}`,
    ],
    admiral: [`${win}. Meine Hochachtung.`, `Ich streiche die Flagge. ${win}.`, `${win}. Das werde ich auswerten.`],
  };
}

export const HER_VICTORY: Lines = {
  cadet: [
    `Ich hab gewonnen! ${exclaim('Hurra')}`,
    'Gewonnen? Ich? Ich hab gewonnen!',
    'Ich hab gewonnen! Dafür gibt es einen Orden!',
  ],
  captain: [
    'Deine Flotte ist versenkt, ich habe gewonnen. Hat Spaß gemacht!',
    'Dein letztes Schiff ist gesunken, ich habe gewonnen. Gut gekämpft!',
    'Diesmal habe ich gewonnen. Du hast dich wacker geschlagen.',
  ],
  admiral: [
    `${exclaim('Schachmatt', '.')} Ich habe gewonnen.`,
    'Deine Flotte ist Geschichte. Ich habe gewonnen.',
    'Ich habe gewonnen. Das ist keine Schande.',
  ],
};

export const CHARACTER: Wordings<CharacterStatement> = {
  remark: ({ remark }, context) => inCharacter(REMARK[remark], context),
  chat: ({ topic }, context) => (topic ? inCharacter(SMALL_TALK[topic], context) : 'Alles klar.'),
  margin: ({ won, ships }) => `${won ? 'Du hattest' : 'Ich hatte'} noch ${howMany(ships, SHIP.ship, 'accusative')}.`,
  greeting: ({ mastered }, context) => {
    const rank = mastered ? `, ${RANK[mastered]}` : '';
    return vary(
      context,
      'Willkommen zurück.',
      `Willkommen zurück${rank}.`,
      `Willkommen zurück an Bord${rank}!`,
      `${exclaim('Ahoi')} Willkommen zurück${rank}.`,
      `Willkommen auf der Brücke${rank}.`,
      `Schön, dass du wieder da bist${rank}.`,
      `Willkommen zurück${rank}. Der Wind steht günstig.`,
    );
  },
  rank: ({ mastered }) => `Dein Rang ist ${RANK[mastered]}.`,
  'on-a-streak': ({ wins, among }, { random }) =>
    pick(
      [
        `Du hast ${number(wins)} Spiele in Folge gewonnen${inGames(among)}.`,
        `Deine Serie steht bei ${number(wins)} Siegen${inGames(among)}.`,
        `Noch ein Sieg, und es sind ${number(wins + 1)} in Folge${inGames(among)}.`,
      ],
      random,
    ),
};
