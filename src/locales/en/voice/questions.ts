import type { Heard } from '../../../dialog/input/heard';
import type { Question } from '../../../dialog/reply/question';
import type { Salvo } from '../../../rules/battle';
import { countOf } from '../../../rules/ship';
import { columnOf, rowOf, type Square } from '../../../rules/square';
import type { Asking, Manner, Wordings } from '../../voice';
import { RESULT, takenBack } from './battle';
import { settingsText } from './general';
import { MERIT } from './review';
import { capital, letter, LEVEL, list, number, ordinal, shipLength, spoken, squareList, vary } from './words';

function asking(prompt: string, reprompt: string = prompt): Asking {
  return { prompt, reprompt };
}

function yesOrNo(prompt: string): Asking {
  return { prompt, reprompt: `${prompt} Yes or no?` };
}

const MOST_CHOICES_NAMED = 4;

/** Where only the letter is in doubt, saying it again would not help, so the question offers words for it. */
function choiceOf(squares: readonly Square[], manner: Manner): string {
  if (squares.length > MOST_CHOICES_NAMED) return 'One square at a time. Which one?';
  const readings = squareList(squares, manner, 'or');
  if (manner.spelling || new Set(squares.map(rowOf)).size > 1) return `Which one: ${readings}?`;
  return `I heard ${readings}. ${capital(spelledLetters(squares.map(columnOf), manner))}?`;
}

function spelledLetters(columns: readonly number[], manner: Manner): string {
  return list(
    columns.map((column) => letter(column, { ...manner, spelling: true })),
    'or',
  );
}

function missingPart(heard: Heard, manner: Manner): string {
  switch (heard.kind) {
    case 'choice':
      return choiceOf(heard.squares, manner);
    case 'column':
      return `Column ${list(
        heard.columns.map((column) => letter(column, manner)),
        'or',
      )}. Which number?`;
    case 'row':
      return `Row ${number(heard.row + 1)}. Which letter?`;
    case 'square':
    case 'off-board':
    case 'nothing':
      return 'Which square?';
  }
}

function salvoPrompt({ fired, left }: Salvo, where: string, { brief }: Manner): string {
  if (left === 1) return fired === 0 ? `Your one shot${where}?` : `Last shot${where}?`;
  if (fired === 0)
    return brief ? `${capital(number(left))} shots${where}?` : `You have ${number(left)} shots${where}. Where first?`;
  return brief ? `${capital(number(left))} more${where}?` : `${capital(number(left))} shots left${where}. Next?`;
}

function lowered(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}

function salvoCall({ fired, left }: Salvo, shot: string): string {
  if (fired === 0) return `I have ${number(left)} shots. First, ${shot}.`;
  return left === 1 ? `Last, ${shot}.` : `Next, ${shot}.`;
}

function confirmation({ command, undoes }: Question & { readonly kind: 'confirm' }, manner: Manner): string {
  const heard = command.kind === 'place' && command.end ? command.end : 'heard' in command ? command.heard : undefined;
  const square = heard?.kind === 'square' ? spoken(heard.square, manner) : 'that';
  if (command.kind === 'fire') return `Fire at ${square}?`;
  if (command.kind === 'answer') return `Was my shot ${RESULT[command.result]}?`;
  if (command.kind === 'correct' && command.result) return `Was ${square} ${RESULT[command.result]}?`;
  if (command.kind === 'undo') return `Take back ${undoes ? takenBack(undoes, manner) : 'your last ship'}?`;
  if (command.kind === 'recite')
    return "If you read me your fleet, I'll find any wrong answers and put them right. Shall we?";
  if (command.kind === 'set')
    return command.settings.level
      ? `Change the level to ${LEVEL[command.settings.level]}?`
      : `${settingsText(command.settings).replace(/\.$/, '')}: is that what you want?`;
  if (command.kind === 'adjust')
    return command.setting === 'level'
      ? `Make the game ${command.by > 0 ? 'harder' : 'easier'}?`
      : `Shall I speak ${command.by > 0 ? 'faster' : 'more slowly'}?`;
  if (command.kind === 'start') return 'Start a new game?';
  if (command.kind === 'choose-placement')
    return { paper: 'Play on paper?', aloud: 'Place your ships yourself?', automatic: 'Shall I place your ships?' }[
      command.placement
    ];
  if (command.kind === 'shuffle' || command.kind === 'place-rest') return 'Shall I place your ships?';
  return `Did you mean ${square}?`;
}

