import type { Canvas } from './canvas';
import { polylinesOf } from './polyline';

const CAP_HEIGHT = 12;
const TRACKING = 3.8;
const SPACE = 3;

/** Capitals and digits as single strokes, `CAP_HEIGHT` high. Lambda has no fonts. */
const GLYPHS: Readonly<Record<string, string>> = {
  A: 'M0 12L4.5 0 9 12M1.4 8.4L7.6 8.4',
  B: 'M0 5.7L4 5.7C8.8 5.7 8.8 12 4 12L0 12 0 0 3.6 0C8 0 8 5.7 3.6 5.7',
  C: 'M8.6 2Q7.4 0 4.8 0C-1.6 0 -1.6 12 4.8 12Q7.4 12 8.6 10',
  D: 'M0 0L3 0C10.4 0 10.4 12 3 12L0 12Z',
  E: 'M7 0L0 0 0 12 7 12M0 5.8L6 5.8',
  F: 'M7 0L0 0 0 12M0 6L6 6',
  G: 'M8.6 2Q7.4 0 4.8 0C-1.6 0 -1.6 12 4.8 12Q9 12 9 6.6L5.4 6.6',
  H: 'M0 0L0 12M8 0L8 12M0 5.8L8 5.8',
  I: 'M0 0L4 0M2 0L2 12M0 12L4 12',
  J: 'M6 0L6 8.4C6 13 0.4 13 0 9.4',
  K: 'M0 0L0 12M7.4 0L0 7.6M2.8 5L7.8 12',
  L: 'M0 0L0 12 6.6 12',
  M: 'M0 12L0 0 5 9 10 0 10 12',
  N: 'M0 12L0 0 8 12 8 0',
  O: 'M4.8 0C-1.6 0 -1.6 12 4.8 12C11.2 12 11.2 0 4.8 0',
  P: 'M0 12L0 0 3.8 0C8.8 0 8.8 6.8 3.8 6.8L0 6.8',
  Q: 'M4.8 0C-1.6 0 -1.6 12 4.8 12C11.2 12 11.2 0 4.8 0M6 8.6L9.6 12.6',
  R: 'M0 12L0 0 3.8 0C8.8 0 8.8 6.6 3.8 6.6L0 6.6M4 6.6L7.6 12',
  S: 'M7.2 1.8C5.6 -1 0.3 -0.4 0.3 3C0.3 6.6 7.6 5 7.6 9C7.6 12.6 1.6 13 0 10',
  T: 'M0 0L8.4 0M4.2 0L4.2 12',
  U: 'M0 0L0 7.6C0 13.5 8 13.5 8 7.6L8 0',
  V: 'M0 0L4.4 12 8.8 0',
  W: 'M0 0L3 12 6.4 1 9.8 12 12.8 0',
  X: 'M0 0L8 12M8 0L0 12',
  Y: 'M0 0L4.2 6.8 8.4 0M4.2 6.8L4.2 12',
  Z: 'M0.2 0L7.8 0 0 12 8 12',
  0: 'M3.7 0C-1.2 0 -1.2 12 3.7 12C8.6 12 8.6 0 3.7 0',
  1: 'M0 2.4L3.2 0 3.2 12',
  2: 'M0.2 2.4C1 -1 7 -0.8 7 3.2C7 6 3 8.4 0 12L7.2 12',
  3: 'M0.3 1.8C2 -1 6.8 -0.4 6.8 2.8Q6.8 5.7 3 5.7Q7.2 5.7 7.2 8.8C7.2 12.6 1.4 13 0 10',
  4: 'M6 12L6 0 0 8.6 8 8.6',
  5: 'M6.6 0L1.2 0 0.6 5.4C3.4 3.6 7.2 4.8 7.2 8.2C7.2 12.6 1.6 13 0 10.2',
  6: 'M6.2 0.5C2 -1.2 0 2.6 0 7.6C0 13.4 7.2 13.2 7.2 8.4C7.2 3.8 0.8 3.8 0 7.6',
  7: 'M0 0L7.2 0 2.4 12',
  8: 'M3.7 5.6C-0.6 5.6 -0.6 0 3.7 0C8 0 8 5.6 3.7 5.6C-1.2 5.6 -1.2 12 3.7 12C8.6 12 8.6 5.6 3.7 5.6',
  9: 'M1 11.5C5.2 13.2 7.2 9.4 7.2 4.4C7.2 -1.4 0 -1.2 0 3.6C0 8.2 6.4 8.2 7.2 4.4',
};

export interface Lettering {
  /** The height of a capital. */
  readonly size: number;
  readonly colour: string;
  readonly align: 'left' | 'centre' | 'right';
}

/** Writes in capitals, with `y` halfway up them. A character without a glyph is an error, not a gap. */
export function write(canvas: Canvas, text: string, x: number, y: number, { size, colour, align }: Lettering): void {
  const scale = size / CAP_HEIGHT;
  let left = x - widthOf(text, size) * { left: 0, centre: 0.5, right: 1 }[align];
  for (const path of pathsOf(text)) {
    if (path) canvas.draw([{ path, stroke: colour, weight: 1.8 }], { x: left, y: y - size / 2, scale, turned: false });
    left += advanceOf(path) * scale;
  }
}

export function widthOf(text: string, size: number): number {
  return (pathsOf(text).reduce((sum, path) => sum + advanceOf(path), -TRACKING) * size) / CAP_HEIGHT;
}

function pathsOf(text: string): readonly string[] {
  return Array.from(text.toUpperCase(), (character) => {
    const path = character === ' ' ? '' : GLYPHS[character];
    if (path === undefined) throw new RangeError(`No glyph for ${character}`);
    return path;
  });
}

const advances = new Map<string, number>();

function advanceOf(path: string): number {
  const advance =
    advances.get(path) ??
    Math.max(SPACE, ...polylinesOf(path).flatMap((polyline) => polyline.map(([x]) => x))) + TRACKING;
  advances.set(path, advance);
  return advance;
}
