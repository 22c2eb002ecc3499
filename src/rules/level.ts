/** Alexa's levels, weakest first. */
export const LEVELS = ['cadet', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];
