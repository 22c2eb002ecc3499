import type { GeneralStatement, Tip } from '../../../dialog/reply/statement';
import type { PhaseKind } from '../../../dialog/state/phase';
import type { Tally } from '../../../game/record';
import type { Placement, Settings } from '../../../game/settings';
import { LEVELS } from '../../../rules/level';
import type { TurnRule } from '../../../rules/rule-sets';
import type { Wordings } from '../../voice';
import { SKILL_NAME } from '../name';
import { capital, howMany, LEVEL, list, number, vary } from './words';

// A phrase in double quotes is something that the player can say. A test checks each against the model.

export const TURN_RULE: Readonly<Record<TurnRule, string>> = {
  'hit-again': 'A hit earns another shot.',
  alternate: 'Turns alternate, hit or miss.',
};

const HELP: Readonly<Record<PhaseKind, string>> = {
  idle: 'Sink my ten ships before I sink yours, by naming squares. Say "start a new game", "play on paper", "play a friend" or "rules".',
  placing:
    'Name the two ends of a ship, like "A1 to A4". Or say "take it back", "place the rest" or "where are my ships".',
  aiming:
    'Name a square to fire at: a letter, A to J, and a number, 1 to 10, like "B4". Or say "status", "last shots", "let me think" or "rules".',
  answering:
    'Find my shot on your paper, and say "miss", "hit" or "sunk". To change an answer, say, for example, "C7 was a hit".',
  inviting:
    'The match starts when someone joins. You can leave and come back, or say "cancel the invitation" or "single player".',
  waiting:
    'Your opponent is to move. You can leave and come back any time, or say "status", "single player" or "resign".',
  finished:
    'That game is over. You can say "where were your ships", "my record", "start a new game" or "play a friend".',
};

const TIPS: Readonly<Record<Tip, string>> = {
  status: 'Tip: say "status" to see both boards in the Alexa app.',
  think: 'Tip: if you need time, say "let me think".',
  undo: 'Tip: if I mishear you, say "undo".',
  hint: 'Tip: if you\'re stuck, say "hint".',
  brief: 'Tip: for a faster game, say "brief replies".',
  place: 'Tip: next game, you can say "I\'ll place my ships".',
  friend: 'Tip: to take on a person, say "play a friend".',
};

const BOARD: Readonly<Record<Placement, string>> = {
  automatic: 'I place your ships.',
  aloud: 'You place your ships aloud.',
  paper: 'You keep your ships on paper.',
};

