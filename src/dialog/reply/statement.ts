import type { CodeRefusal } from '../../game/matchmaking/joining';
import type { PlayerRecord, Tally } from '../../game/record';
import type { Settings } from '../../game/settings';
import type { Contradiction } from '../../rules/contradiction';
import type { Answer, Result } from '../../rules/fleet';
import type { Level } from '../../rules/level';
import type { TurnRule } from '../../rules/rule-sets';
import type { ShipKind } from '../../rules/ship';
import type { Square } from '../../rules/square';
import type { Side, View } from '../../rules/view';
import type { Bare, Command } from '../input/command';
import type { Heard } from '../input/heard';
import type { PhaseKind } from '../state/phase';
import type { Session } from '../state/session';

export type { Tally };

export type Opponent = 'alexa' | 'person';

/** A shot as it is told: with its ship if it sank one, even where the rules have no answer name it. */
export type Told = Answer;

/** How two people come to meet. */
export type Route = { readonly by: 'code'; readonly code: string } | { readonly by: 'lobby' | 'rematch' };

export type Tip = 'status' | 'think' | 'undo' | 'hint' | 'brief' | 'place' | 'friend';

// Statements are kept in the session for "repeat", so none holds a ship: those about ships are worded from the view.

export type GeneralStatement =
  | Bare<
      | 'welcome'
      | 'welcome-back'
      | 'goodbye'
      | 'game-kept'
      | 'invitation-kept'
      | 'chat'
      | 'sorry'
      | 'not-understood'
      | 'more-help'
      | 'take-your-time'
    >
  | Bare<
      | 'done'
      | 'new-game'
      | 'game-changed'
      | 'carry-on'
      | 'no-game'
      | 'game-over'
      | 'which-setting'
      | 'from-next-game'
      | 'erased'
    >
  | Bare<'not-saved' | 'unconfirmed' | 'unreachable' | 'newer-format' | 'game-damaged' | 'fault'>
  | { readonly kind: 'help'; readonly phase: PhaseKind }
  | { readonly kind: 'rules'; readonly turnRule: TurnRule }
  | { readonly kind: 'tip'; readonly tip: Tip }
  | { readonly kind: 'settings'; readonly settings: Partial<Settings> }
  /** `newcomer`: new to the game, or to this way of keeping their board. */
  | { readonly kind: 'game-started'; readonly settings: Settings; readonly newcomer: boolean }
  | { readonly kind: 'record'; readonly record: PlayerRecord }
  | { readonly kind: 'new-best' }
  | { readonly kind: 'streak'; readonly wins: number }
  | { readonly kind: 'promotion'; readonly level: Level };

export type BattleStatement =
  | Bare<'name-a-square' | 'no-square' | 'no-shots-yet' | 'nothing-to-undo' | 'kept-from-records' | 'card-sent'>
  | { readonly kind: 'off-board'; readonly size: number }
  | { readonly kind: 'own-shot'; readonly shot: Told; readonly shipsLeft: number }
  /** One side's run of shots. `live` when they have only now been fired; `inFull` when none may be summed up. */
  | {
      readonly kind: 'volley';
      readonly by: 'you' | Opponent;
      readonly shots: readonly Told[];
      readonly live?: boolean;
      readonly inFull?: boolean;
    }
  | { readonly kind: 'already-shot'; readonly square: Square; readonly result: Result }
  | { readonly kind: 'ruled-out'; readonly square: Square }
  | { readonly kind: 'score'; readonly opponent: Opponent; readonly sunk: number; readonly lost: number }
  | {
      readonly kind: 'outcome';
      readonly opponent: Opponent;
      readonly won: boolean;
      readonly how: 'sunk' | 'resigned' | 'forfeited';
      readonly shots: number;
    }
  | { readonly kind: 'taken-back'; readonly own?: Square; readonly answer?: Square };

export type PaperStatement =
  | Bare<'answer-first' | 'name-a-result' | 'not-on-paper' | 'already-on-paper' | 'shot-held'>
  | { readonly kind: 'answer-noted' | 'corrected'; readonly shot: Told }
  | { readonly kind: 'impossible'; readonly answer: Answer; readonly contradiction: Contradiction }
  | { readonly kind: 'other-ship'; readonly square: Square; readonly ship: ShipKind }
  | { readonly kind: 'nothing-to-answer'; readonly last?: Square }
  | { readonly kind: 'never-shot'; readonly square: Square };

