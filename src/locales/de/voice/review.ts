import type { Luck, Merit, Mistake } from '../../../game/coaching';
import type { Focus } from '../../../game/player';
import type { Trend } from '../../../game/trend';
import type { Wordings } from '../../wording';
import { capital } from '../../phrases';
import type { ReviewSentence } from '../../sentences/review';
import { GAME } from './rules';
import { COLOUR, HAS, number, numeral, spoken } from './words';

export const MERIT: Readonly<Record<Merit, string>> = {
  sure: 'Das ist ein sicherer Treffer.',
  'follows-hit': 'Dort könnte das getroffene Schiff weitergehen.',
  'lone-submarine': 'Auf einzelnen Feldern stecken oft U-Boote.',
  likely: 'Dort stehen die Chancen mit am besten.',
  'wastes-least': 'Selbst ein Fehlschuss kostet dort wenig.',
  'covers-gaps': 'So bleibt den Schiffen am wenigsten Platz.',
};

/** The rule to learn, what a shot that broke it did, and what one would do. */
const MISTAKE: Readonly<Record<Mistake, readonly [rule: string, did: string, does: string]>> = {
  'no-room': ['prüfe, ob ein Schiff hinpasst', 'bot keinen Platz', 'bietet keinem Schiff Platz'],
  'left-wounded': [
    'versenke getroffene Schiffe zuerst',
    'ließ eins entkommen',
    'lässt ein getroffenes Schiff entkommen',
  ],
  'wrong-side': [
    'such neben Treffern, wo Platz ist',
    'hatte kaum Chancen',
    'trifft das angeschlagene Schiff eher nicht',
  ],
  'beside-miss': ['streu deine Schüsse', 'lag neben einem Fehlschuss', 'liegt direkt neben einem Fehlschuss'],
  cramped: ['such, wo viel Platz ist', 'hatte kaum Chancen', 'hat schlechte Chancen'],
  'crowded-submarine': ['such U-Boote in kleinen Lücken', 'hatte kaum Chancen', 'verbirgt wohl kein U-Boot'],
};

const LUCK: Readonly<Record<Luck, string>> = { lucky: 'mit Glück', unlucky: 'mit Pech', even: 'bei normalem Glück' };

const ABOUT: Readonly<Record<Focus, string>> = {
  alexa: 'Zu unserem Spiel.',
  match: 'Zu deinem Duell.',
  together: 'Zum Spiel zu zweit.',
  challenge: 'Zu deiner Tagesaufgabe.',
};

const VERDICT: Readonly<Record<Trend['direction'], string>> = {
  up: 'Ja.',
  down: 'Zuletzt nicht.',
  level: 'Noch ist kein Trend zu sehen.',
};

export const REVIEW: Wordings<ReviewSentence> = {
  reviewing: ({ focus }) => ABOUT[focus],
  skill: ({ team, score, luck }) =>
    `${team ? COLOUR[team] : 'Dein Können'}: ${numeral(score)} von 100 Punkten, ${LUCK[luck]}.`,
  'hints-left-out': () => 'Tipps zählen nicht mit.',
  'no-lesson': () => 'Ich hätte keinen Schuss anders gesetzt.',
  lesson: ({ mistake, team, saves }) => {
    const [rule] = MISTAKE[mistake];
    if (team) return `${COLOUR[team]}, ${rule}.`;
    return saves ? `${capital(rule)}, das spart etwa ${number(saves)} Schüsse.` : `Fürs nächste Mal: ${capital(rule)}.`;
  },
  example: ({ mistake, square, better, ...shot }, context) =>
    `Schuss ${numeral(shot.number)} auf ${spoken(square, context)} ${MISTAKE[mistake][1]}${better === undefined ? '' : `; besser war ${spoken(better, context)}`}.`,
  'too-few-shots': ({ team }) => `${HAS[team ?? 'you']} für eine Wertung zu wenige Schüsse selbst gewählt.`,
  'review-later': () => 'Die Analyse gibt es, wenn das Spiel vorbei ist.',
  'nothing-to-review': () => 'Es gibt noch nichts zu analysieren.',
  'sure-shot': ({ square }, context) => `${spoken(square, context)} ist ein sicherer Treffer.`,
  'good-shot': ({ square, percent }, context) =>
    `${spoken(square, context)} ist eine gute Wahl. Die Chance liegt bei etwa ${percent} Prozent.`,
  'fair-shot': ({ square, better }, context) =>
    `${spoken(square, context)} ist in Ordnung, aber ${spoken(better, context)} ist besser.`,
  'poor-shot': ({ square, better, mistake }, context) =>
    `${spoken(square, context)} ${MISTAKE[mistake][2]}. Besser ist ${spoken(better, context)}.`,
  trend: ({ trend }) => {
    const [verdict, games, recent, earlier] = [
      VERDICT[trend.direction],
      number(trend.games),
      trend.recent,
      numeral(trend.earlier),
    ];
    return trend.measure === 'score'
      ? `${verdict} In den letzten ${games} Analysen hattest du im Schnitt ${recent} von 100 Punkten, in den ${games} davor ${earlier}.`
      : `${verdict} Im ${GAME[trend.ruleSet].in} trafen in den letzten ${games} Runden ${recent} Prozent deiner Schüsse, davor ${earlier}. Da spielt Glück mit. Genauer wird es, wenn du nach jedem Spiel "Analyse" sagst.`;
  },
  'no-trend': ({ games }) =>
    `Das lässt sich noch nicht sagen. Frag mich nach ${number(games)} Spielen wieder, und sag nach jedem "Analyse".`,
};
