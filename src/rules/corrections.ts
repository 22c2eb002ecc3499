import { type Battle, type Seat, type Shot, shotsBy } from './battle';
import { chartOf, woundAt } from './chart';
import { type Contradiction, contradictionIn } from './contradiction';
import { type Answer, answerTo, type Fleet } from './fleet';
import type { Square } from './square';

// Putting right the answers that a person gave to `shooter`. Every shot stands; only answers change.

/** The battle with these answers in place of the earlier ones, or why no fleet could give them. A refusal is about the first. */
export function correctAnswers(
  battle: Battle,
  shooter: Seat,
  answers: readonly [Answer, ...Answer[]],
): Battle | Contradiction {
  const [{ square }] = answers;
  const contradictionOf = (one: Battle): Contradiction | undefined =>
    contradictionIn(battle.rules, shotsBy(one, shooter), square);
  const plain = withAnswers(battle, shooter, answers);
  const contradiction = contradictionOf(plain);
  if (!contradiction) return plain;
  const later = sunkLater(plain, shooter, square);
  return later && !contradictionOf(later) ? later : contradiction;
}

/** The battle as it would stand had every answer come from this fleet, and the answers that this changes. */
export function answersFrom(
  battle: Battle,
  shooter: Seat,
  fleet: Fleet,
): { battle: Battle; changed: readonly Answer[] } {
  const given = shotsBy(battle, shooter);
  const right: Answer[] = [];
  for (const { square } of given) right.push(answerTo(battle.rules, fleet, right, square));
  return {
    battle: withAnswers(battle, shooter, right),
    changed: right.filter((answer, index) => !isSameAnswer(answer, given[index])),
  };
}

export function isSameAnswer(one: Answer, other: Answer | undefined): boolean {
  return one.square === other?.square && one.result === other.result && one.ship === other.ship;
}

function withAnswers(battle: Battle, shooter: Seat, answers: readonly Answer[]): Battle {
  const corrected = (shot: Shot): Shot => ({
    ...(answers.find(({ square }) => square === shot.square) ?? shot),
    by: shooter,
  });
  return { ...battle, shots: battle.shots.map((shot) => (shot.by === shooter ? corrected(shot) : shot)) };
}

/** An overlooked hit can complete a ship whose other squares were struck afterwards: the last of them sank it. */
function sunkLater(battle: Battle, shooter: Seat, square: Square): Battle | undefined {
  const strikes = shotsBy(battle, shooter)
    .filter((shot) => shot.result !== 'miss')
    .map((shot): Answer => ({ ...shot, result: 'hit' }));
  const ship = woundAt(chartOf(battle.rules, strikes), square);
  const decks = strikes.filter((strike) => ship.includes(strike.square));
  const last = decks.at(-1);
  if (!last || last.square === square || !decks.some((deck) => deck.square === square)) return undefined;
  return withAnswers(battle, shooter, decks.with(-1, { ...last, result: 'sunk' }));
}