export const QUESTIONS: Wordings<Question, Asking> = {
  play: () => asking('Shall we start a game?', 'Say "start a new game", or "help". Shall we start?'),
  'play-again': () => asking('Play again?', 'Would you like another game?'),
  continue: () => asking('Continue, or start a new game?'),
  abandon: ({ settings: { placement }, inMatch, focus }) => {
    if (focus === 'together') return yesOrNo('Abandon the two-player game, and start a new one?');
    const question = `Abandon your game against me, and start a new one${placement === 'paper' ? ' on paper' : ''}?`;
    return yesOrNo(inMatch ? `Your match carries on either way. ${question}` : question);
  },
  'give-up': ({ opponent }) =>
    yesOrNo(
      {
        alexa: 'Give up your game against me, and take the loss?',
        person: 'Resign the match, and take the loss?',
        challenge: "There's no second attempt. Give up on today's challenge?",
        red: 'Does Blue give up, and let Red win?',
        blue: 'Does Red give up, and let Blue win?',
      }[opponent],
    ),
  'other-game': ({ to }) =>
    yesOrNo(
      `Back to ${{ alexa: 'your game against me', match: 'your match', together: 'the two-player game', challenge: 'the challenge' }[to]}?`,
    ),
  where: () => asking('Are they "here", or "on their own Echo"?'),
  erase: () =>
    yesOrNo(
      'This erases the games, settings and record of everyone on this account for good, and resigns any match. Shall I go ahead?',
    ),
  shot: ({ again, against, salvo }, manner) => {
    const where = against && (against === 'alexa' ? ' against me' : ' in the match');
    const reprompt = `Name a square, like "B4", or say "let me think". What's your shot${where ?? ''}?`;
    const team = manner.shown?.view.team;
    if (team && !again)
      return asking(
        `${capital(team)}, ${salvo ? lowered(salvoPrompt(salvo, '', manner)) : 'your shot?'}`,
        `${capital(team)}, name a square, like "B4". What's your shot?`,
      );
    if (salvo) return asking(salvoPrompt(salvo, where ?? '', manner), reprompt);
    if (where) return asking(`Your shot${where}?`, reprompt);
    return asking(
      again && manner.shown?.view.shots.at(-1)?.result !== 'miss'
        ? vary(manner, 'Again?', 'Again?', 'Where next?', 'Your next shot?')
        : vary(manner, 'Next?', 'Your shot?', 'Your move?', 'Your shot?'),
      reprompt,
    );
  },
  offer: ({ why, square, instead, merit }, manner) => {
    const target = spoken(square, manner);
    if (merit) return asking(`I'd try ${target}. ${MERIT[merit]} Fire there?`, `Fire at ${target}? Yes or no?`);
    if (instead !== undefined) return yesOrNo(`Take back ${spoken(instead, manner)}, and fire at ${target}?`);
    return yesOrNo(
      { hint: `I'd try ${target}. Fire there?`, echo: `Is your own shot ${target} too?`, meant: `Fire at ${target}?` }[
        why
      ],
    );
  },
  answer: ({ square, still, salvo }, manner) => {
    const shot = spoken(square, manner);
    const calls =
      salvo && salvo.fired + salvo.left > 1 ? [salvoCall(salvo, shot)] : [`I fire at ${shot}.`, `My shot is ${shot}.`];
    const called = still ? [`My shot is still ${shot}.`] : calls;
    return asking(
      vary(manner, `My shot, ${shot}?`, ...called.map((call) => `${call} Miss, hit or sunk?`)),
      `I fired at ${spoken(square, { ...manner, spelling: true })}. Miss, hit or sunk?`,
    );
  },
  ship: ({ ship }, manner) => {
    const { brief, shown, rules } = manner;
    const placed = countOf(shown?.view.own.ships ?? [], ship);
    const question = `Where's your ${countOf(rules.fleet, ship) === 1 ? '' : `${ordinal(placed + 1)} `}${ship}, ${shipLength(ship, manner)} long?`;
    return asking(brief ? `${capital(ship)}?` : question, `Name a ship's ends, or say "place the rest". ${question}`);
  },
  'which-ship': (_, { shown }) =>
    asking(
      'Which ship?',
      `Which ship was it: ${list(shown?.view.own.chart.afloat.map(({ kind }) => kind) ?? [], 'or')}?`,
    ),
  confirm: (question, manner) => yesOrNo(confirmation(question, manner)),
  side: ({ square }, manner) => asking(`Which side of ${spoken(square, manner)}: "left", "right", "up" or "down"?`),
  result: ({ square }, manner) => asking(`What was ${spoken(square, manner)}: miss, hit or sunk?`),
  heading: ({ square }, manner) => asking(`From ${spoken(square, manner)}, "across" or "down"?`),
  square: ({ heard, command }, manner) => {
    if (command.kind === 'place' && command.ship && command.from?.kind === 'choice')
      return asking(`Which ${command.ship}: the one at ${squareList(command.from.squares, manner, 'or')}?`);
    if (command.kind === 'read-line' || command.kind === 'open-squares') {
      return asking(
        heard.kind === 'column' ? `Column ${spelledLetters(heard.columns, manner)}?` : 'Which row or column?',
      );
    }
    if (command.kind === 'place' && command.ship && !command.end && heard.kind === 'nothing') {
      return asking(`Where does the ${command.ship} go?`);
    }
    const otherEnd = command.kind === 'place' && command.heard.kind === 'square';
    return asking(`${otherEnd ? 'Now the other end. ' : ''}${missingPart(heard, manner)}`);
  },
  check: ({ awaiting }, manner) => {
    const question = awaiting === 'guest' ? 'Shall I check if anyone has joined?' : 'Shall I check for their move?';
    return asking(manner.brief ? 'Check?' : question, `Say "check", or "stop" to come back later. ${question}`);
  },
  code: () => asking("What's the six-digit code?"),
  rematch: ({ offered }) => yesOrNo(offered ? 'Your opponent wants a rematch. Accept?' : 'Offer a rematch?'),
  'say-again': () => asking('What was it again?'),
  recheck: () => yesOrNo('Shall I check where we stand?'),
};
