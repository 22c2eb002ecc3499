import type { Kind } from '../game/store-task';

/** A document's JSON, not yet checked. An upgrade passes on what it does not expect, for the check to refuse. */
export type RawDocument = Readonly<Record<string, unknown>>;

/** Changes one member, if it is an object. */
function within(raw: RawDocument, key: string, change: (member: RawDocument) => RawDocument): RawDocument {
  const member = raw[key];
  return typeof member === 'object' && member !== null ? { ...raw, [key]: change(member as RawDocument) } : raw;
}

function classic(game: RawDocument): RawDocument {
  return within(game, 'battle', (battle) => ({ ...battle, rules: 'classic' }));
}

export const FROM_FORMAT_1: Readonly<Record<Kind, (raw: RawDocument) => RawDocument>> = {
  player: (player) =>
    within(within(player, 'solo', classic), 'settings', ({ board, ...rest }) => ({ ...rest, placement: board })),
  match: classic,
  notice: (notice) => notice,
  guesses: (guesses) => guesses,
};
