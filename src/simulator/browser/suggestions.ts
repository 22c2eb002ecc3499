import type { Question } from '../../dialog/reply/question';
import type { Session } from '../../dialog/state/session';

const YES_OR_NO = ['Yes', 'No'];
const NEW_GAME = ['Start a new game', 'Start a quick game', 'Start a five ship game', 'Play on paper', 'Play a friend'];

/** Things worth saying to each question. The page offers them as buttons, and sends them as if they were typed. */
export const SUGGESTIONS: Readonly<Record<Question['kind'] | 'shot-in-match' | 'guest' | 'closed', readonly string[]>> =
  {
    closed: ['Open'],
    play: [...NEW_GAME, 'Join a game', 'Help'],
    'play-again': [...NEW_GAME, 'My record'],
    continue: ['Continue', 'Start a new game'],
    shot: ['Hint', 'Undo', 'Status', 'Help'],
    'shot-in-match': ['Status', 'Resign', 'Help'],
    answer: ['Undo'],
    ship: ['Place the rest', 'Take it back', 'Help'],
    heading: ['Across', 'Down'],
    'which-ship': ['Never mind'],
    where: ['Here', 'On their own Echo'],
    side: ['Left', 'Right', 'Up', 'Down'],
    result: ['Miss', 'Hit', 'Sunk'],
    confirm: YES_OR_NO,
    'other-game': YES_OR_NO,
    square: ['Never mind'],
    code: ['Never mind'],
    guest: ['Cancel the invitation', 'Help'],
    check: ['Status', 'Resign', 'Help'],
    'say-again': [],
    abandon: YES_OR_NO,
    'give-up': YES_OR_NO,
    erase: YES_OR_NO,
    offer: YES_OR_NO,
    rematch: YES_OR_NO,
    recheck: YES_OR_NO,
  };

export function suggestionsFor({ asked, seen }: Session): readonly string[] {
  if (asked?.kind === 'shot' && seen?.opponent === 'person') return SUGGESTIONS['shot-in-match'];
  if (asked?.kind === 'check' && asked.awaiting === 'guest') return SUGGESTIONS.guest;
  return SUGGESTIONS[asked?.kind ?? 'closed'];
}
