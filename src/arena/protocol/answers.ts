import { type Fleet, newShip, type PlacementFault, shipsMissing } from '../../rules/fleet';
import { formatShip, parseRun, parseSquare } from '../../rules/notation';
import { CLASSIC } from '../../rules/rule-sets';
import type { Ship } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { Fault } from './fault';
import { quoted } from './printable';

/** Far more than any fleet needs. Normalising a long run of accents would stall the referee for seconds. */
const LONGEST_ANSWER = 1000;

/** Closes the gaps in `B 4` and `A1 - A4`. To `trim` and `\s`, a byte-order mark is white space. */
function tidied(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_ANSWER)
    .normalize('NFKC')
    .replace(/ ?\p{Dash} ?/gu, '-')
    .replace(/\b([a-z])[ -](?=\d)/gi, '$1')
    .trim();
}

export function squareIn(text: string): Square | undefined {
  return parseSquare(tidied(text));
}

/** Reads a bot's answer to `shoot`. */
export function readShot(answer: string): Square | Fault {
  return squareIn(answer) ?? new Fault('bad coordinates', `${quoted(answer)} is not a square from A1 to J10`);
}

/** Reads a bot's answer to `place`. */
export function readFleet(answer: string): Fleet | Fault {
  const fleet: Ship[] = [];
  for (const word of tidied(answer).match(/[^ ,]+/g) ?? []) {
    const squares = parseRun(word);
    if (!squares) return new Fault('illegal fleet', `${quoted(word)} is not a straight ship within A1 to J10`);
    const ship = newShip(CLASSIC, fleet, squares);
    if ('fault' in ship) return new Fault('illegal fleet', `${formatShip({ squares })} ${objectionTo(ship)}`);
    fleet.push(ship);
  }
  const missing = shipsMissing(CLASSIC, fleet).map(({ length }) => length);
  if (missing.length === 0) return fleet;
  const count = `${fleet.length} of ${CLASSIC.fleet.length} ships`;
  return new Fault('illegal fleet', `only ${count}; lengths missing: ${missing.join(', ')}`);
}

function objectionTo(fault: PlacementFault): string {
  if (fault.fault === 'off-board') return 'runs off the board';
  if (fault.fault === 'wrong-length') return `is one ship of length ${fault.length} too many`;
  return `${fault.fault === 'overlap' ? 'overlaps' : 'touches'} ${formatShip(fault.other)}`;
}
