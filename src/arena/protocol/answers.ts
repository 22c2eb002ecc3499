import { type Fleet, FLEET_SIZES, placementFault, sizesMissing } from '../../rules/fleet';
import { formatShip, parseShip, parseSquare } from '../../rules/notation';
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
    const ship = parseShip(word);
    if (!ship) return new Fault('illegal fleet', `${quoted(word)} is not a straight ship within A1 to J10`);
    const objection = objectionTo(ship, fleet);
    if (objection) return new Fault('illegal fleet', `${formatShip(ship)} ${objection}`);
    fleet.push(ship);
  }
  const missing = sizesMissing(fleet);
  if (missing.length === 0) return fleet;
  const count = `${fleet.length} of ${FLEET_SIZES.length} ships`;
  return new Fault('illegal fleet', `only ${count}; lengths missing: ${missing.join(', ')}`);
}

function objectionTo(ship: Ship, fleet: Fleet): string | undefined {
  const fault = placementFault(fleet, ship);
  if (!fault) return undefined;
  if (fault.kind === 'wrong-length') return `is one ship of length ${fault.length} too many`;
  return `${fault.kind === 'overlap' ? 'overlaps' : 'touches'} ${formatShip(fault.other)}`;
}
