import type { Api, Clock } from './api';

/** `npm run deploy` changes this stage of a skill, and never the one in the store. */
export const STAGE = 'development';

/** What every check works with. */
export interface CheckContext {
  readonly api: Api;
  readonly skillId: string;
  readonly clock: Clock;
  readonly timeoutMs: number;
  readonly progress: (line: string) => void;
}

export interface CheckResult {
  readonly passed: boolean;
  /** Its cell in the closing table. */
  readonly summary: string;
  /** Listed above the table, one a line. */
  readonly findings: readonly string[];
}
