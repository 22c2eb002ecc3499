import type { Mistake, Luck, Merit } from '../../../game/coaching';
import type { Focus } from '../../../game/player';
import type { Trend } from '../../../game/trend';
import type { Wordings } from '../../wording';
import { capital } from '../../phrases';
import type { ReviewSentence } from '../../sentences/review';
import { number, spoken } from './words';

export const MERIT: Readonly<Record<Merit, string>> = {
  sure: "It's a sure hit.",
  'follows-hit': 'The wounded ship may run that way.',
  'lone-submarine': 'Lone squares often hide submarines.',
  likely: "It's one of the likeliest squares.",
  'wastes-least': 'Even a miss would waste little.',
  'covers-gaps': 'It leaves ships the least room to hide.',
};

/** The rule to learn, what a shot that broke it did, and what one would do. */
const MISTAKE: Readonly<Record<Mistake, readonly [rule: string, did: string, does: string]>> = {
  'no-room': ['check that a ship fits', 'had no room', 'has no room for a ship'],
  'left-wounded': ['finish a wounded ship first', 'left one afloat', 'leaves a wounded ship afloat'],
  'wrong-side': ["try a hit's likeliest side", 'had poor odds', 'has poor odds for the wounded ship'],
  'beside-miss': ['spread your fire', 'was beside a miss', 'is right beside a miss'],
  cramped: ['hunt where ships are likeliest', 'had poor odds', 'has poor odds'],
  'crowded-submarine': ['seek submarines in small gaps', 'had poor odds', 'has poor odds for a submarine'],
};

const LUCK: Readonly<Record<Luck, (were: string) => string>> = {
  lucky: (were) => `and ${were} lucky`,
  unlucky: (were) => `and ${were} unlucky`,
  even: () => 'with average luck',
};

const GAME: Readonly<Record<Focus, string>> = {
  alexa: 'our game',
  match: 'your match',
  together: 'the two-player game',
  challenge: 'your daily challenge',
};

const VERDICT: Readonly<Record<Trend['direction'], readonly [answer: string, link: string]>> = {
  up: ['Yes.', 'up from'],
  down: ['Not lately.', 'down from'],
  level: ['No clear change yet.', 'against'],
};

export const REVIEW: Wordings<ReviewSentence> = {
  reviewing: ({ focus }) => `About ${GAME[focus]}.`,
  skill: ({ team, score, luck }) =>
    `${team ? capital(team) : 'You'} scored ${score} out of 100${team ? '' : ' for skill'}, ${LUCK[luck](team ? 'was' : 'were')}.`,
  'hints-left-out': () => "Hints don't count.",
  'no-lesson': () => 'I found no shot worth changing.',
  lesson: ({ mistake, team, saves }) =>
    `${team ? capital(team) : saves ? `To save about ${number(saves)} shots` : 'Next time'}, ${MISTAKE[mistake][0]}.`,
  example: ({ mistake, square, better, ...shot }, context) =>
    `Shot ${shot.number}, ${spoken(square, context)}, ${MISTAKE[mistake][1]}${better === undefined ? '' : `; ${spoken(better, context)} was better`}.`,
  'too-few-shots': ({ team }) => `${team ? capital(team) : 'You'} chose too few shots for a score.`,
  'review-later': () => "I'll review the game when it's over.",
  'nothing-to-review': () => "There's nothing to review yet.",
  'sure-shot': ({ square }, context) => `${capital(spoken(square, context))} is a sure hit.`,
  'good-shot': ({ square, percent }, context) =>
    `${capital(spoken(square, context))} is a good shot. It hits about ${percent} percent of the time.`,
  'fair-shot': ({ square, better }, context) =>
    `${capital(spoken(square, context))} is a fair shot, but ${spoken(better, context)} is better.`,
  'poor-shot': ({ square, better, mistake }, context) =>
    `${capital(spoken(square, context))} ${MISTAKE[mistake][2]}. ${capital(spoken(better, context))} is better.`,
  trend: ({ trend }) => {
    const { recent, earlier, direction } = trend;
    const [[answer, link], games] = [VERDICT[direction], number(trend.games)];
    return trend.measure === 'score'
      ? `${answer} Your last ${games} reviewed games averaged ${recent} out of 100, ${link} ${earlier} in the ${games} before.`
      : `${answer} In your last ${games} ${trend.ruleSet} games ${recent} percent of your shots hit, ${link} ${earlier} before. That includes luck; to leave it out, say "review my game" after each one.`;
  },
  'no-trend': ({ games }) =>
    `It's too soon to tell. Ask again after ${number(games)} games, and say "review my game" after each one.`,
};
