import type { Square } from '../../../rules/square';
import { inCharacter, type SpeechContext, vary, worded, type Wordings } from '../../wording';
import { capital, lastLetter } from '../../phrases';
import type { BattleSentence, ShotGroup } from '../../sentences/battle';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss } from './character';
import { missionOutcome } from './voyage';
import { howMany, list, number, numberOrNone, RESULT, shipList, spoken, squareList, SUBJECT, WHOSE } from './words';

const SHOT_GROUPS: Wordings<ShotGroup> = {
  missed: ({ squares }, context) => `missed at ${squareList(squares, context)}`,
  hit: ({ at, squares }, context) =>
    `hit ${at === 'you' && !context.brief ? 'you at ' : ''}${squareList(squares, context)}`,
  'hit-ship': ({ at, ship, squares }, context) => `hit ${WHOSE[at]} ${ship} at ${squareList(squares, context)}`,
  sank: ({ by, at, ship, squares }, context) =>
    `sank ${squares.length > 1 ? `${ship}s` : `${by === 'you' ? 'a' : WHOSE[at]} ${ship}`} at ${squareList(squares, context)}`,
  'sank-ships': ({ ships }) => `sank ${shipList(ships)}`,
  'salvo-hit': ({ squares }, context) => `hit at ${squareList(squares, context)}`,
  'hit-ships': ({ at, ships }) => `hit ${WHOSE[at]} ${list(ships)}`,
  'hit-times': ({ times }) => `hit ${number(times)} times`,
};

export const BATTLE: Wordings<BattleSentence> = {
  'own-miss': ({ square }, context) =>
    capital(spoken(square, context)) + vary(context, ', miss.', ', miss.', ', a miss.', ' is a miss.'),
  'own-hit': ({ square }, context) =>
    `${capital(spoken(square, context))}, ${vary(context, 'hit!', 'hit!', 'a hit!', 'direct hit!')}`,
  'own-named-hit': ({ square, owner, ship }, context) => {
    const struck = `${WHOSE[owner]} ${ship}`;
    return `${capital(spoken(square, context))}, ${vary(context, `hit, ${ship}!`, `hit! That's ${struck}.`, `a hit on ${struck}!`, `you hit ${struck}!`)}`;
  },
  'own-sinking': ({ square, owner, ship }, context) => {
    const [at, sunk] = [capital(spoken(square, context)), `${WHOSE[owner]} ${ship}`];
    return ship === 'battleship'
      ? vary(context, `${at}. You sank ${sunk}!`, `${at}, sunk! You sank ${sunk}!`)
      : vary(
          context,
          `${at}, ${ship} sunk!`,
          `${at}, sunk! That was ${sunk}.`,
          `${at}, sunk! There goes ${sunk}.`,
          `${at}, sunk! You got ${sunk}.`,
        );
  },
  'to-go': ({ ships }) => `${capital(number(ships))} to go.`,
  'her-miss': ({ square }, context) =>
    context.brief ? `I missed ${spoken(square, context)}.` : inCharacter(herMiss(spoken(square, context)), context),
  volley: ({ by, groups }, context) => {
    const all = groups.map((group) => worded(SHOT_GROUPS, group, context));
    return `${SUBJECT[by]} ${all.map((group, index) => (index > 0 && index === all.length - 1 ? `then ${group}` : group)).join(', ')}.`;
  },
  salvo: ({ by, shots, groups }, context) => {
    const struck = groups.map((group) => worded(SHOT_GROUPS, group, context)).join(', and ');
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
  'mission-outcome': missionOutcome,
  'your-win': ({ shots }, context) =>
    context.brief ? `You win in ${shots} shots!` : inCharacter(herDefeat(shots), context),
  'her-win': (_, context) => (context.brief ? 'I win!' : inCharacter(HER_VICTORY, context)),
  'you-gave-up': () => 'You gave up, so I win this one.',
  'card-sent': () => 'The boards are in your Alexa app.',
  'no-shots-yet': () => 'No shots have been fired yet.',
  'already-shot': ({ square, result }, context) =>
    `You've already fired at ${spoken(square, context)}: ${result === 'sunk' ? 'it sank a ship' : `it was ${RESULT[result]}`}.`,
  'ruled-out': ({ square }, context) =>
    `No need to try ${spoken(square, context)}: it's beside a ship you've hit, and ships never touch.`,
  'off-board': ({ size }) =>
    `That's off the board. Letters go from A to ${lastLetter(size)}, and numbers from 1 to ${size}.`,
  'no-square': () => "I didn't catch a square.",
  'name-a-square': () => 'Name a square, like "B4", or say "stop" to leave.',
  'nothing-to-undo': () => "There's nothing to take back.",
  'taken-back': (undone, context) => `I've taken back ${takenBack(undone, context)}.`,
  'kept-from-records': () => "This game won't count for bests or streaks.",
};

export function takenBack(
  { own, answer }: { readonly own?: Square; readonly answer?: Square },
  context: SpeechContext,
): string {
  const taken = [
    answer !== undefined && `your answer about ${spoken(answer, context)}`,
    own !== undefined && `your shot at ${spoken(own, context)}`,
  ].filter(Boolean);
  return taken.join(' and ') || 'your last answer';
}
