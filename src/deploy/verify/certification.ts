import { type CheckContext, type CheckResult, poll, STAGE } from './check';

export const CERTIFICATION_WAIT_MINUTES = 10;

/** Runs Amazon's automated checks for the store. A failed check that is only recommended is listed, and passes. */
export async function checkCertification(context: CheckContext, locales: readonly string[]): Promise<CheckResult> {
  const { api, skillId, report } = context;
  const { id = '' } = await api.submitSkillValidationV1({ locales: [...locales] }, skillId, STAGE);
  const run = await poll(context, CERTIFICATION_WAIT_MINUTES, () => api.getSkillValidationsV1(skillId, id, STAGE));
  if (run.status === 'IN_PROGRESS') {
    throw new Error(
      `Amazon had not finished after ${CERTIFICATION_WAIT_MINUTES} minutes. Validate in the developer console.`,
    );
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
  for (const [fault, tags] of localesByFault) report(`${fault} (${tags.join(', ')})`);
  if (error) report(`Amazon also reported: ${error}`);
  return {
    passed: required.length === 0 && !error,
    summary: `${failed.length} of ${validations.length} checks failed, ${required.length} of them required`,
  };
}
