import type { MissionId } from '../../../game/voyage/progress';
import type { MissionWords } from '../../sentences/voyage';

export const GERMAN_MISSIONS: Readonly<Record<MissionId, MissionWords>> = {
  finish: {
    title: 'Dranbleiben',
    idea: 'Für die Medaille schieß nach einem Treffer immer auf ein Nachbarfeld, bis das Schiff sinkt.',
    slip: 'lag nicht beim getroffenen Schiff',
  },
  wreck: {
    title: 'Rund ums Wrack',
    idea: 'Schiffe berühren sich hier nie. Schieß also nie neben ein Wrack, auch nicht über Eck.',
    slip: 'lag neben einem Wrack, wo kein Schiff sein kann',
  },
  line: {
    title: 'Kurs halten',
    idea: 'Nach zwei Treffern auf einem Schiff bleib auf ihrer Linie.',
    slip: 'hat die Linie deiner Treffer verlassen',
  },
  gaps: {
    title: 'Zu eng',
    idea: 'Schieß nie in Lücken, in die kein Schiff mehr passt.',
    slip: 'ging in eine Lücke, in die kein Schiff mehr passte',
  },
  spread: {
    title: 'Weit streuen',
    idea: 'Neben einem Fehlschuss liegt seltener ein Schiff. Schieß beim Suchen nie direkt neben deine Fehlschüsse.',
    slip: 'lag direkt neben einem deiner Fehlschüsse',
  },
  'which-way': {
    title: 'Quer oder längs',
    idea: 'Schieß nur, wo ein getroffenes Schiff hinpasst.',
    slip: 'lag dort, wo kein getroffenes Schiff hinpasste',
  },
  chequer: {
    title: 'Das Schachbrett',
    idea: 'Jedes Schiff bedeckt beide Farben. Such also nur auf einer: Geh diagonal oder zwei Felder weiter.',
    slip: 'hat mitten in der Suche die Farbe gewechselt',
  },
  longest: {
    title: 'Der große Fang',
    idea: 'Such nur dort, wo das längste übrige Schiff noch hinpasst.',
    slip: 'lag dort, wo das längste übrige Schiff nicht hinpasste',
  },
  hide: {
    title: 'Abstand halten',
    idea: 'Schüsse auf ein Schiff treffen leicht seine Nachbarn. Setz fünf Schiffe zwischen A1 und J10, ohne dass sie sich berühren, auch nicht über Eck.',
    slip: 'berührte ein anderes Schiff, und so kann eins das andere verraten',
  },
  stride: {
    title: 'Jedes dritte Feld',
    idea: 'Such auf jedem dritten Feld, gezählt vom Ende einer Lücke.',
    slip: 'kam aus dem Takt und hat die Suche nicht verkürzt',
  },
  coast: {
    title: 'An der Küste',
    idea: 'Ein Wrack am Rand schließt weniger Felder aus. Setz zehn Schiffe zwischen A1 und J10, alle außer den U-Booten am Rand entlang.',
    slip: 'lag nicht am Rand entlang',
  },
  count: {
    title: 'Lagen zählen',
    idea: 'Such dort, wo ein Schiff die meisten Lagen hat, quer und längs zusammen.',
    slip: 'ging auf ein Feld, das zu wenige Lagen abdeckte',
  },
};
