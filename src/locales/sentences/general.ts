import type { GeneralStatement, HouseholdStatement } from '../../dialog/reply/statement';
import { type Rival, RIVALS, type Tally, totalOf } from '../../game/record';
import { DEFAULT_SETTINGS, type Placement, type Settings, termsOf } from '../../game/settings';
import type { Bare } from '../../hearing/command';
import { type Level, LEVELS } from '../../rules/level';
import { RULE_SETS, type Rules, type RuleSetName, rulesOf } from '../../rules/rule-sets';
import type { Team } from '../../rules/view';
import type { Sentences, Splits } from './parts';

/** What one setting is. */
export type SettingSentence =
  | { readonly kind: 'level-is'; readonly level: Level }
  | { readonly kind: 'placement-is'; readonly placement: Placement }
  | { readonly kind: 'rule-set-is'; readonly ruleSet: RuleSetName }
  | { readonly kind: 'turn-rule-is'; readonly turnRule: Settings['turnRule'] }
  | { readonly kind: 'pace-is'; readonly pace: 'slow' | 'usual' | 'fast' }
  | {
      readonly kind: 'brief-is' | 'sounds-is' | 'spelling-is' | 'tips-is' | 'by-ear-is' | 'guided-is';
      readonly on: boolean;
    };

type Part =
  | Bare<'opener' | 'no-record' | 'naming-rule' | 'half-salvo-rule'>
  | { readonly kind: 'fleet-rule' | 'touching-rule' | 'winning-rule'; readonly rules: Rules }
  | { readonly kind: 'game-started'; readonly ruleSet: RuleSetName; readonly level: Level }
  /** How to begin: what a newcomer needs for a first shot, and otherwise a reminder. */
  | { readonly kind: 'first-steps' | 'usual-steps'; readonly placement: Placement; readonly rules: Rules }
  | { readonly kind: 'record-of'; readonly ruleSet: RuleSetName }
  | ({ readonly kind: 'tally'; readonly rival: Rival } & Tally)
  | ({ readonly kind: 'other-record'; readonly ruleSet: RuleSetName } & Tally)
  | { readonly kind: 'streak-is'; readonly wins: number }
  | { readonly kind: 'best-is'; readonly shots: number; readonly level: Level }
  | { readonly kind: 'promotion'; readonly mastered: Level; readonly isHighest: boolean; readonly among?: RuleSetName };

type Split = 'settings' | 'rules' | 'game-started' | 'record' | 'promotion';
export type GeneralSentence = Sentences<GeneralStatement, Split, Part>;

export function settingSentences(settings: Partial<Settings>): readonly SettingSentence[] {
  const { level, placement, ruleSet, turnRule, brief, sounds, spelling, tips, pace, byEar, guided } = settings;
  // In a list of all the settings, some are left out while they are as usual.
  const tells = (name: keyof Settings): boolean => !level || settings[name] !== DEFAULT_SETTINGS[name];
  const usualPace = DEFAULT_SETTINGS.pace;
  const sentences: readonly (SettingSentence | false | undefined)[] = [
    level && { kind: 'level-is', level },
    placement && { kind: 'placement-is', placement },
    ruleSet && ruleSet !== DEFAULT_SETTINGS.ruleSet && { kind: 'rule-set-is', ruleSet },
    turnRule && {
      kind: 'turn-rule-is',
      turnRule: turnRule === 'usual' && ruleSet ? rulesOf({ ruleSet }).turns : turnRule,
    },
    brief !== undefined && { kind: 'brief-is', on: brief },
    sounds !== undefined && { kind: 'sounds-is', on: sounds },
    spelling !== undefined && { kind: 'spelling-is', on: spelling },
    tips !== undefined && tells('tips') && { kind: 'tips-is', on: tips },
    pace &&
      tells('pace') && { kind: 'pace-is', pace: pace === usualPace ? 'usual' : pace < usualPace ? 'slow' : 'fast' },
    byEar !== undefined && tells('byEar') && { kind: 'by-ear-is', on: byEar },
    guided !== undefined && (guided || !level) && { kind: 'guided-is', on: guided },
  ];
  return sentences.filter((sentence) => !!sentence);
}

