import { type CheckContext, type CheckResult, STAGE } from './check';

const POLL_MS = 10_000;
const PATIENCE_MINUTES = 10;

/** Runs Amazon's automated checks for the store. A failed check that is only recommended is listed, and passes. */
export async function checkCertification(context: CheckContext, locales: readonly string[]): Promise<CheckResult> {
  const { api, skillId, clock, progress } = context;
  const started = clock.now();
  let run = await api.submitSkillValidationV1({ locales: [...locales] }, skillId, STAGE);
  const { id = '' } = run;
  while (run.status === 'IN_PROGRESS') {
    const seconds = Math.round((clock.now() - started) / 1000);
    if (seconds >= PATIENCE_MINUTES * 60) {
      throw new Error(`Amazon had not finished after ${PATIENCE_MINUTES} minutes. Validate in the developer console.`);
    }
    progress(`Waiting for Amazon, ${seconds} s so far`);
    await clock.sleep(POLL_MS);
    run = await api.getSkillValidationsV1(skillId, id, STAGE);
  }

  const validations = run.result?.validations ?? [];
  const error = run.result?.error?.message;
  if (validations.length === 0) {
    throw new Error(`Amazon could not run its checks: "${error ?? 'no result'}". Verify again later.`);
  }
  const failed = validations.filter(({ status }) => status !== 'SUCCESSFUL');
  const required = failed.filter(({ importance }) => importance !== 'RECOMMENDED');

  // One fault in the manifest fails the same check in every locale.
  const localesByFault = new Map<string, readonly string[]>();
  for (const { importance = 'REQUIRED', title = '', description = '', locale } of failed) {
    const fault = `${importance}, "${title}": ${description}`;
    localesByFault.set(fault, [...(localesByFault.get(fault) ?? []), locale ?? 'all locales']);
  }
  const faults = Array.from(localesByFault, ([fault, tags]) => `${fault} (${tags.join(', ')})`);
  return {
    passed: required.length === 0 && !error,
    summary: `${failed.length} of ${validations.length} checks failed, ${required.length} of them required`,
    findings: error ? [...faults, `Amazon also reported: ${error}`] : faults,
  };
}
