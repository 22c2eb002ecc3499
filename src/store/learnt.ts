import { type Memory, MOST_LAYOUTS, TOP_SCORE } from '../game/learning';
import { type Fleet, isLegal } from '../rules/fleet';
import { type Rules, rulesNamed, squaresOf, typesOf } from '../rules/rule-sets';
import { runBetween, type Ship } from '../rules/ship';
import { ALL_SQUARES, step } from '../rules/square';
import { notation } from './codec';

// What Admiral has learnt under one rule set, as words. The first is the rule set's name. The second has a base-36 digit
// for each score, plus `TOP_SCORE`. Each of the rest is a layout, newest first, with two digits a ship.

const BASE = 36;

export const MEMORY = notation(parseMemory, formatMemory);

function formatMemory({ rules, skipsIsolated, earliness, layouts }: Memory): string {
  const scores = [skipsIsolated, ...squaresOf(rules).map((square) => earliness[square] ?? 0)];
  return [
    rules.name,
    scores.map((score) => (score + TOP_SCORE).toString(BASE)).join(''),
    ...layouts.map((layout) => layout.map((ship) => numberOf(rules, ship).toString(BASE).padStart(2, '0')).join('')),
  ].join(' ');
}

function parseMemory(text: string): Memory | undefined {
  const [name = '', digits = '', ...words] = text.split(' ');
  const rules = rulesNamed(name);
  if (!rules || words.length > MOST_LAYOUTS) return undefined;
  const squares = squaresOf(rules);
  if (!/^[0-9a-y]+$/.test(digits) || digits.length !== 1 + squares.length) return undefined;
  const scoreAt = (index: number): number => parseInt(digits.charAt(index), BASE) - TOP_SCORE;
  const earliness = ALL_SQUARES.map(() => 0);
  squares.forEach((square, index) => (earliness[square] = scoreAt(1 + index)));
  const layouts = words.map((word) => parseLayout(rules, word));
  return layouts.every((layout) => layout !== undefined)
    ? { rules, layouts, earliness, skipsIsolated: scoreAt(0) }
    : undefined;
}

function parseLayout(rules: Rules, word: string): Fleet | undefined {
  const ships = word.match(/[0-9a-z]{2}/g)?.map((pair) => shipNumbered(rules, parseInt(pair, BASE)));
  const isWhole = ships?.length === word.length / 2;
  return isWhole && ships.every((ship) => ship !== undefined) && isLegal(rules, ships) ? ships : undefined;
}

/** 200 for each type of ship before this one in the fleet, 100 if it lies down the board, and its first square. */
function numberOf(rules: Rules, { kind, squares: [bow, next = bow] }: Ship): number {
  return 200 * typesOf(rules.fleet).findIndex((type) => type.kind === kind) + (next > bow + 1 ? 100 : 0) + bow;
}

function shipNumbered(rules: Rules, number: number): Ship | undefined {
  const [type, bow] = [typesOf(rules.fleet)[Math.floor(number / 200)], ALL_SQUARES[number % 100]];
  if (!type || bow === undefined) return undefined;
  const stern = step(bow, number % 200 < 100 ? 'right' : 'down', type.length - 1);
  const squares = stern === undefined ? undefined : runBetween(bow, stern);
  return squares && { kind: type.kind, squares };
}
