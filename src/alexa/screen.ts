import type { interfaces } from 'ask-sdk-model';
import type { BoardLabels } from '../render/labels';
import { boardsText } from '../render/text';
import type { View } from '../rules/view';

/** What a device with a screen shows beside a reply. */
export interface Screen {
  /** Absent before the first game. */
  readonly view?: View;
  readonly title: string;
  readonly score: string;
  /** The reply's statements, as plain text. */
  readonly message: string;
  /** The reply's question. */
  readonly prompt: string;
  /** A tap sends `['fire', 'B4', stamp]` or `['answer', 'miss', stamp]`. */
  readonly taps: 'fire' | 'answer' | 'none';
  /** Names the state of the game that was drawn, so that the skill can tell a stale tap. */
  readonly stamp: string;
}

export function screenDirective(
  { view, title, score, message, prompt }: Screen,
  labels: BoardLabels,
): interfaces.alexa.presentation.apl.RenderDocumentDirective {
  const lines = [title, score, message, prompt, ...(view ? boardsText(view, labels).split('\n') : [])];
  const text = lines.map((line) => line.replace(/[&<>$@]/g, (sign) => `&#${sign.charCodeAt(0)};`)).join('<br>');
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'boards',
    document: {
      type: 'APL',
      version: '1.4',
      mainTemplate: { parameters: ['payload'], item: { type: 'Text', fontSize: 14, text: '${payload.screen.text}' } },
    },
    datasources: { screen: { text } },
  };
}
