import * as v from 'valibot';
import { masteredAfter, type PlayerRecord, type Tally } from '../game/record';
import { DEFAULT_SETTINGS } from '../game/settings';
import type { Kind } from '../game/store-task';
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

export const FROM_FORMAT_1: Readonly<Record<Kind, (raw: RawDocument) => RawDocument>> = {
  player: playerFrom1,
  match: (match) => ({ ...classic(match), arrangements: [0, 0] }),
  daily: (daily) => daily,
  notice: (notice) => notice,
  guesses: (guesses) => guesses,
};
