import type { MissionId } from '../../../game/voyage/progress';
import type { MissionWords } from '../../sentences/voyage';

export const ENGLISH_MISSIONS: Readonly<Record<MissionId, MissionWords>> = {
  finish: {
    title: 'Finish her off',
    idea: 'To earn the medal, keep firing right beside a hit until that ship sinks.',
    slip: 'strayed from the wounded ship',
  },
  wreck: {
    title: 'Round the wreck',
    idea: 'Here ships never touch. So never fire next to a wreck, even at its corners.',
    slip: 'was next to a wreck, where no ship can be',
  },
  line: {
    title: 'Hold the line',
    idea: 'After two hits on a ship, stay on their line.',
    slip: 'left the line of your hits',
  },
  gaps: {
    title: 'Too tight',
    idea: 'Never fire into a gap too small for any ship afloat.',
    slip: 'was in a gap too small for any ship afloat',
  },
  spread: {
    title: 'Spread your shots',
    idea: 'Ships are less likely beside a miss. While you search, never fire right beside one of your misses.',
    slip: 'was right beside one of your misses',
  },
  'which-way': {
    title: 'Across or down',
    idea: 'Only fire where a wounded ship fits.',
    slip: 'was where no wounded ship could fit',
  },
  chequer: {
    title: 'The chessboard',
    idea: 'Every ship covers both colours, so search just one: between misses, move diagonally, or two squares along.',
    slip: 'changed colour in the middle of a search',
  },
  longest: {
    title: 'Big game',
    idea: 'Search only where the longest ship afloat still fits.',
    slip: 'was where the longest ship afloat could not fit',
  },
  hide: {
    title: 'Keep your distance',
    idea: 'Shots at one ship stumble on its neighbours. Place five ships, from A1 to J10, so that none touch, even at a corner.',
    slip: 'touched another ship, so finding one could give away both',
  },
  stride: {
    title: 'Every third square',
    idea: "While you hunt, fire at every third square, counting from a gap's end.",
    slip: 'fell out of step, and left as many shots to make as before',
  },
  coast: {
    title: 'Hug the coast',
    idea: 'A wreck on the edge gives less water away. Place ten ships, from A1 to J10, and lay all but the submarines along an edge.',
    slip: 'did not lie along an edge',
  },
  count: {
    title: 'Count the ways',
    idea: 'Search where a ship fits the most ways, across plus down.',
    slip: 'had too few ways for a ship to lie across it',
  },
};
