// A starter bot. Try it:  battleship duel starter.ts random
import { rulesOf, type Shooter, type Shot } from 'battleship-classic';

let rules = rulesOf('classic');
let shots: Shot[] = [];

const starter: Shooter = {
  captainName: 'TypeScript starter',

  // Called only when the rules are not classic.
  learnRules(name) {
    rules = rulesOf(name);
  },

  prepareShipsForNewBattle() {
    shots = [];
    return rules.randomFleet();
  },

  // Finishes a damaged ship if there is one, and otherwise fires anywhere that could hold a ship.
  shoot() {
    const { unknown, hits } = rules.chartOf(shots);
    const leads = hits.flatMap(rules.neighboursOf).filter((square) => unknown.includes(square));
    const choices = leads.length > 0 ? leads : unknown;
    return choices[Math.floor(Math.random() * choices.length)];
  },

  reportLastShotResult(square, result, ship) {
    shots.push({ square, result, ship });
  },

  reportOpponentsLastShotResult() {
    // Where a rival likes to fire is a good place not to put your next fleet.
  },
};

export default starter;
