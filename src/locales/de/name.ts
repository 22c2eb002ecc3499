/** The pencil-and-paper game's everyday name, which is nobody's mark. After a change, run `npm run generate`. */
export const SKILL_NAME = 'Schiffe Versenken Klassik';
export const INVOCATION_NAME = SKILL_NAME.toLowerCase();
