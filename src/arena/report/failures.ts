import type { Entrant } from '../protocol/bot-client';
import { sum } from '../statistics';
import { type Pairing, scoresIn } from '../tournament/pairing';
import { namesIn } from '../tournament/results';
import type { Tournament } from '../tournament/tournament';
import { excerptOf, ruleBrokenBy } from './advice';
import { counted, faultNameOf } from './wording';

/** A bot's technical losses, for its author, or nothing if it had none. No other bot's lines are in it. */
export function failuresTextOf(
  entrant: Entrant,
  tournament: Tournament,
  replayCommandOf: (pairing: Pairing, game: number) => string,
): string | undefined {
  const { pairings, finalPairings, plan } = tournament;
  const nameOf = namesIn(tournament);
  const scores = scoresIn(entrant, [...pairings, ...finalPairings]);
  const lost = sum(scores.flatMap(({ score }) => score.faults.map(({ count }) => count)));
  if (lost === 0) return undefined;
  const failures = scores.flatMap(({ score, ...where }) => score.failures.map((failure) => ({ ...where, failure })));
  // A bot that cannot start has the same lines in every pairing.
  const lines = failures.map(({ failure }) => failure.transcript.join('\n'));
  const sections = failures
    .filter((_, index) => lines.indexOf(lines[index] ?? '') === index)
    .map(({ pairing, rival, failure }) =>
      [
        `# Game ${failure.game} against ${nameOf(rival)}${finalPairings.includes(pairing) ? ', in the final' : ''}`,
        `What happened: ${faultNameOf(failure)} (${failure.detail})`,
        `To replay it, as the last game of a duel:\n  ${replayCommandOf(pairing, failure.game)}`,
        excerptOf(failure.transcript, Infinity),
      ].join('\n\n'),
    );
  const rules = new Set(failures.map(({ failure }) => ruleBrokenBy(failure, plan.rules)));
  const games = counted(sum(scores.map(({ pairing }) => pairing.played)), 'game');
  const shown = sections.length < lost ? ' A failure that repeats an earlier one is not listed.' : '';
  const heading = `${nameOf(entrant)} took a technical loss in ${lost.toLocaleString('en')} of its ${games}.${shown}`;
  return `${[heading, ...rules, ...sections].join('\n\n')}\n`;
}
