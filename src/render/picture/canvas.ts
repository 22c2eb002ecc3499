import type { Figure, Place } from '../figure';
import { dotsAlong, type Point, polylinesOf } from './polyline';
import { type Stencil, stencilOf } from './stencil';

export const CHANNELS = 3;

/** This cache needs no limit, because the boards' art has few shapes and sizes. */
const sharedStencils = new Map<string, readonly Stencil[]>();

/** Red, green and blue pixels, drawn on in units of `zoom` pixels. */
export class Canvas {
  readonly pixels: Buffer;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly zoom: number,
    background: string,
    private readonly stencils = sharedStencils,
  ) {
    this.pixels = Buffer.alloc(width * height * CHANNELS, channelsOf(background));
  }

  /** Snaps to whole pixels, so that thin lines stay sharp. */
  rectangle(x: number, y: number, width: number, height: number, colour: string): void {
    const [left, top, channels] = [this.snap(x), this.snap(y), channelsOf(colour)];
    for (let row = top; row < top + this.snap(height); row++) {
      const start = (row * this.width + left) * CHANNELS;
      this.pixels.fill(channels, start, start + this.snap(width) * CHANNELS);
    }
  }

  draw(figure: Figure, place: Place): void {
    for (const { path, fill, stroke, weight = 1, dotted } of figure) {
      if (fill) for (const stencil of this.stencilsOf(path, place)) this.paint(stencil, place, fill);
      if (stroke)
        for (const stencil of this.stencilsOf(path, place, weight, dotted)) this.paint(stencil, place, stroke);
    }
  }

  /** Each dot has a stencil of its own: one for a whole route would be as large as the picture. */
  private stencilsOf(path: string, place: Place, weight?: number, dotted?: number): readonly Stencil[] {
    const scale = place.scale * this.zoom;
    const key = [path, scale, place.turned, weight, dotted].join();
    const known = this.stencils.get(key);
    if (known) return known;
    const toPixels = ([x, y]: Point): Point => (place.turned ? [y * scale, -x * scale] : [x * scale, y * scale]);
    const polylines = polylinesOf(path).map((polyline) => polyline.map(toPixels));
    const parts = dotted
      ? polylines.flatMap((line) => dotsAlong(line, dotted * scale)).map((dot) => [dot])
      : [polylines];
    const made = parts.map((part) => stencilOf(part, weight === undefined ? undefined : weight * scale));
    this.stencils.set(key, made);
    return made;
  }

  private paint({ left, top, width, height, coverage }: Stencil, { x, y }: Place, colour: string): void {
    const { pixels } = this;
    const [red = 0, green = 0, blue = 0] = channelsOf(colour);
    const blend = (index: number, level: number, share: number): void => {
      pixels[index] = share === 1 ? level : Math.round((pixels[index] ?? 0) * (1 - share) + level * share);
    };
    for (let row = 0; row < height; row++) {
      const start = (this.snap(y) + top + row) * this.width + this.snap(x) + left;
      for (let column = 0; column < width; column++) {
        const share = coverage[row * width + column];
        if (!share) continue;
        const index = (start + column) * CHANNELS;
        blend(index, red, share);
        blend(index + 1, green, share);
        blend(index + 2, blue, share);
      }
    }
  }

  private snap(units: number): number {
    return Math.round(units * this.zoom);
  }
}

function channelsOf(colour: string): Buffer {
  return Buffer.from(colour.slice(1), 'hex');
}
