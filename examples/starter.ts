// A starter bot. Try it:  battleship duel starter.ts random
import { chartOf, neighboursOf, randomFleet, type Shooter, type Shot } from 'battleship-classic';

let shots: Shot[] = [];

const starter: Shooter = {
  captainName: 'TypeScript starter',

  prepareShipsForNewBattle() {
    shots = [];
    return randomFleet();
  },

  // Finishes a damaged ship if there is one, and otherwise fires anywhere that could hold a ship.
  shoot() {
    const { unknown, hits } = chartOf(shots);
    const leads = hits.flatMap(neighboursOf).filter((square) => unknown.includes(square));
    const choices = leads.length > 0 ? leads : unknown;
    return choices[Math.floor(Math.random() * choices.length)];
  },

  reportLastShotResult(square, result) {
    shots.push({ square, result });
  },

  reportOpponentsLastShotResult() {
    // Where a rival likes to fire is a good place not to put your next fleet.
  },
};

export default starter;
