import { CAP_HEIGHT, glyphOf } from '../glyphs';
import type { Canvas } from './canvas';
import { polylinesOf } from './polyline';

const TRACKING = 3.8;
const SPACE = 3;

export interface Lettering {
  /** The height of a capital. */
  readonly size: number;
  readonly colour: string;
  readonly align: 'left' | 'centre' | 'right';
}

/** Writes in capitals, with `y` halfway up them. */
export function writeText(
  canvas: Canvas,
  text: string,
  x: number,
  y: number,
  { size, colour, align }: Lettering,
): void {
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
  return Array.from(text.toUpperCase(), (character) => (character === ' ' ? '' : glyphOf(character)));
}

const advances = new Map<string, number>();

function advanceOf(path: string): number {
  const advance =
    advances.get(path) ??
    Math.max(SPACE, ...polylinesOf(path).flatMap((polyline) => polyline.map(([x]) => x))) + TRACKING;
  advances.set(path, advance);
  return advance;
}
