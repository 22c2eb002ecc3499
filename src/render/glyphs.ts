import GLYPHS from './glyph-table.json';

// The build writes glyph-table.json from Atkinson Hyperlegible Bold, under the licence in glyphs-licence.txt.

export const CAP_HEIGHT = 12;

/** An outline to fill, with the top of a capital at y = 0, and its advance width. */
export interface Glyph {
  readonly path: string;
  readonly width: number;
}

/** A character without a glyph is an error, not a gap. */
export function glyphOf(capital: string): Glyph {
  const glyph = (GLYPHS as Readonly<Record<string, Glyph>>)[capital];
  if (!glyph) throw new RangeError(`No glyph for ${capital}`);
  return glyph;
}
