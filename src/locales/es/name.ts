/** The one place that names the skill in Spanish. After a change, run `npm run generate`. */
export const SKILL_NAME = 'Duelo Naval';
export const INVOCATION_NAME = SKILL_NAME.toLowerCase();
