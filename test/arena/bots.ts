import { spawnSync } from 'node:child_process';
import type { Entrant } from '../../src/arena/protocol/bot-client';
import { playedThrough } from '../../src/arena/tournament/game-record';
import { resultsOf } from '../../src/arena/tournament/results';
import { playTournament, type Tournament, type TournamentPlan } from '../../src/arena/tournament/tournament';
import { CLASSIC } from '../../src/rules/rule-sets';

export const FLEET = 'A1-A4 C1-C3 E1-G1 I1-J1 A6-A7 C5-C6 E3 G3 I3 J10';
/** Every square of `FLEET`. */
export const DECKS = 'A1 A2 A3 A4 C1 C2 C3 E1 F1 G1 I1 J1 A6 A7 C5 C6 E3 G3 I3 J10'.split(' ');

/** Long enough that a busy machine times nobody out. */
export const PATIENT = { answerMs: 60_000, startUpMs: 60_000 };

export const PLAN = { rules: CLASSIC, turnRule: CLASSIC.turns, games: 2, seed: 1, limits: PATIENT, lanes: 1 };

/** A program that places `FLEET` and fires `shots` in every game. `on` replaces what it does on a line, with code. */
export function scripted(name: string, shots: string[], on: Record<string, string> = {}): Entrant {
  const reactions = {
    name: `console.log(${JSON.stringify(name)})`,
    place: `fired = 0; games++; console.log('${FLEET}')`,
    shoot: `console.log(${JSON.stringify(shots)}[fired++ % ${shots.length}])`,
    any: '',
    ...on,
  };
  const code = `let fired = 0, games = 0;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      ${reactions.any};
      ${Object.entries(reactions)
        .map(([verb, reaction]) => `if (line.startsWith('${verb}')) { ${reaction} }`)
        .join('\n')}
    });`;
  return { bot: name, command: [process.execPath, '-e', code] };
}

/** A shell that prints its answers before it is asked, so that it is never late, and then runs `then`. */
export function reciting(lines: string[], then = 'cat >/dev/null'): Entrant {
  return { bot: 'reciter', command: ['sh', '-c', `printf %s "$0"; ${then}`, `${lines.join('\n')}\n`] };
}

/** Places `FLEET` and always misses it. A shell starts much faster than Node. */
export const idle: Entrant = {
  bot: 'idle',
  command: `while read -r line; do case $line in name) echo idle;; place) echo ${FLEET};; shoot) echo J5;; esac; done`,
};

/** An entrant, and the lines that it writes to standard error. */
export function overheard(entrant: Entrant) {
  const lines: string[] = [];
  return { entrant: { ...entrant, onLog: (line: string) => lines.push(line) }, lines: () => lines };
}

export function play(entrants: Entrant[], plan: Partial<TournamentPlan> = {}) {
  return playTournament(entrants, { ...PLAN, jobs: 2, seatsAsListed: true, ...plan });
}

/** The shots of each game that a tournament's first pairing has kept. */
export function battlesOf({ pairings, plan }: Tournament) {
  return pairings[0].kept.map((game) => playedThrough(game, plan.rules, plan.turnRule).battle);
}

export async function standingsOf(entrants: Entrant[], plan: Partial<TournamentPlan> = {}) {
  return resultsOf(await play(entrants, plan)).standings;
}

/** Waits for processes to die. One that only awaits its reaper counts as dead. */
export async function survivorsAmong(pids: number[]) {
  const isAlive = (pid: number) => /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`]).stdout.toString());
  for (let tries = 0; tries < 200 && pids.some(isAlive); tries++) await new Promise((go) => setTimeout(go, 50));
  return pids.filter(isAlive);
}
