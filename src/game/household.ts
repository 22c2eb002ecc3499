import { noticeForRematch } from './matchmaking/notice';
import type { News } from './news';
import { asPlayer, type Focus, householdOf, type Player, type PlayerColour, type Pointer, withNews } from './player';

// What the players of one account have to do with each other, and with its devices.

const MOST_DEVICES = 12;

/** Notes that this player is using a device. The device that has gone unused longest makes room. */
export function withDevice(player: Player, key: string): Player {
  const others = player.devices?.filter((device) => device.key !== key) ?? [];
  const players = [...playersOfDevice(player, key).filter((colour) => colour !== player.colour), player.colour];
  return { ...player, devices: [...others, { key, players }].slice(-MOST_DEVICES) };
}

/** Everyone who has used a device, the latest last. */
export function playersOfDevice({ devices }: Player, key: string | undefined): readonly PlayerColour[] {
  return devices?.find((device) => device.key === key)?.players ?? [];
}

/** Two of these players are in a match with each other, or one has offered the other a rematch. */
export function hasOpponentsAmong(account: Player, colours: readonly PlayerColour[]): boolean {
  const pointers = colours.flatMap((colour) => asPlayer(account, colour).match ?? []);
  const faces = (one: Pointer, other: Pointer): boolean =>
    one.notice === noticeForRematch(other.id) || (one.id === other.id && !other.counted);
  return pointers.some((one) => !one.counted && pointers.some((other) => other !== one && faces(one, other)));
}

/** The other seat of this player's match belongs to the household or, while it is open, may come to. */
export function mayFaceHousemate({ match, others }: Player, isOpen: boolean): boolean {
  return Object.values(others).some(
    (other) => isOpen || (match && [other.match?.id, other.match?.previous?.id].includes(match.id)),
  );
}

/** For a game that the household shares: whoever else last played it has to hear how it ended. */
export function withNewsForOthersAt(focus: Focus, player: Player, news: News): Player {
  const waiting = householdOf(player).filter((colour) => player.others[colour]?.focus === focus);
  const told = waiting.reduce((account, colour) => withNews(asPlayer(account, colour), news), player);
  return asPlayer(told, player.colour);
}
