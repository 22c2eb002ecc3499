/** Strings among the children become text nodes, so nothing that a bot said is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML' | 'outerHTML'>>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Hands numbers to the style sheet, as `--name`. */
export function withVariables<Made extends HTMLElement>(made: Made, variables: Record<string, number>): Made {
  for (const [name, value] of Object.entries(variables)) made.style.setProperty(`--${name}`, String(value));
  return made;
}
