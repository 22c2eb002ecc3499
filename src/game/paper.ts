import { type Battle, type Shot, shotsBy, withAnswer } from '../rules/battle';
import { chartOf, woundAt } from '../rules/chart';
import { type Contradiction, contradictionIn } from '../rules/contradiction';
import type { Answer } from '../rules/fleet';
import type { Square } from '../rules/square';
import { ALEXA, playedOn, type Solo } from './solo';

export type Verdict =
  | { readonly kind: 'accepted'; readonly game: Solo }
  | { readonly kind: 'impossible'; readonly contradiction: Contradiction };

/** The player answers the shot that Alexa called. */
export function answerAlexa(game: Solo, answer: Answer): Verdict {
  const battle = withAnswer(game.battle, answer);
  const contradiction = contradictionIn(game.battle.rules, shotsBy(battle, ALEXA), answer.square);
  if (contradiction) return { kind: 'impossible', contradiction };
  return { kind: 'accepted', game: playedOn(game, battle) };
}

/** The player changes their answers to earlier shots. The first is the one that a refusal is about. */
export function correctAnswers(game: Solo, answers: readonly [Answer, ...Answer[]]): Verdict {
  const [{ square }] = answers;
  const plain = withAnswers(game.battle, answers);
  const contradiction = contradictionIn(game.battle.rules, shotsBy(plain, ALEXA), square);
  if (!contradiction) return { kind: 'accepted', game: carriedOn(game, plain) };
  const later = sunkLater(plain, square);
  if (!later || contradictionIn(game.battle.rules, shotsBy(later, ALEXA), square))
    return { kind: 'impossible', contradiction };
  return { kind: 'accepted', game: carriedOn(game, later) };
}

function withAnswers(battle: Battle, answers: readonly Answer[]): Battle {
  const corrected = (shot: Shot): Shot => ({
    ...(answers.find(({ square }) => square === shot.square) ?? shot),
    by: shot.by,
  });
  return { ...battle, shots: battle.shots.map((shot) => (shot.by === ALEXA ? corrected(shot) : shot)) };
}

/** An overlooked hit can complete a ship whose other squares were struck afterwards: the last of them sank it. */
function sunkLater(battle: Battle, square: Square): Battle | undefined {
  const strikes = shotsBy(battle, ALEXA)
    .filter((shot) => shot.result !== 'miss')
    .map((shot): Answer => ({ ...shot, result: 'hit' }));
  const ship = woundAt(chartOf(battle.rules, strikes), square);
  const decks = strikes.filter((strike) => ship.includes(strike.square));
  const last = decks.at(-1);
  if (!last || last.square === square || !decks.some((deck) => deck.square === square)) return undefined;
  return withAnswers(battle, decks.with(-1, { ...last, result: 'sunk' }));
}

/** A shot that Alexa has already called stands, unless the correction has made it pointless. */
function carriedOn(game: Solo, battle: Battle): Solo {
  const { awaiting } = game;
  const stands =
    awaiting !== undefined && chartOf(battle.rules, shotsBy(battle, ALEXA)).squares[awaiting] === 'unknown';
  return { ...playedOn(game, battle, stands ? awaiting : undefined), rewind: { shots: game.battle.shots, awaiting } };
}
