import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where games are kept unless `--data` says otherwise. */
export function defaultDataFolder(): string {
  const chosen = process.env.XDG_DATA_HOME ?? '';
  return join(isAbsolute(chosen) ? chosen : join(homedir(), '.local', 'share'), 'battleship-classic');
}
