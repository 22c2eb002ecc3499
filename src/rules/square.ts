declare const onGrid: unique symbol;

/** A place on the largest board: A1 is 0, B1 is 1, J10 is 99. A smaller board is its top left corner. */
export type Square = number & { readonly [onGrid]: true };

export const MAX_SIZE = 10;

export const ALL_SQUARES: readonly Square[] = Array.from({ length: MAX_SIZE ** 2 }, (_, index) => index as Square);

/** Columns and rows count from 0. */
export function squareAt(column: number, row: number): Square | undefined {
  return column >= 0 && column < MAX_SIZE ? ALL_SQUARES[row * MAX_SIZE + column] : undefined;
}

export function columnOf(square: Square): number {
  return square % MAX_SIZE;
}

export function rowOf(square: Square): number {
  return Math.floor(square / MAX_SIZE);
}

export type Direction = 'up' | 'down' | 'left' | 'right';

export function step(from: Square, direction: Direction, distance: number): Square | undefined {
  const across = { up: 0, down: 0, left: -distance, right: distance }[direction];
  const down = { up: -distance, down: distance, left: 0, right: 0 }[direction];
  return squareAt(columnOf(from) + across, rowOf(from) + down);
}

function neighbours(offsets: readonly (readonly [number, number])[]): (square: Square) => readonly Square[] {
  const table = ALL_SQUARES.map((square) =>
    offsets.flatMap(([across, down]) => squareAt(columnOf(square) + across, rowOf(square) + down) ?? []),
  );
  return (square) => table[square] ?? [];
}

/** The squares that share an edge with a square. */
// prettier-ignore
export const sidesOf = neighbours([[0, -1], [-1, 0], [1, 0], [0, 1]]);

/** The squares that share only a corner with a square. */
// prettier-ignore
export const cornersOf = neighbours([[-1, -1], [1, -1], [-1, 1], [1, 1]]);
