import * as v from 'valibot';
import type { Documents, Kind } from '../game/errand';
import { CALL_OFFS, type Match } from '../game/match';
import { FOCUSES, type Player } from '../game/player';
import { RIVALS } from '../game/record';
import { BOARD_MODES } from '../game/settings';
import { ALEXA, isAlexasTurn, PLAYER, type Solo } from '../game/solo';
import { type Battle, type Seat, SEATS, type Shot, shotsBy, TURN_RULES } from '../rules/battle';
import { type Fleet, isComplete, isLegal, resultOf, RESULTS } from '../rules/fleet';
import { LEVELS } from '../rules/level';
import { formatFleet, formatSquare, parseShips, parseSquare } from '../rules/notation';
import type { Square } from '../rules/square';

// The stored shape of each document. docs/storage.md describes it and says how to change it.

/** A string that `parse` turns into a value. */
function notation<T>(parse: (text: string) => T | undefined): v.GenericSchema<string, T> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = parse(dataset.value);
      if (value === undefined) addIssue();
      return value ?? NEVER;
    }),
  );
}

/** A shot is its seat, its square and its result's first letter: `0B4m`. */
function formatShots(shots: readonly Shot[]): string {
  return shots.map(({ by, square, result }) => `${by}${formatSquare(square)}${result.charAt(0)}`).join(' ');
}

function parseShots(text: string): readonly Shot[] | undefined {
  const shots = (text.match(/\S+/g) ?? []).map((word) => {
    const by = SEATS.find((seat) => word.startsWith(String(seat)));
    const square = parseSquare(word.slice(1, -1));
    const result = RESULTS.find((one) => word.endsWith(one.charAt(0)));
    return by === undefined || square === undefined || result === undefined ? undefined : { by, square, result };
  });
  return shots.every((shot) => shot !== undefined) ? shots : undefined;
}

function parseFleet(text: string): Fleet | undefined {
  const ships = parseShips(text);
  return ships && isLegal(ships) ? ships : undefined;
}

/** Whether `target` would have given every answer that the shooter got. */
function agrees(battle: Battle, shooter: Seat, target: Fleet): boolean {
  return shotsBy(battle, shooter).every(
    ({ square, result }, index, shots) =>
      isComplete(target) && resultOf(target, shots.slice(0, index), square) === result,
  );
}

function isSoundSolo({ battle, alexaFleet, ownFleet, awaiting }: Solo): boolean {
  return (
    isComplete(alexaFleet) &&
    agrees(battle, PLAYER, alexaFleet) &&
    isAlexasTurn(battle) === (awaiting !== undefined) &&
    (ownFleet === 'paper' || (awaiting === undefined && agrees(battle, ALEXA, ownFleet)))
  );
}

function isSoundMatch({ battle, fleets }: Match): boolean {
  return agrees(battle, 0, fleets[1]) && agrees(battle, 1, fleets[0]);
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));
const level = v.picklist(LEVELS);
const turnRule = v.picklist(TURN_RULES);
const seat = v.picklist(SEATS);
const fleet = notation(parseFleet);
const shots = notation(parseShots);
const awaiting = v.optional(notation(parseSquare));
const battle = v.object({ turnRule, opener: seat, shots, concededBy: v.optional(seat) });

const solo = v.object({
  id: name,
  level,
  aimSeed: name,
  battle,
  alexaFleet: fleet,
  ownFleet: v.union([v.literal('paper'), fleet]),
  awaiting,
  rewind: v.optional(v.object({ shots, awaiting })),
  tookBack: v.boolean(),
});

const player = v.object({
  settings: v.object({
    level,
    board: v.picklist(BOARD_MODES),
    turnRule,
    brief: v.boolean(),
    sounds: v.boolean(),
    spelling: v.boolean(),
  }),
  record: v.object({
    against: v.record(v.picklist(RIVALS), v.object({ wins: count, losses: count })),
    streak: count,
    best: v.optional(v.object({ shots: count, level })),
    run: v.optional(v.object({ wins: count, level })),
  }),
  focus: v.picklist(FOCUSES),
  solo: v.optional(
    v.pipe(
      solo,
      v.check((game) => isSoundSolo(game)),
    ),
  ),
  match: v.optional(v.object({ id: name, ticket: name, notice: name, counted: v.boolean() })),
  lastFleet: v.optional(v.pipe(fleet, v.check(isComplete))),
});

const match = v.object({
  tickets: v.pipe(v.array(name), v.minLength(1), v.maxLength(2)),
  fleets: v.tuple([fleet, fleet]),
  battle,
  since: count,
  calledOff: v.optional(v.picklist(CALL_OFFS)),
  forfeited: v.optional(v.boolean()),
});

function storedBattle(value: Battle): object {
  return { ...value, shots: formatShots(value.shots) };
}

function storedSquare(square: Square | undefined): string | undefined {
  return square === undefined ? undefined : formatSquare(square);
}

function storedSolo(game: Solo): object {
  const { rewind, ownFleet } = game;
  return {
    ...game,
    battle: storedBattle(game.battle),
    alexaFleet: formatFleet(game.alexaFleet),
    ownFleet: ownFleet === 'paper' ? ownFleet : formatFleet(ownFleet),
    awaiting: storedSquare(game.awaiting),
    rewind: rewind && { shots: formatShots(rewind.shots), awaiting: storedSquare(rewind.awaiting) },
  };
}

function storedPlayer(value: Player): object {
  return {
    ...value,
    solo: value.solo && storedSolo(value.solo),
    lastFleet: value.lastFleet && formatFleet(value.lastFleet),
  };
}

interface Format<Document> {
  readonly schema: v.GenericSchema<unknown, Document>;
  readonly toStored: (document: Document) => object;
}

export const FORMATS: { readonly [K in Kind]: Format<Documents[K]> } = {
  player: { schema: player, toStored: storedPlayer },
  match: {
    schema: v.pipe(
      match,
      v.check((value) => isSoundMatch(value)),
    ),
    toStored: (value) => ({ ...value, fleets: value.fleets.map(formatFleet), battle: storedBattle(value.battle) }),
  },
  notice: { schema: v.object({ match: name, postedAt: count }), toStored: (value) => value },
  guesses: { schema: v.object({ times: v.array(count) }), toStored: (value) => value },
};
