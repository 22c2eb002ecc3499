import { GRID } from '../../../render/layout';

export type Box = readonly [left: number, top: number, width: number, height: number];

/** Of a board's grid. Captions hang outside it. */
type Spot = readonly [left: number, top: number, scale: number];

/** Where everything goes on a page of fixed size, which the device scales to fit its screen. */
interface ViewportPlan {
  readonly page: readonly [width: number, height: number];
  /** The board in play, large enough to tap. */
  readonly main: Spot;
  readonly side: Spot;
  /** The title and the score. */
  readonly head: Box;
  /** The message, the prompt and the buttons. */
  readonly talk: Box;
  /** The size of ordinary text. */
  readonly type: number;
}

/** The main board on the right, at scale `main`; on the left the other board and the head, above the talk. */
function landscape(height: number, main: number, side: number): ViewportPlan {
  const [mainLeft, top] = [936 - GRID * main, (height - 500 * main) / 2];
  const [headLeft, talkTop] = [66 + GRID * side, top + 70 + 440 * side];
  const right = mainLeft - 52;
  return {
    page: [960, height],
    main: [mainLeft, top + 62 * main, main],
    side: [46, top + 54, side],
    head: [headLeft, top + 10, right - headLeft, talkTop - top - 10],
    talk: [24, talkTop, right - 24, height - top - talkTop],
    type: 24,
  };
}

export const PLANS = {
  strip: landscape(480, 0.925, 0.525),
  landscape: landscape(570, 1.075, 0.55),
  portrait: {
    page: [560, 1000],
    main: [76, 372, 1.075],
    side: [76, 68, 0.5],
    head: [304, 62, 226, 236],
    talk: [46, 848, 476, 140],
    type: 24,
  },
  round: {
    page: [480, 480],
    main: [104, 82, 0.675],
    side: [383, 180, 0.2125],
    head: [150, 20, 180, 42],
    talk: [114, 354, 252, 88],
    type: 18,
  },
} as const satisfies Record<string, ViewportPlan>;

/** With one board only, the head takes the other's place, unless that lies to its right. */
export function withoutSide(plan: ViewportPlan): ViewportPlan {
  const [left, top, width, height] = plan.head;
  const edge = plan.side[0] < left ? plan.talk[0] : left;
  return { ...plan, head: [edge, top, left + width - edge, height] };
}

/** In ems: the height of a line and of a row of buttons, and a generous width for a character. */
const [LINE, BUTTONS, CHARACTER] = [1.25, 2.5, 0.54];
const SMALLEST_TYPE = 13;
export const BUTTONS_A_ROW = 3;
/** Buttons that name ships have long words, and may need two rows. */
const SMALL_BUTTONS = 0.72;
const LONGEST_ON_LARGE_BUTTON = 6;

/**
 * APL 1.4 cannot shrink text to fit, so this picks the largest type at which the talk fits its box. If none does, the
 * message gives way: it is spoken anyway.
 */
export function fitTalk(
  { talk: [, , width, height], type }: Pick<ViewportPlan, 'talk' | 'type'>,
  message: string,
  prompt: string,
  buttons: readonly string[],
): readonly [messageSize: number, messageLines: number, promptSize: number, buttonSize: number] {
  const rows = Math.ceil(buttons.length / BUTTONS_A_ROW);
  const isCrowded = rows > 1 || buttons.some((label) => label.length > LONGEST_ON_LARGE_BUTTON);
  // A label is one word, which must not break. A character's width to spare leaves room for the gap.
  const fitting = buttons.map((label) => Math.floor(width / BUTTONS_A_ROW / ((label.length + 1) * CHARACTER)));
  const buttonSize = Math.min(Math.round(type * (isCrowded ? SMALL_BUTTONS : 1)), ...fitting);
  const linesOf = (words: string, size: number): number => Math.ceil((words.length * size * CHARACTER) / width);
  for (let size = type; ; size--) {
    const promptSize = Math.min(type, size + 3);
    const room = height - rows * buttonSize * BUTTONS - linesOf(prompt, promptSize) * promptSize * LINE;
    const lines = Math.floor(room / (size * LINE));
    if (lines >= linesOf(message, size) || size <= SMALLEST_TYPE)
      return [size, Math.max(0, lines), promptSize, buttonSize];
  }
}
