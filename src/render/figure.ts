// The parts of the vector art that pictures and screens share. A square is `CELL` units wide.

export const CELL = 40;

export const COLOURS = {
  night: '#0a1a2c',
  sea: '#15507c',
  gridLine: '#2d6a97',
  text: '#f2f7fb',
  quiet: '#9dbad2',
  gold: '#ffd45c',
  steel: '#cdd7df',
  gunmetal: '#5b6d7d',
  flame: '#f4581f',
  rust: '#4d1c27',
  leaf: '#7fe0a0',
  ember: '#f28b7d',
} as const;

/** An outline, filled and then stroked with round ends. The path is SVG's, with only M, L, Q, C and Z. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
  /** Makes the stroke a row of dots, this far apart. */
  readonly dotted?: number;
}

/** Shapes centred on the origin, bottom first. */
export type Figure = readonly Shape[];

/** A circle of two curves, which looks round enough and takes half the bytes of the usual four. */
export function disc(x: number, radius: number): string {
  const [left, right, bulge] = [x - radius, x + radius, Math.round((radius * 40) / 3) / 10];
  return `M${left} 0C${left} -${bulge} ${right} -${bulge} ${right} 0C${right} ${bulge} ${left} ${bulge} ${left} 0Z`;
}

/** Moves every point of a path. */
export function mapPoints(path: string, move: (x: number, y: number) => readonly [x: number, y: number]): string {
  return path.replace(/([-\d.]+) ([-\d.]+)/g, (_, x: string, y: string) =>
    move(Number(x), Number(y))
      .map((value) => Math.round(value * 100) / 100)
      .join(' '),
  );
}

/** Where a figure's centre goes, from the top left corner of the grid. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** A quarter turn, which points a ship's bow up. */
  readonly turned: boolean;
}
