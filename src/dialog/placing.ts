import { isOnPaper, mayArrange, withOwnFleet } from '../game/games';
import { startingFleet } from '../game/solo';
import { completed } from '../rules/fit';
import { type Fleet, isComplete, placementFault, shipAt, sizesMissing } from '../rules/fleet';
import { type Ship, shipBetween, type ShipSize, sizeOf } from '../rules/ship';
import { type Square, step } from '../rules/square';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import type { AtTable, Phase } from './phase';
import type { Statement } from './reply';
import { type Outcome, saying, type Turn } from './turn';

type Placing = Turn<Phase<'placing'>>;
type Arranging = Turn<Phase & AtTable>;

export function place(turn: Placing, command: CommandOf<'place'>): Outcome {
  const { end, size, direction } = command;
  return withSquare(command, command.heard, (bow) => {
    if (end) return withSquare(command, end, (stern) => placeBetween(turn, bow, stern, size));
    if (size && !sizesMissing(turn.phase.view.own.ships).includes(size)) return { say: [{ kind: 'all-placed', size }] };
    const length = size ?? turn.phase.next;
    if (length === 1) return placeBetween(turn, bow, bow, size);
    if (!direction) return { say: [], ask: { kind: 'heading', square: bow, size } };
    const stern = step(bow, direction, length - 1);
    return stern === undefined ? saying('runs-off-board') : placeBetween(turn, bow, stern, size);
  });
}

/** While ships are being placed, a bare square is one end of the next, and two in a line are both. */
export function placeAtSquare(turn: Placing, { heard }: CommandOf<'fire'>): Outcome {
  const { asked } = turn.memory;
  if (!asked || asked.kind === 'continue') return saying('place-first');
  const [bow, stern, third] = heard.kind === 'choice' ? heard.squares : [];
  const ship = bow !== undefined && stern !== undefined && third === undefined ? shipBetween(bow, stern) : undefined;
  return ship && sizeOf(ship) ? placeShip(turn, ship) : place(turn, { kind: 'place', heard });
}

function placeBetween(turn: Placing, bow: Square, stern: Square, size: ShipSize | undefined): Outcome {
  const ship = shipBetween(bow, stern);
  if (!ship) return saying('not-straight');
  return size && size !== ship.length
    ? { say: [{ kind: 'wrong-length', length: ship.length, size }] }
    : placeShip(turn, ship);
}

function placeShip(turn: Placing, ship: Ship): Outcome {
  const { ships } = turn.phase.view.own;
  const refusal = refusalOf(ships, ship);
  if (refusal) return { say: [refusal] };
  const fleet = [...ships, ship];
  return arranged(turn, fleet, isComplete(fleet) ? saying('ship-placed', 'fleet-ready') : saying('ship-placed'));
}

function refusalOf(fleet: Fleet, ship: Ship): Statement | undefined {
  const size = sizeOf(ship);
  if (!size) return { kind: 'wrong-length', length: ship.length };
  const fault = placementFault(fleet, ship);
  if (!fault) return completed([...fleet, ship]) ? undefined : { kind: 'no-room-for-rest' };
  if (fault.kind === 'wrong-length') return { kind: 'all-placed', size };
  return { kind: fault.kind, size: sizeOf(fault.other) ?? size };
}

export function takeBack(turn: Arranging, command: CommandOf<'take-back'>): Outcome {
  const { ships } = turn.phase.view.own;
  const remove = (ship: Ship | undefined): Outcome => {
    const size = ship && sizeOf(ship);
    if (!size) return saying('no-such-ship');
    const rest = ships.filter((other) => other !== ship);
    return arranged(turn, rest, { say: [{ kind: 'ship-removed', size }] });
  };
  const { heard, size } = command;
  if (heard) return withSquare(command, heard, (square) => remove(shipAt(ships, square)));
  return remove(ships.findLast((ship) => size === undefined || ship.length === size));
}

export function placeRest(turn: Arranging): Outcome {
  const { ships } = turn.phase.view.own;
  if (ships.length === 0) return arranged(turn, startingFleet('automatic', turn.random), saying('rest-placed'));
  const fleet = completed(ships, turn.random);
  return fleet ? arranged(turn, fleet, saying('rest-placed')) : saying('no-room-for-rest');
}

export function shuffle(turn: Arranging): Outcome {
  return arranged(turn, startingFleet('automatic', turn.random), saying('shuffled'));
}

export function sameFleet(turn: Arranging): Outcome {
  const { lastFleet } = turn.games.player;
  return lastFleet ? arranged(turn, lastFleet, saying('same-fleet')) : saying('no-last-fleet');
}

export function clearFleet(turn: Arranging): Outcome {
  return arranged(turn, [], saying('how-to-place'));
}

/** Guards a change to a complete fleet. */
export function ifMovable<C>(move: (turn: Arranging, command: C) => Outcome): (turn: Arranging, command: C) => Outcome {
  return (turn, command) => {
    if (isOnPaper(turn.phase.table)) return saying('ships-on-paper');
    return mayArrange(turn.phase.table) ? move(turn, command) : saying('too-late-to-arrange');
  };
}

function arranged({ games, phase, now }: Arranging, fleet: Fleet, outcome: Outcome): Outcome {
  return { ...outcome, games: withOwnFleet(games, phase.table, fleet, now) };
}
