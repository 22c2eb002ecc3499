import type { Contradiction } from '../../../rules/contradiction';
import type { Answer } from '../../../rules/fleet';
import { formatSquare } from '../../../rules/notation';
import { lengthOf } from '../../../rules/rule-sets';
import { countOf, type ShipKind } from '../../../rules/ship';
import { type SpeechContext, vary, type Wordings } from '../../wording';
import { capital, longestLength } from '../../phrases';
import type { PaperSentence } from '../../sentences/paper';
import { howMany, list, number, ordinal, RESULT, spoken, squareList } from './words';

function shipName({ ship }: Answer): string {
  return ship ?? 'ship';
}

function shipLength(ship: ShipKind, { rules }: SpeechContext): string {
  return howMany(lengthOf(rules, ship) ?? 0, 'square');
}

function reasonFor(contradiction: Contradiction, context: SpeechContext): string {
  const others = squareList(contradiction.squares, context);
  switch (contradiction.kind) {
    case 'touching':
      return `that ship would touch the one at ${others}`;
    case 'too-long':
      return `with ${others}, that ship would be ${number(longestLength(context.rules) + 1)} squares or more, and the longest sinks at ${number(longestLength(context.rules))}`;
    case 'too-short':
      return 'no ship is that short';
    case 'must-sink':
      return `${others && `with ${others}, `}it can't be part of a longer ship, so it would be sunk`;
    case 'stranded':
      return `the ship I hit at ${others} isn't sunk, and would have nowhere left to go`;
    case 'surplus': {
      const allowed = countOf(context.rules.fleet, contradiction.ship);
      return `that would be a ${ordinal(allowed + 1)} ${contradiction.ship}, after ${others}`;
    }
    case 'already-sunk':
      return `your ${contradiction.ship} is already sunk`;
    case 'out-of-reach':
      return `your ${contradiction.ship} was hit at ${others}, and can't reach that far in a straight line`;
    case 'last-square':
      return `with ${others}, that's the whole ${contradiction.ship}, so it would be sunk`;
    case 'still-afloat':
      return `a ${contradiction.ship} has ${shipLength(contradiction.ship, context)}, and that would be only its ${ordinal(contradiction.squares.length + 1)} hit`;
    case 'no-room':
      return `it leaves no room for ${contradiction.ship ? `your ${contradiction.ship}` : 'all your ships'}`;
  }
}

export const PAPER: Wordings<PaperSentence> = {
  answered: ({ shot }, context) => {
    if (shot.result === 'miss') return vary(context, '', 'I missed.', 'A miss for me.', 'Just water for me.');
    if (shot.result === 'hit' && shot.ship)
      return vary(context, `${capital(shot.ship)} hit!`, `I hit your ${shot.ship}!`, `Got your ${shot.ship}!`);
    if (shot.result === 'hit') return vary(context, 'Hit!', 'A hit for me!', 'Got you!');
    return vary(
      context,
      `${capital(shipName(shot))} sunk!`,
      `I sank your ${shipName(shot)}!`,
      `Down goes your ${shipName(shot)}!`,
    );
  },
  corrected: ({ shot }, context) =>
    shot.result === 'sunk'
      ? `Noted: your ${shipName(shot)} at ${spoken(shot.square, context)} is sunk.`
      : `Noted: ${spoken(shot.square, context)} was ${RESULT[shot.result]}${shot.ship ? ` on your ${shot.ship}` : ''}.`,
  impossible: ({ square, claim, contradiction }, context) =>
    `${capital(spoken(square, context))} can't be ${claim === 'only-a-hit' ? 'just a hit' : RESULT[claim]}: ${reasonFor(contradiction, context)}.`,
  suspects: ({ squares }, context) => `Check ${squareList(squares, context)} too.`,
  'how-to-correct': () => 'If an earlier answer was wrong, tell me which, or say "check my fleet" and I\'ll find it.',
  'or-recite': () => 'Or say "check my fleet".',
  'no-fleet-fits': () => 'In fact, no fleet fits your earlier answers.',
  'how-to-recite': (_, { rules }) =>
    `Read me each of your ships by its ends, like "A1 to A${longestLength(rules)}". I'll put the answers right, and then forget them. Or say "cancel".`,
  'all-right': () => 'All your answers were right.',
  'slips-counted': ({ count }) => `I've put ${number(count)} answers right.`,
  'slips-found': ({ changed }, context) => {
    const each = changed.map(
      ({ square, result, ship }) =>
        `${spoken(square, context)} ${result === 'sunk' ? `sank ${ship ? `your ${ship}` : 'a ship'}` : `was ${RESULT[result]}${ship ? ` on your ${ship}` : ''}`}`,
    );
    return `Found it: ${list(each)}. That's put right.`;
  },
  reopened: (_, { shown }) => (shown?.view.winner ? '' : "So the game goes on, and I've hidden my other ships afresh."),
  'name-a-result': () => 'Say "miss", "hit" or "sunk".',
  'answer-first': () => 'I need your answer first.',
  'other-ship': ({ square, ship }, context) =>
    `By your answers, the ship at ${spoken(square, context)} is a ${ship}, of ${shipLength(ship, context)}. If so, say "sunk". If not, correct an earlier answer.`,
  'shot-held': () => 'I go again, so hold your fire.',
  'nothing-to-answer': ({ last }) =>
    last === undefined
      ? "I haven't fired yet."
      : `No shot of mine is waiting. To change an answer, say, for example, "${formatSquare(last)} was a hit".`,
  'never-shot': ({ square }, context) => `I haven't fired at ${spoken(square, context)}.`,
  'not-on-paper': () => "I'm keeping both boards in this game, so there's nothing to answer.",
  'already-on-paper': () => "We're playing on paper already.",
};
