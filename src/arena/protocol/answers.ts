import { type Answer, type Fleet, isComplete, newShip, type PlacementFault, shipsMissing } from '../../rules/fleet';
import { COLUMN_LETTERS, formatShip, parseRun, parseSquare } from '../../rules/notation';
import { CLASSIC, isOnBoard, type Rules } from '../../rules/rule-sets';
import type { Ship } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { Fault } from './fault';
import { quoted } from './printable';

/** Far more than any fleet needs. Normalising a long run of accents would stall the referee for seconds. */
const LONGEST_ANSWER = 1000;

/** Turns `B 4` and `B04` into `B4`, and `A1 - A4` into `A1-A4`. To `trim` and `\s`, a byte-order mark is white space. */
function normalised(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_ANSWER)
    .normalize('NFKC')
    .replace(/ ?\p{Dash} ?/gu, '-')
    .replace(/\b([a-z])[ -]?0*(?=\d)/gi, '$1')
    .trim();
}

/** `A1 to J10`. */
export function cornersInWords({ size }: Rules): string {
  return `A1 to ${COLUMN_LETTERS.charAt(size - 1)}${size}`;
}

/** `miss`, or `hit cruiser`. */
export function formatOutcome({ result, ship }: Answer): string {
  return ship ? `${result} ${ship}` : result;
}

/** Reads a bot's answer to `shoot`. */
export function readShot(rules: Rules, answer: string): Square | Fault {
  const square = parseSquare(answer) ?? parseSquare(normalised(answer));
  if (square !== undefined && isOnBoard(rules, square)) return square;
  return new Fault('bad coordinates', `${quoted(answer)} is not a square from ${cornersInWords(rules)}`);
}

/** Reads a bot's answer to `place`. Two kinds of ship that share a length are taken in the order of the rules. */
export function readFleet(rules: Rules, answer: string): Fleet | Fault {
  const fleet = fleetIn(rules, answer);
  if (typeof fleet !== 'string') return fleet;
  if (typeof fleetIn(CLASSIC, answer) === 'string') return new Fault('illegal fleet', fleet);
  const fix = `a program must read the line "rules ${rules.name}", and a module needs a learnRules method`;
  const detail = `placed a classic fleet, so it does not know the ${rules.name} rules: ${fix}`;
  return new Fault('illegal fleet', detail, 'unknown rules');
}

/** A complete fleet, or what is wrong with it. */
export function fleetIn(rules: Rules, answer: string): Fleet | string {
  const fleet: Ship[] = [];
  for (const word of normalised(answer).match(/[^ ,]+/g) ?? []) {
    const squares = parseRun(word);
    if (!squares) return `${quoted(word)} is not a straight ship within ${cornersInWords(rules)}`;
    const ship = newShip(rules, fleet, squares);
    if ('fault' in ship) return `${formatShip({ squares })} ${placementProblem(rules, ship)}`;
    fleet.push(ship);
  }
  if (isComplete(rules, fleet)) return fleet;
  const missing = shipsMissing(rules, fleet).map(({ length }) => length);
  return `only ${fleet.length} of ${rules.fleet.length} ships; lengths missing: ${missing.join(', ')}`;
}

function placementProblem(rules: Rules, placement: PlacementFault): string {
  switch (placement.fault) {
    case 'off-board':
      return `is not within ${cornersInWords(rules)}`;
    case 'wrong-length':
      return `is one ship of length ${placement.length} too many`;
    case 'overlap':
      return `overlaps ${formatShip(placement.other)}`;
    case 'touching':
      return `touches ${formatShip(placement.other)}`;
  }
}
