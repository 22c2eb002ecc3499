import { Command, Option } from 'commander';
import { MISTAKES } from '../src/bots/review/costs';
import { type Review, reviewOf } from '../src/bots/review/review';
import { BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import type { ScoredGame } from '../src/game/player';
import { trendOf } from '../src/game/trend';
import type { Fleet } from '../src/rules/fleet';
import { type Level, LEVELS } from '../src/rules/level';
import { pick, seededRandom } from '../src/rules/random';
import { RULE_SETS, type Rules } from '../src/rules/rule-sets';
import { type Aim, following, PUPILS } from '../test/support/pupils';
import { answersToSink } from '../test/support/shooting';
import { type Figure, meanOf, report, rounded } from './figures';

export const coach = new Command('coach')
  .description('Whether what the coach says of progress, luck and savings is true')
  .addOption(new Option('--rules <name>', 'one rule set only').choices(RULE_SETS.map(({ name }) => name)))
  .option('--games <count>', 'games a player and level', wholeNumber(20), 200)
  .action((options: { rules?: string; games: number }) => {
    for (const rules of RULE_SETS.filter(({ name }) => name === (options.rules ?? name))) {
      console.log(`${rules.name}: ${options.games} games a player at each level`);
      const games = playAll(rules, options.games);
      for (const figures of [progress, luck, savings]) report(...figures(rules, games));
    }
  });

type Pupil = keyof typeof PUPILS;
const NAMES = Object.keys(PUPILS) as Pupil[];

interface Game {
  readonly pupil: Pupil;
  readonly level: Level;
  readonly fleet: Fleet;
  readonly seed: string;
  readonly review: Review;
}

const play = (rules: Rules, aim: Aim, { fleet, seed }: Pick<Game, 'fleet' | 'seed'>) =>
  answersToSink(rules, { aim }, fleet, seededRandom(`shots ${seed}`));
const percent = (flags: readonly boolean[]) => 100 * meanOf(flags.map(Number)).value;

function playAll(rules: Rules, count: number): Game[] {
  return NAMES.flatMap((pupil) =>
    LEVELS.flatMap((level) =>
      Array.from({ length: count }, (_, index) => {
        const seed = `${pupil} ${level} ${index}`;
        const fleet = BOTS[level].place(rules, seededRandom(seed));
        const target = level === 'captain' ? 'random' : fleet;
        const review = reviewOf(rules, play(rules, PUPILS[pupil], { fleet, seed }), { target });
        return { pupil, level, fleet, seed, review };
      }),
    ),
  );
}

const CAREERS = 1000;
const IMPROVEMENTS: readonly (readonly [Pupil, Pupil])[] = [
  ['hunts at random', 'by the odds half the time'],
  ['chequerboard', 'by the odds'],
  ['fires beside misses', 'chequerboard'],
];

/** A career is drawn from the games played: some of one kind, then as many of another. */
function progress(rules: Rules, games: readonly Game[]): Figure[] {
  const random = seededRandom('careers');
  const scored = (pupil: Pupil, level: Level): ScoredGame[] =>
    games
      .filter((game) => game.pupil === pupil && game.level === level)
      .map(({ seed, review }) => ({ id: seed, score: review.score!, level }));
  const career = (halves: readonly ScoredGame[][], each: number) =>
    halves.flatMap((half) => Array.from({ length: each }, () => pick(half, random)));
  const hearsYes = (history: readonly ScoredGame[]) =>
    trendOf({ games: { [rules.name]: history } }, rules.name)?.direction === 'up';
  const rateOf = (trial: (index: number) => boolean) => percent(Array.from({ length: CAREERS }, (_, at) => trial(at)));

  const steady = NAMES.flatMap((pupil) =>
    LEVELS.flatMap((first) =>
      LEVELS.map((second) => {
        const halves = [scored(pupil, first), scored(pupil, second)];
        const value = rateOf((index) => hearsYes(career(halves, 2 + (index % 5))));
        return { value, detail: `${pupil}, against ${first} and then ${second}` };
      }),
    ),
  );
  const [worst] = steady.toSorted((one, other) => other.value - one.value);
  const improving = IMPROVEMENTS.map(([before, after]): Figure => {
    const halves = [scored(before, 'captain'), scored(after, 'captain')];
    const value = rateOf(() =>
      career(halves, 5).some((_, index, all) => index >= 5 && hearsYes(all.slice(0, index + 1))),
    );
    return { name: `"Yes" within ten games: ${before}, then ${after}`, value, unit: '%', atLeast: 60 };
  });
  return [
    { name: '"Yes" to a player who does not change', value: meanOf(steady.map(({ value }) => value)).value, unit: '%' },
    { name: '"Yes" to such a player, at worst', ...worst!, unit: '%', atMost: 10 },
    ...improving,
  ];
}

function luck(rules: Rules, games: readonly Game[]): Figure[] {
  const byLevel = LEVELS.map((level): Figure => {
    const said = games.filter((game) => game.level === level).map(({ review }) => review.luck);
    const [lucky = 0, unlucky = 0, hidden = 0] = ['lucky', 'unlucky', 'well-hidden'].map((word) =>
      percent(said.map((one) => one === word)),
    );
    const detail = `lucky ${rounded(lucky)}%, unlucky ${rounded(unlucky)}%, well hidden ${rounded(hidden)}%`;
    return {
      name: `Lucky less unlucky, against ${level}`,
      value: lucky - unlucky,
      unit: '%',
      atLeast: -8,
      atMost: 8,
      detail,
    };
  });
  const shotsOn = (some: readonly Game[]) =>
    meanOf(some.map((game) => play(rules, BOTS.density.aim, game).length)).value;
  const wellHidden = games.filter(({ review }) => review.luck === 'well-hidden');
  if (wellHidden.length === 0) return byLevel;
  const hidden = shotsOn(wellHidden);
  const usual = shotsOn(games.filter(({ level }) => level === 'captain'));
  return [
    ...byLevel,
    { name: 'Extra shots that density needs on "well hidden" fleets', value: hidden - usual, atLeast: 1 },
  ];
}

/** A lesson that a player hears less often than this is too rare to replay. */
const LEAST_SHARE = 0.2;

/** Replays each player's games with each lesson that they often hear. */
function savings(rules: Rules, games: readonly Game[]): Figure[] {
  return NAMES.flatMap((pupil) =>
    MISTAKES.flatMap((mistake): Figure[] => {
      const own = games.filter((game) => game.pupil === pupil);
      if (own.filter(({ review }) => review.lesson?.mistake === mistake).length < LEAST_SHARE * own.length) return [];
      const replays = own.map((game) => ({
        level: game.level,
        saved: game.review.shots.length - play(rules, following(mistake, PUPILS[pupil]), game).length,
        claimed: game.review.lesson?.mistake === mistake ? game.review.lesson.saves : undefined,
      }));
      const name = `${pupil}, ${mistake}`;
      const saves: Figure = { name: `${name}: shots saved`, ...meanOf(replays.map(({ saved }) => saved)), atLeast: 0 };
      const spoken = replays.filter(({ claimed }) => claimed !== undefined);
      if (spoken.length < LEAST_SHARE * own.length) return [saves];
      const ratioIn = (some: typeof spoken) =>
        meanOf(some.map(({ claimed = 0 }) => claimed)).value / meanOf(some.map(({ saved }) => saved)).value;
      const detail = LEVELS.map((level) => `${level} ${rounded(ratioIn(spoken.filter((one) => one.level === level)))}`);
      const value = ratioIn(spoken);
      return [saves, { name: `${name}: said ÷ saved`, value, atLeast: 0.5, atMost: 2, detail: detail.join(', ') }];
    }),
  );
}
