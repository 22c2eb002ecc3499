// Amazon's Utterance Conflict Detection API lists the sentences that more than one intent of a built model accepts.
// ask-smapi-model 1.24 has neither its calls nor its types.
import * as v from 'valibot';
import { TAGS } from '../../locales/languages';
import { statusOf } from './api';
import { type CheckContext, type CheckResult, poll, STAGE } from './check';
import type { Models } from './models';
import { describeIntent, isSameCommand, decoded } from './verdict';

export const CONFLICTS_WAIT_MINUTES = 3;
const NOT_FOUND = 404;

const Job = v.object({ status: v.string(), totalConflicts: v.nullish(v.number(), 0) });

const Intent = v.object({
  name: v.string(),
  slots: v.nullish(v.record(v.string(), v.object({ value: v.nullish(v.string(), '') })), {}),
});

const Conflict = v.object({ conflictingUtterance: v.string(), conflicts: v.array(v.object({ intent: Intent })) });
type Conflict = v.InferOutput<typeof Conflict>;

const Page = v.object({
  results: v.nullish(v.array(Conflict), []),
  paginationContext: v.nullish(v.object({ nextToken: v.nullish(v.string()) })),
});

/** Amazon gave no list for one model. The others are still worth asking about. */
class NoReport extends Error {}

/** Lists every model's conflicts, and fails on one where Alexa's choice of intent would change the command. */
export async function checkConflicts(context: CheckContext, models: Models): Promise<CheckResult> {
  const { cache, clock, progress, report } = context;
  // The models are built together, so they share one wait.
  const deadline = clock.now() + CONFLICTS_WAIT_MINUTES * 60_000;
  const seen = new Set<string>();
  const counts = { harmful: 0, harmless: 0, unchecked: 0 };
  for (const locale of TAGS) {
    progress(locale);
    try {
      const conflicts = await cache.getOrAsk(locale, 'conflicts', () =>
        conflictsOf(context, locale, models[locale]?.version ?? '~current', (deadline - clock.now()) / 60_000),
      );
      for (const conflict of conflicts) {
        const intents = conflict.conflicts.map(({ intent }) => describeIntent(intent)).sort();
        const text = `"${conflict.conflictingUtterance}" fits ${intents.join(' and ')}`;
        // The locales of a language have the same model, and so mostly the same conflicts.
        const key = `${new Intl.Locale(locale).language} ${text}`;
        if (seen.has(key)) continue;
        seen.add(key);
        const isHarmful = changesCommand(conflict, locale);
        counts[isHarmful ? 'harmful' : 'harmless']++;
        report(`${isHarmful ? 'FAILED' : 'note'}: in ${locale}, ${text}`);
      }
    } catch (error) {
      if (!(error instanceof NoReport)) throw error;
      counts.unchecked++;
      report(`FAILED: in ${locale}, ${error.message}`);
    }
  }
  const { harmful, harmless, unchecked } = counts;
  return {
    passed: harmful + unchecked === 0,
    summary: `${TAGS.length - unchecked} of ${TAGS.length} models checked: ${harmful + harmless} conflicts, ${harmful} of them between different commands`,
  };
}

async function conflictsOf(
  context: CheckContext,
  locale: string,
  version: string,
  minutesToWait: number,
): Promise<readonly Conflict[]> {
  const { api, skillId } = context;
  const model = `/v1/skills/${skillId}/stages/${STAGE}/interactionModel/locales/${locale}/versions/${version}`;
  const rebuild = 'Build the model again with `npm run deploy -- --ignore-hash`.';
  const useConsole = 'Read them in the developer console.';

  async function get<Output>(path: string, schema: v.GenericSchema<unknown, Output>): Promise<Output> {
    const body = await api.getJson(`${model}/${path}`).catch((error: unknown) => {
      throw statusOf(error) === NOT_FOUND ? new NoReport(`Amazon has no list of conflicts. ${rebuild}`) : error;
    });
    const { success, output } = v.safeParse(schema, body);
    if (!success) throw new NoReport(`Amazon sent its conflicts in an unknown format. ${useConsole}`);
    return output;
  }

  const { status, totalConflicts } = await poll(context, minutesToWait, () => get('conflictDetectionJobStatus', Job));
  if (status === 'IN_PROGRESS') throw new NoReport('Amazon is still looking for conflicts. Verify again later.');
  if (status !== 'COMPLETED') throw new NoReport(`Amazon's search for conflicts ended as ${status}. ${rebuild}`);

  const conflicts: Conflict[] = [];
  let query: string | undefined = '';
  while (query !== undefined) {
    const page: v.InferOutput<typeof Page> = await get(`conflicts${query}`, Page);
    conflicts.push(...page.results);
    const nextToken = page.paginationContext?.nextToken;
    query = nextToken ? `?nextToken=${encodeURIComponent(nextToken)}` : undefined;
  }
  if (conflicts.length === 0 && totalConflicts > 0)
    throw new NoReport(`Amazon counted ${totalConflicts} conflicts, but listed none. ${useConsole}`);
  return conflicts;
}

/** Alexa always prefers a custom intent to a built-in one. */
function changesCommand({ conflicts }: Conflict, locale: string): boolean {
  const intents = conflicts.map(({ intent }) => intent);
  const custom = intents.filter(({ name }) => !name.startsWith('AMAZON.'));
  const commands = (custom.length > 0 ? custom : intents).map((intent) => decoded(intent, locale).command);
  return commands.some((one) => commands.some((other) => !isSameCommand(one, other)));
}
