import type { Figure, Place } from '../figure';
import { type Point, polylinesOf } from './polyline';
import { type Stencil, stencilOf } from './stencil';

export const CHANNELS = 3;

/** This cache needs no limit, because the art has few shapes and sizes. */
const stencils = new Map<string, Stencil>();

/** Red, green and blue pixels, drawn on in units of `zoom` pixels. */
export class Canvas {
  readonly pixels: Buffer;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly zoom: number,
    background: string,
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
    const scale = place.scale * this.zoom;
    for (const { path, fill, stroke, weight = 1 } of figure) {
      if (fill) this.paint(cachedStencil(path, scale, place.turned), place, fill);
      if (stroke) this.paint(cachedStencil(path, scale, place.turned, weight), place, stroke);
    }
  }

  private paint({ left, top, width, height, coverage }: Stencil, { x, y }: Place, colour: string): void {
    const { pixels } = this;
    const [red = 0, green = 0, blue = 0] = channelsOf(colour);
    const blend = (index: number, level: number, share: number): void => {
      pixels[index] = Math.round((pixels[index] ?? 0) * (1 - share) + level * share);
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

function cachedStencil(path: string, scale: number, turned: boolean, weight?: number): Stencil {
  const key = [path, scale, turned, weight].join();
  const known = stencils.get(key);
  if (known) return known;
  const toPixels = ([x, y]: Point): Point => (turned ? [y * scale, -x * scale] : [x * scale, y * scale]);
  const polylines = polylinesOf(path).map((polyline) => polyline.map(toPixels));
  const stencil = stencilOf(polylines, weight === undefined ? undefined : weight * scale);
  stencils.set(key, stencil);
  return stencil;
}

function channelsOf(colour: string): Buffer {
  return Buffer.from(colour.slice(1), 'hex');
}
