import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { Option } from 'commander';
import { notBlank } from './options';

/** The terminal and the browser share this user and the default folder, so a game begun in one goes on in the other. */
export const DEFAULT_USER = 'player';

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder that keeps the games').argParser(notBlank).default(defaultDataFolder());
}

function defaultDataFolder(): string {
  const chosen = process.env.XDG_DATA_HOME ?? '';
  return join(isAbsolute(chosen) ? chosen : join(homedir(), '.local', 'share'), 'battleship-classic');
}
