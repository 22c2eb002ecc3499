import type { Tally } from '../game/record';
import { type Remark, REMARKS } from '../game/remarks';
import { SEATS, type Shot } from '../rules/battle';
import { RESULTS } from '../rules/fleet';
import { formatShip, formatSquare, parseRun, parseSquare } from '../rules/notation';
import { CLASSIC } from '../rules/rule-sets';
import { type Run, type Ship, SHIP_KINDS, type ShipKind } from '../rules/ship';
import { ALL_SQUARES, type Square } from '../rules/square';
import { type Codec, notation } from './codec';

// The short forms of formats 1 and 2, which format 3 keeps. A new field is plain JSON.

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

/** As format 1 has it: the seat, the square, the result's first letter, and any ship: `0B4m`, `1C7h:carrier`. */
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

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const NAMES = [undefined, ...SHIP_KINDS];

/**
 * Each shot is two digits in base 60: the square (A1 is 0, B1 is 1), plus 100 for the second seat, 200 for a hit or 400
 * for a sinking, and 600 times the place in `NAMES` of any ship that the answer named.
 */
export const PACKED_LOG = notation<readonly Shot[]>(
  (text) => {
    const shots = (text.match(/[^]{1,2}/g) ?? []).map(([high = '?', low = '?']) => {
      const code = DIGITS.includes(low) ? DIGITS.indexOf(high) * 60 + DIGITS.indexOf(low) : -1;
      const digit = <T>(values: readonly T[], place: number): T | undefined =>
        values[Math.floor(code / place) % values.length];
      const [square, by, result, ship] = [
        digit(ALL_SQUARES, 1),
        digit(SEATS, 100),
        digit(RESULTS, 200),
        digit(NAMES, 600),
      ];
      return code < 0 || square === undefined || by === undefined || !result
        ? undefined
        : { by, square, result, ...(ship && { ship }) };
    });
    return shots.every((shot) => shot !== undefined) ? shots : undefined;
  },
  (shots) =>
    shots
      .map(
        ({ square, by, result, ship }) => square + by * 100 + RESULTS.indexOf(result) * 200 + NAMES.indexOf(ship) * 600,
      )
      .map((code) => DIGITS.charAt(code / 60) + DIGITS.charAt(code % 60))
      .join(''),
);

const REMARK_LETTERS: Readonly<Record<Remark, string>> = {
  'narrow-win': 'w',
  'narrow-loss': 'W',
  'your-comeback': 'c',
  'my-comeback': 'C',
  'your-last-ship': 'l',
  'my-last-ship': 'L',
  'your-spree': 's',
  'my-spree': 'S',
  'your-first-blood': 'f',
  'my-first-blood': 'F',
  'your-drought': 'd',
  'my-drought': 'D',
  'drought-broken': 'b',
};

export const REMARK_LIST = notation<readonly Remark[]>(
  (text) => {
    const remarks = Array.from(text, (letter) => REMARKS.find((remark) => REMARK_LETTERS[remark] === letter));
    return remarks.every((remark) => remark !== undefined) ? remarks : undefined;
  },
  (remarks) => remarks.map((remark) => REMARK_LETTERS[remark]).join(''),
);

/** Wins, then losses: `12-7`. */
export const TALLY = notation<Tally>(
  (text) => {
    const [, wins, losses] = /^(\d{1,9})-(\d{1,9})$/.exec(text) ?? [];
    return wins && losses ? { wins: Number(wins), losses: Number(losses) } : undefined;
  },
  ({ wins, losses }) => `${wins}-${losses}`,
);

function classicKind(run: Run): ShipKind | undefined {
  return CLASSIC.fleet.find(({ length }) => length === run.length)?.kind;
}

/** A ship's ends, and its kind unless that is the classic one for its length: `A1-A4`, `C1-C3:submarine`. */
export const FLEET = eachWord<Ship>(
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
