import type { ResponseEnvelope } from 'ask-sdk-model';

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** What Alexa says in a response, as plain text without the sounds. */
export function spokenText({ response }: ResponseEnvelope): string {
  const speech = response.outputSpeech;
  if (!speech) return '';
  return speech.type === 'PlainText' ? speech.text : plainText(speech.ssml);
}

export function plainText(ssml: string): string {
  return ssml
    .replace(/<\/?(audio|break|p|s)\b(?!-)[^>]*>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|#(x[\da-f]+)|(\w+));/gi, (whole, decimal?: string, hex?: string, name?: string) =>
      name === undefined ? String.fromCodePoint(Number(decimal ?? `0${hex ?? ''}`)) : (ENTITIES[name] ?? whole),
    )
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.?!])/g, '')
    .trim();
}
