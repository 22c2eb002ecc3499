// Events between bots that are only chances of winning, judged by the arena's own verdict and final.
import { pairsOf } from '../../src/arena/tournament/both';
import { contendersOf, Final, DEFAULT_FINAL_GAMES } from '../../src/arena/tournament/lead';
import { type Random, seededRandom } from '../../src/rules/random';

export interface SimulatedField {
  /** A bot wins in proportion to its strength: 1.5 against 1 wins 60% of their games. */
  readonly strengths: readonly number[];
  readonly games: number;
}

/** The champion's index after the round robin and after any final, or nothing where it is too close to call. */
function simulateEvent({ strengths, games }: SimulatedField, random: Random) {
  const newTable = () => strengths.map(() => strengths.map(() => 0));
  const playRound = (bots: readonly number[], gamesEach: number, wins: number[][]) => {
    for (const [one, other] of pairsOf(bots)) {
      const chance = strengths[one] / (strengths[one] + strengths[other]);
      for (let game = 0; game < gamesEach; game++) {
        if (random() < chance) wins[one][other]++;
        else wins[other][one]++;
      }
    }
    return (bot: number, over: number) => wins[bot][over];
  };
  const bots = [...strengths.keys()];
  const final = new Final(contendersOf(bots, playRound(bots, games, newTable()), { games }), DEFAULT_FINAL_GAMES);
  const finalWins = newTable();
  while (final.nextRound > 0) final.endRound(playRound(final.remaining, final.nextRound, finalWins));
  const only = (left: readonly number[]) => (left.length === 1 ? left[0] : undefined);
  return { roundRobin: only(final.finalists), withFinal: only(final.remaining) };
}

/** The shares of events that crown anybody, and that crown the first bot. */
export function championRates(field: SimulatedField, events: number) {
  const random = seededRandom(JSON.stringify(field));
  const played = Array.from({ length: events }, () => simulateEvent(field, random));
  const ratesAfter = (stage: 'roundRobin' | 'withFinal') => ({
    anybody: played.filter((event) => event[stage] !== undefined).length / events,
    first: played.filter((event) => event[stage] === 0).length / events,
  });
  return { roundRobin: ratesAfter('roundRobin'), withFinal: ratesAfter('withFinal') };
}

/** `bots` in all, of which the first have the given strengths and the rest have 1. */
export function strengthsOf(bots: number, ...first: number[]) {
  return Array.from({ length: bots }, (_, index) => first[index] ?? 1);
}
