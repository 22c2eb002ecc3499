import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** A claim this old is broken even if its process id is in use: the process may be frozen, or the id reused. */
const PATIENCE_MS = 1000;

/**
 * Runs `act` while no other process holds `name`. A claim is a folder in `locks`, and holds the lock if its maker
 * then finds no rival claim.
 *
 * `act` must take effect by one rename into or out of its claim. Breaking a claim deletes that folder, so a holder
 * that was only slow fails instead of overwriting its successor. Lock libraries that expire by age cannot promise this.
 */
export async function withLock<T>(
  locks: string,
  name: string,
  signal: AbortSignal,
  act: (claim: string) => T,
): Promise<T> {
  for (;;) {
    signal.throwIfAborted();
    const mine = [name, process.pid, Date.now(), randomUUID()].join('.');
    mkdirSync(join(locks, mine), { recursive: true, mode: 0o700 });
    try {
      const rivals = readdirSync(locks).filter((claim) => claim.startsWith(`${name}.`) && claim !== mine);
      if (rivals.length === 0) return act(join(locks, mine));
      for (const claim of rivals.filter(isAbandoned)) discard(join(locks, claim));
    } finally {
      discard(join(locks, mine));
    }
    await sleep(1 + Math.random() * 10);
  }
}

function discard(claim: string): void {
  rmSync(claim, { recursive: true, force: true });
}

function isAbandoned(claim: string): boolean {
  const [, pid, madeAt] = claim.split('.');
  return Math.abs(Date.now() - Number(madeAt)) > PATIENCE_MS || !isRunning(Number(pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
