import type { BattleStatement } from '../../../dialog/reply/statement';
import type { Opponent, Outcome } from '../../../game/news';
import type { Answer, Result } from '../../../rules/fleet';
import type { Square } from '../../../rules/square';
import { otherTeam } from '../../../rules/view';
import type { Manner, Wordings } from '../../voice';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss, inCharacter } from './character';
import { capital, howMany, lastLetter, list, number, owner, shipList, spoken, squareList, theirs, vary } from './words';

type Volley = BattleStatement & { readonly kind: 'volley' };

const LONGEST_VOLLEY_TOLD = 5;

const SHOOTER: Readonly<Record<Volley['by'], string>> = {
  you: 'You',
  alexa: 'I',
  challenge: 'I',
  person: 'Your opponent',
  red: 'Red',
  blue: 'Blue',
};
export const RESULT: Readonly<Record<Result, string>> = { miss: 'a miss', hit: 'a hit', sunk: 'sunk' };

export function shipName({ ship }: Answer): string {
  return ship ?? 'ship';
}

function ownShot({ shot, shipsLeft, by }: BattleStatement & { readonly kind: 'fired' }, manner: Manner): string {
  const square = capital(spoken(shot.square, manner));
  if (shot.result === 'miss')
    return vary(manner, `${square}, miss.`, `${square}, miss.`, `${square}, a miss.`, `${square} is a miss.`);
  const ship = `${theirs(by ? otherTeam(by) : manner.shown?.opponent)} ${shipName(shot)}`;
  if (shot.result === 'hit') {
    return shot.ship
      ? vary(
          manner,
          `${square}, hit, ${shot.ship}!`,
          `${square}, hit! That's ${ship}.`,
          `${square}, a hit on ${ship}!`,
          `${square}, you hit ${ship}!`,
        )
      : vary(manner, `${square}, hit!`, `${square}, hit!`, `${square}, a hit!`, `${square}, direct hit!`);
  }
  const toGo = shipsLeft > 0 ? ` ${capital(number(shipsLeft))} to go.` : '';
  if (shot.ship === 'battleship')
    return vary(manner, `${square}. You sank ${ship}!`, `${square}, sunk! You sank ${ship}!${toGo}`);
  return vary(
    manner,
    `${square}, ${shipName(shot)} sunk!`,
    `${square}, sunk! That was ${ship}.${toGo}`,
    `${square}, sunk! There goes ${ship}.${toGo}`,
    `${square}, sunk! You got ${ship}.${toGo}`,
  );
}

/** "hit you at E2 and E3", "sank your cruiser at E4", "missed at H1". */
function deeds(shots: readonly Answer[], by: Volley['by'], manner: Manner): readonly string[] {
  const [first] = shots;
  if (!first) return [];
  const change = shots.findIndex((shot) => shot.result !== first.result || shot.ship !== first.ship);
  const alike = change < 0 ? shots : shots.slice(0, change);
  const squares = squareList(
    alike.map((shot) => shot.square),
    manner,
  );
  const whose = owner(by === 'you' ? 'opponent' : 'you', manner);
  const deed = {
    miss: `missed at ${squares}`,
    hit: first.ship
      ? `hit ${whose} ${first.ship} at ${squares}`
      : by === 'you' || manner.brief || manner.shown?.view.team
        ? `hit ${squares}`
        : `hit you at ${squares}`,
    sunk: `sank ${alike.length > 1 ? `${shipName(first)}s` : `${by === 'you' ? 'a' : whose} ${shipName(first)}`} at ${squares}`,
  }[first.result];
  return [deed, ...deeds(shots.slice(alike.length), by, manner)];
}

const MOST_HITS_NAMED = 3;

/** A salvo is mostly misses, so only what it struck is told. */
function salvoText({ by, shots }: Volley, manner: Manner): string {
  const sunk = shots.flatMap(({ result, ship }) => (result === 'sunk' && ship ? { kind: ship } : []));
  const squares = manner.shown?.view[by === 'you' ? 'target' : 'own'].chart.squares;
  const hits = shots.filter(({ square }) => squares?.[square] === 'hit');
  const named = [...new Set(hits.flatMap(({ ship }) => ship ?? []))];
  const where =
    hits.length > MOST_HITS_NAMED
      ? `${number(hits.length)} times`
      : `at ${squareList(
          hits.map(({ square }) => square),
          manner,
        )}`;
  const struck = [
    ...(sunk.length > 0 ? [`sank ${shipList(sunk, manner)}`] : []),
    ...(hits.length > 0
      ? [named.length > 0 ? `hit ${owner(by === 'you' ? 'opponent' : 'you', manner)} ${list(named)}` : `hit ${where}`]
      : []),
  ];
  const whose = capital(by === 'you' ? owner('you', manner) : theirs(by));
  return `${whose} ${number(shots.length)} shots ${struck.join(', and ') || (shots.length === 2 ? 'both missed' : 'all missed')}.`;
}

