import type { Placement, Settings } from '../../game/settings';
import type { Result } from '../../rules/fleet';
import type { ShipKind } from '../../rules/ship';
import type { Direction } from '../../rules/square';
import type { Side } from '../../rules/view';
import type { Heard } from './heard';

export type Bare<Kind extends string> = { readonly [K in Kind]: { readonly kind: K } }[Kind];

/** "The biggest ship" is a different kind under each rule set. */
export type ShipName = ShipKind | 'longest' | 'shortest';

/** A command as it is decoded, before the game in hand is known. */
export type HeardCommand = Command<ShipName>;

/** What the player wants, whether they launched the skill, spoke or tapped. */
export type Command<Ship = ShipKind> =
  | Bare<'launch' | 'resume' | 'stop' | 'pause' | 'cancel' | 'yes' | 'no' | 'repeat' | 'think' | 'fallback'>
  | Bare<'help' | 'rules' | 'status' | 'ships-left' | 'last-shots' | 'hint' | 'record' | 'settings'>
  | Bare<'undo' | 'give-up' | 'erase' | 'place-rest' | 'shuffle' | 'same-fleet'>
  | Bare<'resign' | 'alerts' | 'check' | 'rematch' | 'cancel-invitation'>
  /** "That's not what I said", "oops": an undo, unless the last thing heard cost nothing. */
  | { readonly kind: 'misheard' }
  /** "No, I said B5": the square is meant in place of the last one heard. */
  | { readonly kind: 'meant'; readonly heard: Heard }
  /** "Thank you", "good shot", "hello". */
  | { readonly kind: 'chat' }
  /** "Start a new game", "start over", "start a hard game". */
  | { readonly kind: 'start'; readonly settings: Partial<Settings> }
  /** "Play on paper", "I'll place my ships", "place my ships for me". */
  | { readonly kind: 'choose-placement'; readonly placement: Placement }
  /** Any other setting. It is empty when the value was not understood. */
  | { readonly kind: 'set'; readonly settings: Partial<Omit<Settings, 'placement' | 'ruleSet'>> }
  /** A square, or part of one, with or without a verb. `revision` comes with a tap and names the moment on screen. */
  | { readonly kind: 'fire'; readonly heard: Heard; readonly revision?: string }
  /** A paper player's answer. `ship` is the one they named, and `heard` a square said in the same breath. */
  | {
      readonly kind: 'answer';
      readonly result: Result;
      readonly ship?: Ship;
      readonly heard?: Heard;
      readonly revision?: string;
    }
  /** "C7 was a hit". Without `heard` it is about the last answer given: "actually, that was a hit". */
  | { readonly kind: 'correct'; readonly ship?: Ship; readonly heard?: Heard; readonly result: Result }
  /** "A1 to A4", "cruiser at C3 going down". `heard` is the first end, and `end` the other. */
  | {
      readonly kind: 'place';
      readonly heard: Heard;
      readonly end?: Heard;
      readonly ship?: Ship;
      readonly direction?: Direction;
    }
  /** "Going down", alone: the way a ship lies whose first square is known. */
  | { readonly kind: 'direction'; readonly direction: Direction }
  /** Takes back the last ship placed, or the one named by kind or by square. */
  | { readonly kind: 'take-back'; readonly ship?: Ship; readonly heard?: Heard }
  /** "What's at D5", "read row three", "read column C". `whose` is the board, if the player said. */
  | (Bare<'look' | 'read-line'> & { readonly heard: Heard; readonly whose?: Side })
  /** "Read the board", "where have I fired" (the opponent's board), "where have you fired" (the player's). */
  | { readonly kind: 'read-board'; readonly whose: Side }
  /** "Where are my ships", "where is my battleship", "where were your ships". */
  | { readonly kind: 'fleet'; readonly whose: Side; readonly ship?: Ship }
  /** "Play a friend", "play a quick game with a friend". */
  | (Bare<'invite' | 'find-opponent'> & { readonly settings?: Partial<Settings> })
  /** `digits` holds the digits heard, however many: at most 20, and perhaps none. */
  | { readonly kind: 'join'; readonly digits: string }
  /** Without `to`, it goes to the other game. */
  | { readonly kind: 'switch'; readonly to?: 'alexa' | 'match' };

export type CommandOf<Kind extends Command['kind']> = Command & { readonly kind: Kind };
