import { SEATS, type Shot } from '../rules/battle';
import { RESULTS } from '../rules/fleet';
import { formatShip, formatSquare, parseRun, parseSquare } from '../rules/notation';
import { CLASSIC } from '../rules/rule-sets';
import { type Run, type Ship, SHIP_KINDS, type ShipKind } from '../rules/ship';
import { ALL_SQUARES, type Square } from '../rules/square';
import { type Codec, notation } from './codec';

// Logs and fleets are stored as words, which keeps a document small and easy to read.

function eachWord<T>(parse: (word: string) => T | undefined, write: (value: T) => string): Codec<readonly T[]> {
  return notation<readonly T[]>(
    (text) => {
      const values = (text.match(/\S+/g) ?? []).map(parse);
      return values.every((value) => value !== undefined) ? values : undefined;
    },
    (values) => values.map(write).join(' '),
  );
}

/** Splits `B4:cruiser`. A kind that does not exist is left on the word, which then fails to parse. */
function withoutKind(word: string): readonly [string, ShipKind | undefined] {
  const kind = SHIP_KINDS.find((one) => word.endsWith(`:${one}`));
  return [kind ? word.slice(0, -kind.length - 1) : word, kind];
}

function withKind(word: string, kind: ShipKind | undefined): string {
  return kind ? `${word}:${kind}` : word;
}

/** The seat, the square, the result's first letter, and the ship if the answer named one: `0B4m`, `1C7h:carrier`. */
export const LOG = eachWord<Shot>(
  (text) => {
    const [word, ship] = withoutKind(text);
    const by = SEATS.find((seat) => word.startsWith(String(seat)));
    const square = parseSquare(word.slice(1, -1));
    const result = RESULTS.find((one) => word.endsWith(one.charAt(0)));
    if (by === undefined || square === undefined || result === undefined) return undefined;
    return { by, square, result, ...(ship && { ship }) };
  },
  ({ by, square, result, ship }) => withKind(`${by}${formatSquare(square)}${result.charAt(0)}`, ship),
);

function classicKind(run: Run): ShipKind | undefined {
  return CLASSIC.fleet.find(({ length }) => length === run.length)?.kind;
}

/** A ship's ends, and its kind unless that is the classic one for its length: `A1-A4`, `C1-C3:submarine`. */
export const SHIPS = eachWord<Ship>(
  (text) => {
    const [word, named] = withoutKind(text);
    const squares = parseRun(word);
    const kind = named ?? (squares && classicKind(squares));
    return squares && kind && { kind, squares };
  },
  (ship) => withKind(formatShip(ship), ship.kind === classicKind(ship.squares) ? undefined : ship.kind),
);

/** A byte for each, in base64url. */
export const PERCENTAGES = notation<readonly number[]>(
  (text) => {
    const bytes = Buffer.from(text, 'base64url');
    return bytes.toString('base64url') === text && bytes.every((byte) => byte <= 100) ? [...bytes] : undefined;
  },
  (values) => Buffer.from(values).toString('base64url'),
);

/** A hexadecimal number with a bit for each square, A1 the lowest. */
export const SQUARE_SET = notation<readonly Square[]>(
  (text) =>
    /^[0-9a-f]{1,25}$/.test(text) ? ALL_SQUARES.filter((square) => BigInt(`0x${text}`) & bitOf(square)) : undefined,
  (squares) => squares.reduce((bits, square) => bits | bitOf(square), 0n).toString(16),
);

function bitOf(square: Square): bigint {
  return 1n << BigInt(square);
}
