import { RULE_SETS } from '../../src/rules/rule-sets';

/** Adds a rule set to the game until the calling file's tests end. Files share their modules. */
export function addRuleSet(rules) {
  RULE_SETS.push(rules);
  afterAll(() => RULE_SETS.pop());
}
