import type { Point, Polyline } from './polyline';

/** How much of each pixel in a box is covered, from 0 to 1, row by row. */
export interface Stencil {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly coverage: Float32Array;
}

/**
 * Fills the polylines or, given a `weight`, strokes them. A pixel's coverage comes from its distance to the nearest
 * edge, which gives smooth edges and round corners.
 */
export function stencilOf(polylines: readonly Polyline[], weight?: number): Stencil {
  const reach = (weight ?? 0) / 2 + 0.5;
  const box = boxAround(polylines.flat(), reach);
  const { left, top, width, height } = box;
  const distances = new Float32Array(width * height).fill(reach);
  const inside = new Uint8Array(width * height);
  for (const [from, to] of polylines.flatMap(edgesOf)) {
    const near = boxAround([from, to], reach);
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    for (let y = near.top; y < near.top + near.height; y++) {
      const [start, fromY] = [(y - top) * width - left, y + 0.5 - from[1]];
      // Of a long slanting edge's box, only the pixels beside the edge are within reach.
      const crossing = from[0] + (fromY / down) * across;
      const spread = (reach * Math.hypot(across, down)) / Math.abs(down) + 1;
      const first = down ? Math.max(near.left, Math.floor(crossing - spread)) : near.left;
      const end = Math.min(near.left + near.width, down ? crossing + spread : Infinity);
      for (let x = first; x < end; x++) {
        const fromX = x + 0.5 - from[0];
        const share = clamp((fromX * across + fromY * down) / (across ** 2 + down ** 2 || 1));
        const distance = Math.sqrt((fromX - share * across) ** 2 + (fromY - share * down) ** 2);
        distances[start + x] = Math.min(distances[start + x] ?? reach, distance);
      }
      // The even-odd rule: each edge that crosses a row flips all of the row to its right.
      if (weight !== undefined || from[1] <= y + 0.5 === to[1] <= y + 0.5) continue;
      for (let x = Math.round(crossing); x < left + width; x++) inside[start + x] = inside[start + x] ? 0 : 1;
    }
  }
  return { ...box, coverage: toCoverage(distances, inside, reach) };
}

/** In place, because a stencil can be as large as the picture. */
function toCoverage(distances: Float32Array, inside: Uint8Array, reach: number): Float32Array {
  for (let pixel = 0; pixel < distances.length; pixel++)
    distances[pixel] = clamp(reach + (inside[pixel] ? 1 : -1) * (distances[pixel] ?? reach));
  return distances;
}

function edgesOf(polyline: Polyline): (readonly [Point, Point])[] {
  return polyline.slice(1).map((to, index) => [polyline[index] ?? to, to]);
}

function boxAround(points: readonly Point[], margin: number): Omit<Stencil, 'coverage'> {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs) - margin), Math.floor(Math.min(...ys) - margin)];
  const [right, bottom] = [Math.ceil(Math.max(...xs) + margin), Math.ceil(Math.max(...ys) + margin)];
  return { left, top, width: right - left, height: bottom - top };
}

function clamp(share: number): number {
  return share < 0 ? 0 : share > 1 ? 1 : share;
}
