import type { ReviewStatement } from '../../../dialog/reply/statement';
import type { Mistake, Luck, Merit } from '../../../game/coaching';
import type { Focus } from '../../../game/player';
import type { Trend } from '../../../game/trend';
import type { Wordings } from '../../voice';
import { capital, number, spoken } from './words';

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
  'no-room': ['check that a ship still fits', 'had no room for one', 'has no room for a ship'],
  'left-wounded': ['finish a wounded ship first', 'left one afloat', 'leaves a wounded ship afloat'],
  'wrong-side': [
    'follow a hit where the ship is likeliest',
    'was a long shot',
    "is the wounded ship's less likely way",
  ],
  'beside-miss': ['spread your fire', 'was right beside a miss', 'is right beside a miss'],
  cramped: ['hunt where ships are likeliest', 'had poor odds', 'has poor odds'],
  'crowded-submarine': ['seek submarines in the smallest gaps', 'had poor odds', 'has poor odds for a submarine'],
};

const LUCK: Readonly<Record<Luck, (were: string) => string>> = {
  lucky: (were) => `and ${were} lucky`,
  unlucky: (were) => `and ${were} unlucky`,
  even: () => 'with average luck',
};

const GAME: Readonly<Record<Focus, string>> = {
  alexa: 'your game against me',
  match: 'your match',
  together: 'the two-player game',
  challenge: 'your daily challenge',
};

const VERDICT: Readonly<Record<Trend['direction'], readonly [answer: string, link: string]>> = {
  up: ['Yes.', 'up from'],
  down: ['Not lately.', 'down from'],
  level: ['No clear change yet.', 'against'],
};

/** A smaller saving is too rough an estimate to name. */
const LEAST_SAVING_NAMED = 1.5;

export const REVIEW: Wordings<ReviewStatement> = {
  reviewing: ({ focus }) => `About ${GAME[focus]}.`,
  skill: ({ team, score, luck }) =>
    `${team ? capital(team) : 'You'} scored ${score} out of 100${team ? '' : ' for skill'}, ${LUCK[luck](team ? 'was' : 'were')}.`,
  'hints-left-out': () => "Hinted shots don't count.",
  lesson: ({ team, lesson }, manner) => {
    if (!lesson) return 'I found no shot worth changing.';
    const { mistake, cost, square, better } = lesson;
    const [rule, did] = MISTAKE[mistake];
    const opening = team
      ? `${capital(team)},`
      : cost >= LEAST_SAVING_NAMED
        ? `To save about ${number(Math.round(cost))} shots,`
        : 'Next time,';
    const instead = better[0] === undefined ? '' : `; ${spoken(better[0], manner)} was better`;
    return `${opening} ${rule}. Shot ${lesson.number}, ${spoken(square, manner)}, ${did}${instead}.`;
  },
  'too-few-shots': ({ team }) => `${team ? capital(team) : 'You'} chose too few shots for a score.`,
  'review-later': () => "I'll review this game when it's over.",
  'nothing-to-review': () => "Finish a game, and I'll review it.",
  advice: ({ square, percent, better, mistake }, manner) => {
    const shot = capital(spoken(square, manner));
    if (better === undefined)
      return percent === 100
        ? `${shot} is a sure hit.`
        : `${shot} is a good shot. It hits about ${percent} percent of the time.`;
    const instead = spoken(better, manner);
    return mistake
      ? `${shot} ${MISTAKE[mistake][2]}. ${capital(instead)} is better.`
      : `${shot} is a fair shot, but ${instead} is better.`;
  },
  trend: ({ trend }) => {
    const { recent, earlier, direction } = trend;
    const [[answer, link], games] = [VERDICT[direction], number(trend.games)];
    return trend.measure === 'score'
      ? `${answer} Your last ${games} reviewed games averaged ${recent} out of 100, ${link} ${earlier} in the ${games} before.`
      : `${answer} In your last ${games} ${trend.ruleSet} games ${recent} percent of your shots hit, ${link} ${earlier} before. That includes luck; to leave it out, have me review each game.`;
  },
  'no-trend': ({ games }) =>
    `It's too soon to tell. Ask again after ${number(games)} games, and have me review each one.`,
};
