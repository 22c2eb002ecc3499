import type { MissingFeature, Topic } from '../../../hearing/command';
import { lastLetter } from '../../phrases';
import type { SpeechContext } from '../../wording';
import { shipTypes, TURN_RULE } from './rules';
import { number } from './words';

export const TOPICS: Readonly<Record<Topic, (context: SpeechContext) => string>> = {
  axes: ({ rules: { size } }) =>
    `Letters run across the top, A to ${lastLetter(size)}, and numbers down the side, 1 to ${size}. If your board has them the other way round, it plays just the same.`,
  size: ({ rules: { size } }) =>
    `The board is ${number(size)} by ${number(size)}, from A1 to ${lastLetter(size)}${size}.`,
  fleet: ({ rules }) => `Each side has ${shipTypes(rules)}.`,
  touching: ({ rules }) =>
    `Ships lie across or down, and ${rules.touching ? 'may touch' : 'never touch, even at a corner'}.`,
  results: () =>
    'A shot that finds water is a miss, and one that finds a ship is a hit. A ship is sunk when all its squares are hit.',
  difference: () =>
    '"Classic" has ten ships, "big fleet" ten longer ones, and a "quick game" three ships. "Five ships" is the board game, with one shot a turn.',
  turns: ({ shown, rules }) =>
    `${TURN_RULE[shown?.turnRule ?? rules.turns]} That goes for both sides. To change it, say "take turns", "a hit shoots again" or "play salvo".`,
  cheating: () =>
    'I never look at your ships. I aim only by my own hits and misses, and my ships stay where I hid them. As Admiral, I also remember the shots of our finished games.',
  modes: () =>
    'There are four games: "classic", "five ships", "big fleet" and "quick game". You can also try "the voyage", the "daily challenge", "play salvo", "play on paper", have "two players" here, or "play a friend".',
  levels: () =>
    'Cadet is easy, Captain is a fair fight, and Admiral is hard and learns your habits. Say, for example, "play cadet".',
  paper: () =>
    'You draw your own fleet, and answer each of my shots with "miss", "hit" or "sunk". To begin, say "play on paper".',
  'ruled-out': ({ rules }) =>
    rules.touching
      ? 'In this game ships may touch, so any untried square may hold one.'
      : 'Ships never touch, even at a corner, so the squares around a sunk ship must be empty.',
};

/** A plain no, and the nearest thing that there is. */
export const MISSING: Readonly<Record<MissingFeature, string>> = {
  radar: 'There\'s no radar or sonar, but against me you can ask for a "hint".',
  weapons: 'There are no special weapons. For several shots a turn, say "play salvo".',
  'custom-rules':
    'You can\'t make up a board or a fleet, but you can choose "classic", "five ships", "big fleet" or "quick game".',
  skipping: 'You can\'t skip a turn. If you need time, say "let me think".',
  redo: "There's no redo, but you can name the same square again.",
  names: 'I don\'t keep names, but each player can have a colour: say "I\'m Blue".',
  'removing-players': 'I can\'t remove just one player. To erase everyone\'s games and records, say "delete my data".',
  messages: 'You can\'t send messages to another player. For their latest move, say "check".',
  leaderboard: 'There\'s no leaderboard, but the daily challenge has a standing: ask "how did everyone else do".',
  music: 'There\'s no music and no other voice. You can say "sounds off", "sounds on" or "speak slower".',
  'other-games': 'Battleship is the only game here. For a change, try "quick game" or "play salvo".',
  timer: 'There\'s no clock on a shot. For a shorter battle, say "quick game".',
};
