import { COLOURS } from '../../../render/figure';
import { element, withVariables } from '../../../web/dom';
import { iconOf } from '../../../web/drawing';
import { MAX_LINE_LENGTH } from '../../lines';
import type { PageDisplay, ScreenDisplay } from '../display';
import type { Action } from '../tabs';
import { BoardGrid } from './board';
import { byId } from './by-id';
import { type Choice, offer } from './choices';
import { send } from './connection';
import { addLine, hideCard, showCard } from './conversation';
import { BrowserSpeech } from './speech';

const CHECK_EVERY_MS = 1000;

const line = byId('line', HTMLInputElement);
const boards = {
  target: new BoardGrid(byId('target', HTMLElement), tapSquare),
  own: new BoardGrid(byId('own', HTMLElement), tapSquare),
};
const speech = new BrowserSpeech(say, notify);

let onScreen: ScreenDisplay | undefined;
let waitingAt: string | undefined;
/** A device does one thing at a time. */
let queue = Promise.resolve();
let pending = 0;

function enqueue(task: () => Promise<void>): void {
  pending++;
  queue = queue
    .then(task)
    .catch((error: unknown) => {
      notify(error instanceof Error ? error.message : String(error));
    })
    .finally(() => pending--);
}

function act(action: Action): void {
  speech.hush();
  enqueue(async () => {
    show(await send(action));
  });
}

function say(words: string): void {
  if (words.trim() === '') return;
  addLine('You', words);
  act({ kind: 'say', line: words.trim() });
}

/** The revision is that of the boards on show, however long the tap waits its turn. */
function tap(action: string, value: string, label: string): void {
  addLine('You', label);
  act({ kind: 'tap', args: [action, value, onScreen?.revision ?? ''] });
}

function tapSquare(square: string): void {
  if (onScreen?.shipFrom) say(`${onScreen.shipFrom} to ${square}`);
  else tap('fire', square, square);
}

/** Says "check" for a player who is waiting, and shows the reply only if it has news. */
function checkForNews(): void {
  if (waitingAt === undefined || pending > 0) return;
  enqueue(async () => {
    const display = await send({ kind: 'say', line: 'check' });
    if (display.waitingAt === waitingAt) notify('');
    else show(display);
  });
}

function show(display: PageDisplay): void {
  const { user, screen, card } = display;
  notify('');
  addLine('Alexa', display.speech);
  if (screen) showScreen(screen);
  if (card) showCard(card);
  waitingAt = display.waitingAt;
  byId('waiting', HTMLElement).hidden = waitingAt === undefined;
  byId('user', HTMLElement).textContent = `Playing as ${user}`;
  byId('second-player', HTMLAnchorElement).search = user === 'friend' ? '' : 'user=friend';
  offer(
    choicesOf(display),
    Object.values(boards).find((board) => board.live),
  );
  speech.reply(display.speech, display.sessionOpen);
}

function showScreen(screen: ScreenDisplay): void {
  // A card tells of one moment of one game.
  if (screen.revision !== onScreen?.revision) hideCard();
  onScreen = screen;
  boards.own.show(screen.own);
  boards.target.show(screen.target);
  byId('legend', HTMLElement).replaceChildren(
    ...screen.legend.map(([figure, label]) => element('li', {}, iconOf(figure), label)),
  );
  byId('outcome', HTMLElement).textContent = screen.outcome;
  byId('score', HTMLElement).textContent = screen.score || 'Start a game, then click to fire.';
}

function choicesOf({ screen, suggestions }: PageDisplay): readonly Choice[] {
  return [
    ...(screen?.buttons ?? []).map(([action, value, label]): Choice => ({
      label,
      kind: 'answer',
      choose: tap.bind(null, action, value, label),
    })),
    ...suggestions.map((label): Choice => ({ label, kind: 'phrase', choose: say.bind(null, label) })),
  ];
}

function notify(message: string): void {
  const notice = byId('notice', HTMLElement);
  if (notice.textContent !== message) notice.textContent = message;
}

/** A reply can arrive within a double click, whose second half would then answer a question that nobody has seen. */
function ignoreRepeats(event: MouseEvent | KeyboardEvent): void {
  const repeated = event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail > 1;
  if (!repeated) return;
  event.preventDefault();
  event.stopPropagation();
}

withVariables(document.documentElement, COLOURS);
line.maxLength = MAX_LINE_LENGTH;
byId('form', HTMLElement).addEventListener('submit', (event) => {
  event.preventDefault();
  say(line.value);
  line.value = '';
});
addEventListener('click', ignoreRepeats, { capture: true });
addEventListener('keydown', ignoreRepeats, { capture: true });
setInterval(checkForNews, CHECK_EVERY_MS);
act({ kind: 'launch' });
