import type { Proposal } from '../../dialog/reply/proposal';
import type { Question } from '../../dialog/reply/question';
import type { Bare } from '../../hearing/command';
import type { Settings } from '../../game/settings';
import type { Heard } from '../../hearing/heard';
import type { Salvo } from '../../rules/battle';
import type { Level } from '../../rules/level';
import { lengthOf } from '../../rules/rule-sets';
import { countOf, type ShipKind } from '../../rules/ship';
import { columnOf, rowOf, type Square } from '../../rules/square';
import type { Team } from '../../rules/view';
import { type SpeechContext, worded, type Wordings } from '../wording';
import type { Sentences } from './parts';

/** Which shot of a salvo is due. */
export type SalvoStage = 'only' | 'first' | 'middle' | 'last';

/** What is missing from a square. */
export type MissingPart =
  | Bare<'square' | 'one-at-a-time'>
  | { readonly kind: 'choice'; readonly squares: readonly Square[] }
  /** Only the letter is in doubt. Saying it again would not help, so the question offers words for it. */
  | { readonly kind: 'spelling'; readonly squares: readonly Square[]; readonly columns: readonly number[] }
  | { readonly kind: 'number'; readonly columns: readonly number[] }
  | { readonly kind: 'letter'; readonly row: number };

export type Feature = 'sounds' | 'spelling' | 'tips' | 'brief' | 'byEar' | 'guided';

export type ProposalSentence =
  | Exclude<Proposal, Bare<'set'>>
  | { readonly kind: 'level'; readonly level: Level }
  | { readonly kind: 'turns'; readonly turnRule: Settings['turnRule'] }
  | { readonly kind: 'feature'; readonly feature: Feature; readonly on: boolean };

/** `against` is set when the player has two games going, and `team` when one of two people is called. */
interface Shooter {
  readonly against?: 'alexa' | 'person';
  readonly team?: Team;
}

type Part =
  | Bare<'which-line'>
  /** `again`: straight after a hit. */
  | ({ readonly kind: 'shot'; readonly again: boolean } & Shooter)
  | ({ readonly kind: 'salvo-shot'; readonly stage: SalvoStage; readonly left: number } & Shooter)
  /** `still`: the same shot was asked about last time. */
  | { readonly kind: 'answer'; readonly square: Square; readonly stage: SalvoStage | 'still'; readonly left: number }
  /** `nth` counts from one, where the fleet has several of the kind. */
  | { readonly kind: 'ship'; readonly ship: ShipKind; readonly length: number; readonly nth?: number }
  | { readonly kind: 'which-ship'; readonly ships: readonly ShipKind[] }
  | { readonly kind: 'confirm'; readonly proposal: ProposalSentence }
  | { readonly kind: 'square'; readonly missing: MissingPart; readonly otherEnd: boolean }
  | { readonly kind: 'which-column'; readonly columns: readonly number[] }
  | { readonly kind: 'which-to-move'; readonly ship: ShipKind; readonly squares: readonly Square[] }
  | { readonly kind: 'where-to-place'; readonly ship: ShipKind };

type Split = 'shot' | 'answer' | 'ship' | 'which-ship' | 'confirm' | 'square';
export type QuestionSentence = Sentences<Question, Split, Part>;

const MOST_CHOICES_NAMED = 4;

function stageOf({ fired, left }: Salvo): SalvoStage {
  if (left === 1) return fired === 0 ? 'only' : 'last';
  return fired === 0 ? 'first' : 'middle';
}

function missingPartOf(heard: Heard, { spelling }: SpeechContext): MissingPart {
  if (heard.kind === 'column') return { kind: 'number', columns: heard.columns };
  if (heard.kind === 'row') return { kind: 'letter', row: heard.row };
  if (heard.kind !== 'choice') return { kind: 'square' };
  const { squares } = heard;
  if (squares.length > MOST_CHOICES_NAMED) return { kind: 'one-at-a-time' };
  return spelling || new Set(squares.map(rowOf)).size > 1
    ? { kind: 'choice', squares }
    : { kind: 'spelling', squares, columns: squares.map(columnOf) };
}

function proposalSentence(proposal: Proposal): ProposalSentence {
  if (proposal.kind !== 'set') return proposal;
  const { level, turnRule, ...features } = proposal.settings;
  if (level) return { kind: 'level', level };
  if (turnRule) return { kind: 'turns', turnRule };
  const [feature, on] = Object.entries(features)[0] as [Feature, boolean];
  return { kind: 'feature', feature, on };
}

const SPLITS: Wordings<Question & { readonly kind: Split }, Part> = {
  shot: ({ kind, again = false, against, salvo }, { shown }) => {
    const shooter = {
      against: against && (against === 'alexa' ? against : 'person'),
      team: again ? undefined : shown?.view.team,
    } as const;
    return salvo
      ? { kind: 'salvo-shot', stage: stageOf(salvo), left: salvo.left, ...shooter }
      : { kind, again: again && shown?.view.shots.at(-1)?.result !== 'miss', ...shooter };
  },
  answer: ({ kind, square, still, salvo = { fired: 0, left: 1 } }) => ({
    kind,
    square,
    stage: still ? 'still' : stageOf(salvo),
    left: salvo.left,
  }),
  ship: ({ kind, ship }, { shown, rules }) => ({
    kind,
    ship,
    length: lengthOf(rules, ship) ?? 0,
    nth: countOf(rules.fleet, ship) > 1 ? countOf(shown?.view.own.ships ?? [], ship) + 1 : undefined,
  }),
  'which-ship': ({ kind }, { shown }) => ({ kind, ships: shown?.view.own.chart.afloat.map((ship) => ship.kind) ?? [] }),
  confirm: ({ kind, proposal }) => ({ kind, proposal: proposalSentence(proposal) }),
  square: ({ kind, heard, command }, context) => {
    if (command.kind === 'place' && command.ship && command.from?.kind === 'choice')
      return { kind: 'which-to-move', ship: command.ship, squares: command.from.squares };
    if (command.kind === 'read-line' || command.kind === 'open-squares')
      return heard.kind === 'column' ? { kind: 'which-column', columns: heard.columns } : { kind: 'which-line' };
    if (command.kind === 'place' && command.ship && !command.end && heard.kind === 'nothing')
      return { kind: 'where-to-place', ship: command.ship };
    return {
      kind,
      missing: missingPartOf(heard, context),
      otherEnd: command.kind === 'place' && command.heard.kind === 'square',
    };
  },
};

function isSplit(question: Question): question is Question & { readonly kind: Split } {
  return question.kind in SPLITS;
}

export function questionSentence(question: Question, context: SpeechContext): QuestionSentence {
  return isSplit(question) ? worded(SPLITS, question, context) : question;
}