export const GENERAL_SPLITS: Splits<GeneralStatement, Split, Part | SettingSentence> = {
  settings: ({ settings }) => settingSentences(settings),
  rules: ({ ruleSet, turnRule }) => {
    const rules = rulesOf({ ruleSet });
    return [
      { kind: 'fleet-rule', rules },
      { kind: 'touching-rule', rules },
      rules.namesHits && { kind: 'naming-rule' },
      { kind: 'turn-rule-is', turnRule },
      turnRule === 'salvo' && { kind: 'half-salvo-rule' },
      { kind: 'winning-rule', rules },
    ];
  },
  'game-started': ({ kind, settings, newcomer }, { brief }) => {
    const { level, placement, ruleSet } = settings;
    const { rules, turnRule } = termsOf(settings);
    if (brief && !(newcomer && placement !== 'automatic')) return [{ kind, ruleSet, level }];
    return [
      { kind, ruleSet, level },
      !newcomer && { kind: 'opener' },
      turnRule !== 'hit-again' && turnRule !== rules.turns && { kind: 'turn-rule-is', turnRule },
      { kind: newcomer ? 'first-steps' : 'usual-steps', placement, rules },
    ];
  },
  /** One rule set in full, and the others by their totals. A player who knows only the classic game hears of no other. */
  record: ({ records, ruleSet: inHand }) => {
    const played = RULE_SETS.flatMap(({ name }) => {
      const record = records[name];
      return record && Object.keys(record.against).length > 0 ? { ruleSet: name, record } : [];
    });
    const main = played.find(({ ruleSet }) => ruleSet === inHand) ?? played[0];
    if (!main) return [{ kind: 'no-record' }];
    const { against, streak, best } = main.record;
    const others = played.filter((one) => one !== main);
    const isPlain = others.length === 0 && main.ruleSet === inHand && inHand === DEFAULT_SETTINGS.ruleSet;
    return [
      !isPlain && { kind: 'record-of', ruleSet: main.ruleSet },
      ...RIVALS.map((rival) => against[rival] && ({ kind: 'tally', rival, ...against[rival] } as const)),
      streak > 1 && { kind: 'streak-is', wins: streak },
      best && { kind: 'best-is', ...best },
      ...others.map(({ ruleSet, record }) => ({ kind: 'other-record', ruleSet, ...totalOf(record) }) as const),
    ];
  },
  promotion: (promotion) => [{ ...promotion, isHighest: promotion.mastered === LEVELS.at(-1) }],
};

type HouseholdPart =
  | Bare<'no-games-won'>
  | { readonly kind: 'together-started' | 'how-to-share'; readonly ruleSet: RuleSetName }
  | { readonly kind: 'teams-level'; readonly games: number }
  | { readonly kind: 'team-leads'; readonly team: Team; readonly ahead: number; readonly behind: number };

type HouseholdSplit = 'together-started' | 'running-score';
export type HouseholdSentence = Sentences<HouseholdStatement, HouseholdSplit, HouseholdPart>;

export const HOUSEHOLD_SPLITS: Splits<HouseholdStatement, HouseholdSplit, HouseholdPart | SettingSentence> = {
  'together-started': ({ kind, newcomers, ruleSet, turnRule }, { brief }) => [
    { kind, ruleSet },
    newcomers && { kind: 'how-to-share', ruleSet },
    (newcomers || (!brief && turnRule !== rulesOf({ ruleSet }).turns)) && { kind: 'turn-rule-is', turnRule },
  ],
  'running-score': ({ wins: [red, blue] }) => {
    if (red === blue) return [red === 0 ? { kind: 'no-games-won' } : { kind: 'teams-level', games: red }];
    return [
      {
        kind: 'team-leads',
        team: red > blue ? 'red' : 'blue',
        ahead: Math.max(red, blue),
        behind: Math.min(red, blue),
      },
    ];
  },
};
