import type { Square } from '../../../rules/square';
import { inCharacter, type Manner, vary, worded, type Wordings } from '../../manner';
import { capital, lastLetter } from '../../phrases';
import type { BattleSentence, Deed } from '../../sentences/battle';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss } from './character';
import { howMany, list, number, numberOrNone, RESULT, shipList, spoken, squareList, SUBJECT, WHOSE } from './words';

const DEEDS: Wordings<Deed> = {
  missed: ({ squares }, manner) => `missed at ${squareList(squares, manner)}`,
  hit: ({ at, squares }, manner) =>
    `hit ${at === 'you' && !manner.brief ? 'you at ' : ''}${squareList(squares, manner)}`,
  'hit-ship': ({ at, ship, squares }, manner) => `hit ${WHOSE[at]} ${ship} at ${squareList(squares, manner)}`,
  sank: ({ by, at, ship, squares }, manner) =>
    `sank ${squares.length > 1 ? `${ship}s` : `${by === 'you' ? 'a' : WHOSE[at]} ${ship}`} at ${squareList(squares, manner)}`,
  'sank-ships': ({ ships }) => `sank ${shipList(ships)}`,
  'salvo-hit': ({ squares }, manner) => `hit at ${squareList(squares, manner)}`,
  'hit-ships': ({ at, ships }) => `hit ${WHOSE[at]} ${list(ships)}`,
  'hit-times': ({ times }) => `hit ${number(times)} times`,
};

export const BATTLE: Wordings<BattleSentence> = {
  'own-miss': ({ square }, manner) =>
    capital(spoken(square, manner)) + vary(manner, ', miss.', ', miss.', ', a miss.', ' is a miss.'),
  'own-hit': ({ square }, manner) =>
    `${capital(spoken(square, manner))}, ${vary(manner, 'hit!', 'hit!', 'a hit!', 'direct hit!')}`,
  'own-named-hit': ({ square, owner, ship }, manner) => {
    const struck = `${WHOSE[owner]} ${ship}`;
    return `${capital(spoken(square, manner))}, ${vary(manner, `hit, ${ship}!`, `hit! That's ${struck}.`, `a hit on ${struck}!`, `you hit ${struck}!`)}`;
  },
  'own-sinking': ({ square, owner, ship }, manner) => {
    const [at, sunk] = [capital(spoken(square, manner)), `${WHOSE[owner]} ${ship}`];
    return ship === 'battleship'
      ? vary(manner, `${at}. You sank ${sunk}!`, `${at}, sunk! You sank ${sunk}!`)
      : vary(
          manner,
          `${at}, ${ship} sunk!`,
          `${at}, sunk! That was ${sunk}.`,
          `${at}, sunk! There goes ${sunk}.`,
          `${at}, sunk! You got ${sunk}.`,
        );
  },
  'to-go': ({ ships }) => `${capital(number(ships))} to go.`,
  'her-miss': ({ square }, manner) =>
    manner.brief ? `I missed ${spoken(square, manner)}.` : inCharacter(herMiss(spoken(square, manner)), manner),
  volley: ({ by, deeds }, manner) => {
    const all = deeds.map((deed) => worded(DEEDS, deed, manner));
    return `${SUBJECT[by]} ${all.map((deed, index) => (index > 0 && index === all.length - 1 ? `then ${deed}` : deed)).join(', ')}.`;
  },
  salvo: ({ by, shots, deeds }, manner) => {
    const struck = deeds.map((deed) => worded(DEEDS, deed, manner)).join(', and ');
    return `${capital(WHOSE[by])} ${number(shots)} shots ${struck || (shots === 2 ? 'both missed' : 'all missed')}.`;
  },
  'nothing-sunk': () => 'No ships are sunk yet.',
  score: ({ opponent, sunk, lost }, { brief, rules }) => {
    if (brief) return `You've sunk ${number(sunk)} and lost ${number(lost)}.`;
    const some = (count: number): string => (count === rules.fleet.length ? 'all' : numberOrNone(count));
    return `You've sunk ${some(sunk)} of ${WHOSE[opponent]} ships, and ${opponent === 'alexa' ? "I've" : "they've"} sunk ${some(lost)} of yours.`;
  },
  'team-score': ({ team, other, sunk, lost }) =>
    `${SUBJECT[team]} has sunk ${howMany(sunk, 'ship')}, and ${SUBJECT[other]} ${numberOrNone(lost)}.`,
  'team-win': ({ winner, shots }) => `${SUBJECT[winner]} wins, in ${shots} shots!`,
  'team-gave-up': ({ winner, loser }) => `${SUBJECT[loser]} gave up, so ${SUBJECT[winner]} wins.`,
  'match-outcome': ({ won, how, shots }) =>
    ({
      sunk: won ? `You win the match, in ${shots} shots!` : 'Your fleet is sunk, and your opponent wins the match.',
      resigned: won
        ? 'Your opponent resigned, so you win the match!'
        : 'You resigned, so your opponent wins the match.',
      forfeited: won
        ? 'Your opponent was away for seven days, so you win the match.'
        : 'You were away for seven days, so your opponent wins the match.',
    })[how],
  'challenge-outcome': challengeOutcome,
  'your-win': ({ shots }, manner) =>
    manner.brief ? `You win in ${shots} shots!` : inCharacter(herDefeat(shots), manner),
  'her-win': (_, manner) => (manner.brief ? 'I win!' : inCharacter(HER_VICTORY, manner)),
  'you-gave-up': () => 'You gave up, so I win this one.',
  'card-sent': () => 'The boards are in your Alexa app.',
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
  'kept-from-records': () => "This game won't count for bests or streaks.",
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