function volley(statement: Volley, manner: Manner): string {
  const { by, shots, live, inFull, salvo } = statement;
  if (salvo && shots.length > 1) return salvoText(statement, manner);
  const [only] = shots;
  if (live && by === 'alexa' && shots.length === 1 && only?.result === 'miss') {
    const square = spoken(only.square, manner);
    return manner.brief ? `I missed ${square}.` : inCharacter(herMiss(square), manner);
  }
  const summed =
    inFull || shots.length <= LONGEST_VOLLEY_TOLD ? 0 : shots.findLastIndex((shot) => shot.result === 'sunk') + 1;
  const sunk = shots.slice(0, summed).flatMap(({ result, ship }) => (result === 'sunk' && ship ? { kind: ship } : []));
  const all = [...(summed > 0 ? [`sank ${shipList(sunk, manner)}`] : []), ...deeds(shots.slice(summed), by, manner)];
  const last = all.pop() ?? '';
  const shooter = SHOOTER[by === 'you' ? (manner.shown?.view.team ?? by) : by];
  return all.length > 0 ? `${shooter} ${all.join(', ')}, then ${last}.` : `${shooter} ${last}.`;
}

function score(opponent: Opponent, sunk: number, lost: number, { brief, rules }: Manner): string {
  if (sunk + lost === 0) return 'No ships are sunk yet.';
  if (opponent === 'red' || opponent === 'blue')
    return `${SHOOTER[otherTeam(opponent)]} has sunk ${howMany(sunk, 'ship')}, and ${SHOOTER[opponent]} ${lost === 0 ? 'none' : number(lost)}.`;
  if (brief) return `You've sunk ${number(sunk)} and lost ${number(lost)}.`;
  const some = (count: number): string => (count === 0 ? 'none' : count === rules.fleet.length ? 'all' : number(count));
  const they = opponent === 'alexa' ? "I've" : "they've";
  return `You've sunk ${some(sunk)} of ${theirs(opponent)} ships, and ${they} sunk ${some(lost)} of yours.`;
}

function outcome(ending: Outcome, manner: Manner): string {
  const { opponent, won, how, shots } = ending;
  if (opponent === 'challenge') return challengeOutcome(ending);
  if (opponent === 'red' || opponent === 'blue') {
    const winner = SHOOTER[otherTeam(opponent)];
    return how === 'sunk' ? `${winner} wins, in ${shots} shots!` : `${SHOOTER[opponent]} gave up, so ${winner} wins.`;
  }
  if (opponent === 'person') {
    return {
      sunk: won ? `You win the match, in ${shots} shots!` : 'Your fleet is sunk, and your opponent wins the match.',
      resigned: won
        ? 'Your opponent resigned, so you win the match!'
        : 'You resigned, so your opponent wins the match.',
      forfeited: won
        ? 'Your opponent was away for seven days, so you win the match.'
        : 'You were away for seven days, so your opponent wins the match.',
    }[how];
  }
  if (won) return manner.brief ? `You win in ${shots} shots!` : inCharacter(herDefeat(shots), manner);
  if (how !== 'sunk') return 'You gave up, so I win this one.';
  return manner.brief ? 'I win!' : inCharacter(HER_VICTORY, manner);
}

export const BATTLE: Wordings<BattleStatement> = {
  fired: ownShot,
  volley,
  score: ({ opponent, sunk, lost }, manner) => score(opponent, sunk, lost, manner),
  outcome,
  'card-sent': (_, { brief }) => (brief ? '' : 'The boards are in your Alexa app.'),
  'no-shots-yet': () => 'No shots have been fired yet.',
  'already-shot': ({ square, result }, manner) =>
    `You've already fired at ${spoken(square, manner)}: ${result === 'sunk' ? 'it sank a ship' : `it was ${RESULT[result]}`}.`,
  'ruled-out': ({ square }, manner) =>
    `No need to try ${spoken(square, manner)}: it's beside a ship you've hit, and ships never touch.`,
  'off-board': ({ size }) =>
    `That's off the board. Letters go from A to ${lastLetter(size)}, and numbers from 1 to ${size}.`,
  'no-square': () => "I didn't catch a square.",
  'name-a-square': () => 'Name a square, like "B4", or say "stop" to leave.',
  'nothing-to-undo': () => "There's nothing to take back.",
  'taken-back': (undone, manner) => `I've taken back ${takenBack(undone, manner)}.`,
  'kept-from-records': (_, { brief }) => (brief ? '' : "This game won't count for bests or streaks."),
};

export function takenBack(
  { own, answer }: { readonly own?: Square; readonly answer?: Square },
  manner: Manner,
): string {
  const taken = [
    answer !== undefined && `your answer about ${spoken(answer, manner)}`,
    own !== undefined && `your shot at ${spoken(own, manner)}`,
  ].filter(Boolean);
  return taken.join(' and ') || 'your last answer';
}
