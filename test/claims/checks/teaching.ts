import assert from 'node:assert/strict';
import type { Checks } from '../facts';

export const CHECKS: Checks = {
  'rule-taught'({ rule }, { game: { battle, rules, solo } }) {
    const isInForce = {
      'extra-shot': battle.turnRule === 'hit-again',
      'no-extra-shot': battle.turnRule === 'alternate',
      'ships-apart': !rules.touching,
      'ships-touch': rules.touching,
      'name-the-ship': rules.namesHits && solo?.ownFleet === 'paper',
      'one-breath': solo?.ownFleet === 'paper',
    };
    assert.ok(isInForce[rule]);
  },
};
