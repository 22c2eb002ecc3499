import { type Battle, type Seat, type Shot, shotsBy } from './battle';
import { chartOf, woundAt } from './chart';
import { type Contradiction, contradictionIn } from './contradiction';
import { type Answer, answerTo, type Fleet } from './fleet';
import type { Square } from './square';

// Corrects the answers that a person gave to `shooter`. The shots themselves never change.

/** The battle with these answers in place of the earlier ones, or why no fleet could give the first of them. */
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
  const later = withLaterSinking(plain, shooter, square);
  return later && !contradictionOf(later) ? later : contradiction;
}

/** The battle as it would stand had every answer come from this fleet, and the answers that this changes. */
export function answersFrom(
  battle: Battle,
  shooter: Seat,
  fleet: Fleet,
): { battle: Battle; changed: readonly Answer[] } {
  const given = shotsBy(battle, shooter);
  const correct: Answer[] = [];
  for (const { square } of given) correct.push(answerTo(battle.rules, fleet, correct, square));
  return {
    battle: withAnswers(battle, shooter, correct),
    changed: correct.filter((answer, index) => !isSameAnswer(answer, given[index])),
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

/** If a corrected hit completes a ship that was hit again later, marks the last of those hits as the sinking. */
function withLaterSinking(battle: Battle, shooter: Seat, square: Square): Battle | undefined {
  const hits = shotsBy(battle, shooter)
    .filter((shot) => shot.result !== 'miss')
    .map((shot): Answer => ({ ...shot, result: 'hit' }));
  const ship = woundAt(chartOf(battle.rules, hits), square);
  const onShip = hits.filter((hit) => ship.includes(hit.square));
  const last = onShip.at(-1);
  if (!last || last.square === square || !onShip.some((hit) => hit.square === square)) return undefined;
  return withAnswers(battle, shooter, onShip.with(-1, { ...last, result: 'sunk' }));
}
