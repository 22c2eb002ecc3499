import { words } from './words';

/** From zero to ten: each number's name, then what a recogniser may write in its place. */
export const NUMBER_WORDS: readonly (readonly [string, ...string[]])[] = [
  ['zero', 'nought'],
  ['one', 'won', 'wan', 'juan'],
  ['two', 'to', 'too', 'tu'],
  ['three', 'tree', 'free'],
  ['four', 'for', 'fore', 'fower'],
  ['five', 'fife', 'hive'],
  ['six', 'sex', 'sicks', 'sics', 'sick'],
  ['seven', 'heaven'],
  ['eight', 'ate', 'ait'],
  ['nine', 'niner', 'nein'],
  ['ten', 'tin', 'tan', 'tent'],
];

export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const TEENS = 'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const NUMERALS = new Map<string, string>([
  ...NUMBER_WORDS.flatMap((names, value) => names.map((name) => [name, `${value}`] as const)),
  ...TEENS.map((name, index) => [name, `${index + 11}`] as const),
  // The mark keeps "forty eight", which is one number, apart from a typed "40 8".
  ...TENS.map((name, index) => [name, `${index + 2}_`] as const),
  ['forth', '4'],
]);

function scaled(scale: number): (whole: string, count: string, rest?: string) => string {
  return (_, count, rest = '0') => `${Number(count) * scale + Number(rest)}`;
}

/** Rewrites the numbers among some words as digits: "b twenty one" becomes "b 21". */
export function withNumerals(spoken: readonly string[]): string {
  return spoken
    .map((word) => NUMERALS.get(word) ?? word)
    .join(' ')
    .replace(/(\d)_(?: ([1-9])\b)?/g, scaled(10))
    .replace(/\b(\d\d?) hundred(?: and)?(?: ([1-9]\d?)\b)?/g, scaled(100))
    .replace(/\b(\d{1,3}) thousand(?: and)?(?: ([1-9]\d{0,2})\b)?/g, scaled(1000))
    .replace(/(?<=(?:\d|double|triple)(?: oh?)* )oh?\b/g, '0')
    .replace(/\bdouble (\d)\b/g, '$1 $1')
    .replace(/\btriple (\d)\b/g, '$1 $1 $1');
}

export function digits(text: string): string | undefined {
  const spoken = words(text);
  // In "81 to 84" the "to" joins two squares whose letters were heard as eights.
  if (/\d to 8([1-9]|10)$/.test(spoken.join(' '))) return undefined;
  // Nor is the end of "D for 5" forty-five.
  if (spoken.length === 2 && spoken.some((word) => /^(for|too?)$/.test(word))) return undefined;
  const numerals = withNumerals(spoken);
  return /^(oh? )*\d[\d ]*$/.test(numerals) ? numerals.replace(/oh?/g, '0').replaceAll(' ', '') : undefined;
}
