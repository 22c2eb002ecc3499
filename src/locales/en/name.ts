/** The one place that names the skill. After a change, run `npm run generate`. */
export const SKILL_NAME = 'Battleship Classic';
export const INVOCATION_NAME = SKILL_NAME.toLowerCase();
