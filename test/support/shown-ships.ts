import type { Response } from 'ask-sdk-model';

// What a response gives away, read as a device would read it.

/** The squares on which the screen draws an untouched ship, numbered from A1 along each row, ten to a row. */
export function shipSquaresOnScreen({ directives = [] }: Response): number[] {
  const screen = directives.find(({ type }) => type === 'Alexa.Presentation.APL.RenderDocument')?.datasources.screen;
  return [screen?.main, screen?.side]
    .flatMap((board): [number, number[]][] => [...(board?.rows ?? []).entries()])
    .flatMap(([index, row]) =>
      row.flatMap((face, column) => (screen.faces[face][2] === 'ship' ? 10 * index + column : [])),
    )
    .sort();
}

/** Whether a card's grids have an untouched ship in them. */
export function showsOwnShips({ card }: Response) {
  const text = card?.type === 'Simple' ? card.content : card?.type === 'Standard' ? card.text : '';
  return (text ?? '').split('\n').some((line) => /^[０-９]{2}.*[＃ａ-ｎｐ-ｚ]/u.test(line));
}
