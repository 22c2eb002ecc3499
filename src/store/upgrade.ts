import * as v from 'valibot';
import { HOUR_MS } from '../game/calendar';
import { OVERTIME_MS } from '../game/challenge';
import { DAY_MS } from '../game/match';
import { type ChallengeRecord, masteredAfter, type PlayerRecord, type Tally, withChallenge } from '../game/record';
import { DEFAULT_SETTINGS } from '../game/settings';
import type { Kind } from '../game/store-task';
import { QUICK } from '../rules/rule-sets';
import { LOG, PACKED_LOG, TALLY } from './shorthand';

/** A document's JSON, not yet checked. An upgrade passes on what it does not expect, for the check to refuse. */
export type RawDocument = Readonly<Record<string, unknown>>;

/** Changes one member, if it is an object. */
function within(raw: RawDocument, key: string, change: (member: RawDocument) => RawDocument): RawDocument {
  const member = raw[key];
  return typeof member === 'object' && member !== null ? { ...raw, [key]: change(member as RawDocument) } : raw;
}

function packed(holder: RawDocument): RawDocument {
  const log = v.safeParse(LOG.schema, holder.shots);
  return { ...holder, shots: log.success ? PACKED_LOG.write(log.output) : undefined };
}

function classic(game: RawDocument): RawDocument {
  return within(game, 'battle', (battle) => ({ ...packed(battle), rules: 'classic' }));
}

/** The revision starts from the count of shots, which stood in for it, so a screen that is already drawn stays fresh. */
function soloFrom1(solo: RawDocument): RawDocument {
  const log: unknown = Reflect.get(Object(solo.battle), 'shots');
  return { ...within(classic(solo), 'rewind', packed), revision: String(log).match(/\S+/g)?.length ?? 0 };
}

/** `hit-again` was the default, and so no sign of a choice that should hold under other rules. */
function settingsFrom1({ board, turnRule, ...rest }: RawDocument): RawDocument {
  return { ...DEFAULT_SETTINGS, ...rest, placement: board, turnRule: turnRule === 'hit-again' ? 'usual' : turnRule };
}

function talliesFrom1(against: RawDocument): RawDocument {
  return Object.fromEntries(
    Object.entries(against).map(([rival, tally]) => [rival, TALLY.write(Object(tally) as Tally)]),
  );
}

function playerFrom1({ record, lastFleet, ...rest }: RawDocument): RawDocument {
  return {
    ...within(within(rest, 'settings', settingsFrom1), 'solo', soloFrom1),
    id: 'format-1',
    mastered: masteredAfter(Object(record) as PlayerRecord, undefined),
    colour: 'red',
    others: {},
    records: within({ classic: record }, 'classic', (classic) => within(classic, 'against', talliesFrom1)),
    lastFleets: lastFleet === undefined ? {} : { classic: lastFleet },
    news: [],
  };
}

/** Format 2 did not say when an attempt was played. It lapses when its day is over in every country, at 09:00 UTC. */
function challengeFrom2(challenge: RawDocument): RawDocument {
  return { playedAt: (Number(challenge.day) + 1) * DAY_MS + 9 * HOUR_MS - OVERTIME_MS, ...challenge };
}

/** Format 1 forgot a finished match on offering its rematch. The offer's notice names it, but the ticket is lost. */
function pointerFrom2(pointer: RawDocument): RawDocument {
  const [, id] = /^rematch-(.+)/.exec(String(pointer.notice)) ?? [];
  const previous = { id, ticket: 'unknown', notice: 'unknown', counted: true };
  return id === undefined || pointer.counted ? pointer : { previous, ...pointer };
}

/** All that format 2 shows of a player's challenges is the latest, and the run of days before it. */
function challengeRecordFrom2(challenge: unknown): ChallengeRecord | undefined {
  const battle = v.object({ shots: PACKED_LOG.schema, concededBy: v.optional(v.number()) });
  const latest = v.safeParse(v.object({ battle, daysBefore: v.number() }), challenge);
  if (!latest.success) return undefined;
  const { shots, concededBy } = latest.output.battle;
  const won = shots.filter(({ result }) => result === 'sunk').length === QUICK.fleet.length;
  const earlier = { finished: latest.output.daysBefore, givenUp: 0, isPartial: true };
  return won || concededBy !== undefined ? withChallenge(earlier, { won, shots: shots.length }) : earlier;
}

function profileFrom2(profile: RawDocument): RawDocument {
  return {
    ...within(within(profile, 'challenge', challengeFrom2), 'match', pointerFrom2),
    challengeRecord: challengeRecordFrom2(profile.challenge),
  };
}

function playerFrom2(player: RawDocument): RawDocument {
  return within(profileFrom2(player), 'others', (others) =>
    Object.keys(others).reduce((changed, colour) => within(changed, colour, profileFrom2), others),
  );
}

/** From each format to the next, starting with format 1. A kind that is left out did not change. */
const UPGRADES: readonly Readonly<Partial<Record<Kind, (raw: RawDocument) => RawDocument>>>[] = [
  { player: playerFrom1, match: (match) => ({ ...classic(match), arrangements: [0, 0] }) },
  { player: playerFrom2 },
];

/** The format that this release writes. An older release leaves a document with a higher number alone. */
export const FORMAT = UPGRADES.length + 1;

export function upgraded(kind: Kind, raw: RawDocument, format: number): RawDocument {
  return UPGRADES.slice(format - 1).reduce((document, upgrade) => upgrade[kind]?.(document) ?? document, raw);
}
