// ask-cli renews its token only once it has expired. Signing in again is the only way to get a new one sooner.

const RENEW = '`npx ask-cli@2.30.7 smapi get-vendor-list`';
export const SIGN_IN = '`npx ask-cli@2.30.7 configure`';
export const TOKEN_EXPIRED = `ask-cli's sign-in has expired. Renew it with ${RENEW}, then verify again.`;

/** A token lasts an hour, so no run is refused if this much is left. */
const NEARLY_NEW_MINUTES = 50;

/** Throws if a new token is needed first. Returns a warning if the run may outlast even a new one. */
export function checkTokenLasts(minutesLeft: number, minutesNeeded: number): string | undefined {
  if (minutesLeft >= minutesNeeded) return undefined;
  const [left, needed] = [Math.floor(minutesLeft), Math.ceil(minutesNeeded)];
  const problem = `ask-cli's sign-in has ${left} min left, and these checks may take ${needed} min.`;
  if (minutesLeft >= NEARLY_NEW_MINUTES) return `${problem} If it expires, the next run goes on from there.`;
  throw new Error(
    `${problem} Choose fewer checks, sign in again with ${SIGN_IN}, or wait ${left + 1} min and renew it with ${RENEW}.`,
  );
}
