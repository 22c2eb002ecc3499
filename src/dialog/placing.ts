import { isOnPaper, mayArrange, withOwnFleet } from '../game/games';
import { placedFleet } from '../game/solo';
import { completed } from '../rules/fit';
import { type Fleet, isComplete, placementFault, shipAt, sizesMissing } from '../rules/fleet';
import { type Ship, shipBetween, type ShipSize, sizeOf } from '../rules/ship';
import { type Square, step } from '../rules/square';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import type { Heard } from './heard';
import type { AtTable, Phase } from './phase';
import type { Statement } from './reply';
import { type Decision, saying, type Situation } from './situation';

type Placing = Situation<Phase<'placing'>>;
type Arranging = Situation<Phase & AtTable>;

export function place(situation: Placing, command: CommandOf<'place'>): Decision {
  const { end, size, direction } = command;
  const listed = end ? undefined : listedEnds(command.heard);
  if (listed) return placeBetween(situation, ...listed, size);
  return withSquare(command, command.heard, (bow) => {
    if (end) return withSquare(command, end, (stern) => placeBetween(situation, bow, stern, size));
    if (size && !sizesMissing(situation.phase.view.own.ships).includes(size))
      return { say: [{ kind: 'all-placed', size }] };
    const length = size ?? situation.phase.next;
    if (length === 1) return placeBetween(situation, bow, bow, size);
    if (!direction) return { say: [], ask: { kind: 'heading', square: bow, size } };
    const stern = step(bow, direction, length - 1);
    return stern === undefined ? saying('runs-off-board') : placeBetween(situation, bow, stern, size);
  });
}

/** While ships are being placed, a bare square is one end of the next. A one-shot request is still meant as a shot. */
export function placeAtSquare(situation: Placing, { heard }: CommandOf<'fire'>): Decision {
  const { asked } = situation.memory;
  return !asked || asked.kind === 'continue' ? saying('place-first') : place(situation, { kind: 'place', heard });
}

/** The ends of a ship that was given as a list of its squares, or of its two ends. */
function listedEnds(heard: Heard): readonly [Square, Square] | undefined {
  const squares = heard.kind === 'choice' ? heard.squares.toSorted((one, other) => one - other) : [];
  const [bow, stern] = [squares[0], squares.at(-1)];
  if (bow === undefined || stern === undefined) return undefined;
  const ship = shipBetween(bow, stern);
  return ship && sizeOf(ship) && squares.every((square) => ship.includes(square)) ? [bow, stern] : undefined;
}

function placeBetween(situation: Placing, bow: Square, stern: Square, size: ShipSize | undefined): Decision {
  const ship = shipBetween(bow, stern);
  if (!ship) return saying('not-straight');
  return size && size !== ship.length
    ? { say: [{ kind: 'wrong-length', length: ship.length, size }] }
    : placeShip(situation, ship);
}

function placeShip(situation: Placing, ship: Ship): Decision {
  const { ships } = situation.phase.view.own;
  const refusal = refusalOf(ships, ship);
  if (refusal) return { say: [refusal] };
  const fleet = [...ships, ship];
  return arranged(situation, fleet, isComplete(fleet) ? saying('ship-placed', 'fleet-ready') : saying('ship-placed'));
}

function refusalOf(fleet: Fleet, ship: Ship): Statement | undefined {
  const fault = placementFault(fleet, ship);
  if (!fault) return completed([...fleet, ship]) ? undefined : { kind: 'no-room-for-rest' };
  if (fault.kind !== 'wrong-length') return { kind: fault.kind, other: fleet.indexOf(fault.other) };
  const size = sizeOf(ship);
  return size ? { kind: 'all-placed', size } : fault;
}

export function takeBack(situation: Arranging, command: CommandOf<'take-back'>): Decision {
  const { ships } = situation.phase.view.own;
  const remove = (ship: Ship | undefined): Decision => {
    const size = ship && sizeOf(ship);
    if (!size) return saying('no-such-ship');
    const rest = ships.filter((other) => other !== ship);
    return arranged(situation, rest, { say: [{ kind: 'ship-removed', size }] });
  };
  const { heard, size } = command;
  if (heard) return withSquare(command, heard, (square) => remove(shipAt(ships, square)));
  return remove(ships.findLast((ship) => size === undefined || ship.length === size));
}

export function placeRest(situation: Arranging): Decision {
  const { ships } = situation.phase.view.own;
  if (ships.length === 0) return arranged(situation, placedFleet(situation.random), saying('rest-placed'));
  const fleet = completed(ships, situation.random);
  return fleet ? arranged(situation, fleet, saying('rest-placed')) : saying('no-room-for-rest');
}

export function shuffle(situation: Arranging): Decision {
  return arranged(situation, placedFleet(situation.random), saying('shuffled'));
}

export function sameFleet(situation: Arranging): Decision {
  const { lastFleet } = situation.games.player;
  return lastFleet ? arranged(situation, lastFleet, saying('same-fleet')) : saying('no-last-fleet');
}

export function clearFleet(situation: Arranging): Decision {
  return arranged(situation, [], saying('how-to-place'));
}

/** Guards a change to a complete fleet. */
export function ifMovable<C>(
  move: (situation: Arranging, command: C) => Decision,
): (situation: Arranging, command: C) => Decision {
  return (situation, command) => {
    if (isOnPaper(situation.phase.table)) return saying('ships-on-paper');
    return mayArrange(situation.phase.table) ? move(situation, command) : saying('too-late-to-arrange');
  };
}

function arranged({ games, phase, now }: Arranging, fleet: Fleet, decision: Decision): Decision {
  return { ...decision, games: withOwnFleet(games, phase.table, fleet, now) };
}
