export function words(text: string): readonly string[] {
  // Most text is plain already, and thousands of phrases pass through here to build the matcher.
  if (/^[a-z]+( [a-z]+)*$/.test(text)) return text.split(' ');
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['‘’`\p{M}\p{Cf}\0]/gu, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b/g, '')
    // A1-A4 is how a ship is written.
    .replace(/(?<=[a-z] ?\d{1,2}) ?\p{Pd} ?(?=[a-z] ?\d)/gu, ' to ');
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

const OPEN = '(?:open|launch|start|play|run|load|begin|resume)';

export function withoutInvocation(line: string, invocationName: string): string | undefined {
  const name = words(invocationName).join(' ');
  const said = words(line)
    .join(' ')
    .replace(/^(hey )?alexa /, '');
  if (new RegExp(`^(please )?(open|launch|(${OPEN} )?${name})( please)?$`).test(said)) return undefined;
  return said.replace(new RegExp(`^(please )?(ask|tell|${OPEN}) ${name} ((to|for|and|that|about) )?`), '');
}