export type BoardStatement =
  | Bare<'ship-placed' | 'fleet-ready' | 'rest-placed' | 'shuffled' | 'same-fleet' | 'no-last-fleet' | 'how-to-place'>
  | Bare<'place-first' | 'too-late-to-arrange' | 'already-placed' | 'ships-on-paper' | 'fleet-secret' | 'no-such-ship'>
  | Bare<'afloat' | 'left-to-place' | 'not-straight' | 'runs-off-board' | 'no-room-for-rest'>
  | { readonly kind: 'ship-removed' | 'all-placed'; readonly ship: ShipKind }
  /** `other` counts the player's ships in the order they were placed. */
  | { readonly kind: 'overlap' | 'touching'; readonly other: number }
  | { readonly kind: 'placed-so-far'; readonly ships: number }
  | { readonly kind: 'wrong-length'; readonly length: number; readonly ship?: ShipKind }
  | { readonly kind: 'fleet'; readonly whose: Side; readonly ship?: ShipKind }
  | { readonly kind: 'board'; readonly whose: Side }
  | { readonly kind: 'look'; readonly whose: Side; readonly square: Square }
  | { readonly kind: 'line'; readonly whose: Side; readonly line: 'row' | 'column'; readonly index: number };

export type MatchStatement =
  | Bare<'your-turn' | 'their-turn' | 'opponent-placing' | 'out-of-turn' | 'no-opponent-yet' | 'no-hints' | 'no-undo'>
  | Bare<'no-match' | 'already-in-match' | 'no-invitation' | 'invitation-cancelled' | 'no-rematch' | 'own-code'>
  | Bare<'match-lapsed' | 'match-damaged' | 'about-match' | 'about-solo' | 'how-to-switch' | 'solo-waits' | 'no-alerts'>
  | { readonly kind: 'invited' | 'still-open'; readonly route: Route }
  | { readonly kind: 'match-begun'; readonly turnRule: TurnRule }
  | { readonly kind: 'code-refused'; readonly why: CodeRefusal }
  | { readonly kind: 'half-code'; readonly digits: number };

export type Statement = GeneralStatement | BattleStatement | PaperStatement | BoardStatement | MatchStatement;

/** A shot for the player to agree to. `instead` is their last one, which a yes would take back. */
export interface Offer {
  readonly kind: 'offer';
  readonly why: 'hint' | 'echo' | 'meant';
  readonly square: Square;
  readonly instead?: Square;
  readonly revision: string;
}

export type Question =
  /** `game` names the game that was asked about, so that a stale "yes" does nothing. */
  | { readonly kind: 'abandon'; readonly game: string; readonly settings: Partial<Settings>; readonly inMatch: boolean }
  | { readonly kind: 'give-up'; readonly game: string; readonly opponent: Opponent }
  | Bare<'erase' | 'play' | 'play-again' | 'continue' | 'say-again' | 'recheck'>
  /** `digits` are those heard so far. */
  | { readonly kind: 'code'; readonly digits: string }
  | { readonly kind: 'check'; readonly awaiting: 'guest' | 'move' }
  | { readonly kind: 'rematch'; readonly offered?: boolean }
  /** `against` is set when the player has two games going. */
  | { readonly kind: 'shot'; readonly again?: boolean; readonly against?: Opponent }
  | Offer
  /** `still`: the same shot was asked about last time. */
  | { readonly kind: 'answer'; readonly square: Square; readonly still?: boolean }
  | { readonly kind: 'ship'; readonly ship: ShipKind }
  | { readonly kind: 'heading'; readonly square: Square; readonly ship?: ShipKind }
  /** Asks for what `heard` lacks, so that `command` can be carried out. */
  | { readonly kind: 'square'; readonly heard: Heard; readonly command: Command };

export type Card = { readonly kind: 'status' | 'final' } | { readonly kind: 'code'; readonly code: string };

/** The game in front of the player once the reply is given. */
export interface Shown {
  readonly view: View;
  readonly opponent: Opponent;
  readonly phase: PhaseKind;
  readonly revision: string;
  readonly lastExchange: readonly Statement[];
}

/** Any number of statements, then one question or the end. */
export interface Reply {
  readonly statements: readonly Statement[];
  readonly question: Question | 'end';
  /** Absent when the player's document could not be read. */
  readonly settings?: Settings;
  readonly shown?: Shown;
  readonly card?: Card;
  readonly session: Session;
}