function settingsText({ level, placement, turnRule, brief, sounds, spelling }: Partial<Settings>): string {
  const onOrOff = (on: boolean): string => (on ? 'on' : 'off');
  return [
    level && `The level is ${LEVEL[level]}.`,
    placement && BOARD[placement],
    turnRule && TURN_RULE[turnRule],
    brief !== undefined && `I give ${brief ? 'brief' : 'full'} replies.`,
    sounds !== undefined && `Sounds are ${onOrOff(sounds)}.`,
    spelling !== undefined && `The spelling alphabet is ${onOrOff(spelling)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const OPENING: Readonly<Record<Placement, { newcomer: string; regular: string }>> = {
  automatic: {
    newcomer:
      'I\'ve placed both fleets, and you fire first. Name a square from A1 to J10, like "B4". To keep your own ships on paper instead, say "play on paper".',
    regular: 'Both fleets are placed, and you fire first.',
  },
  aloud: {
    newcomer: 'Place your ships by naming their ends, like "A1 to A4". They can\'t touch, even at a corner.',
    regular: 'Name the ends of each ship, or say "same as last time".',
  },
  paper: {
    newcomer:
      'Draw your fleet on a ten by ten grid, with columns A to J: one ship of four squares, two of three, three of two and four of one, none touching. For time to draw, say "let me think". You fire first. Answer my shots with "miss", "hit" or "sunk", or answer and fire at once: "miss, B4".',
    regular: 'Your ships are on paper, and you fire first. You can answer and fire at once: "miss, B4".',
  },
};

function tallyText(rival: string, tally: Tally | undefined): readonly string[] {
  return tally
    ? [`Against ${rival}: ${list([howMany(tally.wins, 'win'), howMany(tally.losses, 'loss', 'losses')])}.`]
    : [];
}

export const GENERAL: Wordings<GeneralStatement> = {
  welcome: () => `Welcome to ${SKILL_NAME}! Sink my ten ships before I sink yours.`,
  'welcome-back': () => 'Welcome back.',
  goodbye: (_, manner) => vary(manner, 'Goodbye.', 'Goodbye!', 'Fair winds!', 'Until next time!'),
  'game-kept': (_, manner) =>
    vary(manner, 'Saved. Goodbye.', 'Your game is saved. Fair winds!', 'Your game is saved. Come back any time.'),
  'invitation-kept': () => 'Your invitation stays open. Come back to see if anyone has joined.',
  chat: () => 'Aye aye.',
  sorry: () => 'Sorry. That cost you no shot.',
  'not-understood': () => "Sorry, I didn't get that.",
  help: ({ phase }) => HELP[phase],
  'more-help': () =>
    'If I mishear a letter, use a word for it, like "bravo four". To leave, say "stop": your game is always saved.',
  rules: ({ turnRule }) =>
    'Each side hides ten ships on a grid with columns A to J and rows 1 to 10: a battleship of four squares, two cruisers of three, three destroyers of two and four submarines of one. ' +
    `Ships are straight and never touch, even at a corner. ${TURN_RULE[turnRule]} Sink all ten to win.`,
  tip: ({ tip }) => TIPS[tip],
  'take-your-time': () => "Take your time. When you're ready, say my name, then your move.",
  done: () => "That's done.",
  'carry-on': () => 'All right.',
  'game-changed': () => 'The game has moved on since I asked, so I left it as it is.',
  'new-game': () => 'New game.',
  'game-started': ({ settings: { level, placement, turnRule }, newcomer }, { brief }) => {
    const heading = `New game, at ${LEVEL[level]} level.`;
    if (brief && !(newcomer && placement !== 'automatic')) return heading;
    const opening = OPENING[placement][newcomer ? 'newcomer' : 'regular'];
    return turnRule === 'alternate' ? `${heading} ${TURN_RULE[turnRule]} ${opening}` : `${heading} ${opening}`;
  },
  'no-game': () => "We don't have a game going.",
  'game-over': () => 'That game is over.',
  settings: ({ settings }) => settingsText(settings),
  'which-setting': () =>
    'I didn\'t catch which. You can say "play cadet", "play captain", "play admiral" or "my settings".',
  'from-next-game': () => 'That starts with your next game.',
  record: ({ record: { against, streak, best } }) => {
    const tallies = [
      ...LEVELS.flatMap((level) => tallyText(LEVEL[level], against[level])),
      ...tallyText('people', against.people),
    ];
    if (tallies.length === 0) return "You haven't finished a game yet.";
    if (streak > 1) tallies.push(`Your streak is ${howMany(streak, 'win')}.`);
    if (best) tallies.push(`Your best game took ${best.shots} shots, against ${LEVEL[best.level]}.`);
    return tallies.join(' ');
  },
  'new-best': () => "That's your best game yet.",
  streak: ({ wins }) => `${capital(number(wins))} wins in a row!`,
  promotion: ({ level }) => `You've earned a promotion! For a harder game, say "play ${level}".`,
  erased: () => 'Your games, settings and record are erased. Goodbye.',
  'not-saved': () => 'Sorry, that move was not saved, so your game is as it was.',
  unconfirmed: () => "Sorry, I couldn't confirm that was saved.",
  unreachable: () => "Sorry, I couldn't reach your saved game, so nothing has changed.",
  'newer-format': () =>
    "Your game was saved by a newer version of this skill, so I've left it untouched. Please try again later.",
  'about-last-game': () => 'About your last game.',
  'solo-damaged': () =>
    "Sorry, your game against me was damaged, so I've set it aside. Your record and settings are safe.",
  'player-damaged': () =>
    "Sorry, your saved game was damaged and I couldn't open it. I've set it aside, so you can start afresh.",
  fault: () => 'Sorry, something went wrong on my side.',
};
