// Shorthand for APL's JSON. Its string arguments are APL expressions, whose names are short because every reply
// carries them: `s` is the screen's data, `plan` the ViewportPlan in use, and `u` the plan's unit in dp.

export type Json = Record<string, unknown>;

export const isRound = "viewport.shape == 'round'";

export function bound(expression: string): string {
  return `\${${expression}}`;
}

export function bindings(values: Readonly<Record<string, string>>): Json[] {
  return Object.entries(values).map(([name, value]) => ({ name, value: bound(value) }));
}

export function absolute(left: string, top: string, width: string, height: string): Json {
  return { position: 'absolute', left: bound(left), top: bound(top), width: bound(width), height: bound(height) };
}

export function text(words: string, size: string, more: Json): Json {
  return { type: 'Text', text: bound(words), fontSize: bound(size), ...more };
}

export function tap(action: string, value: string): Json[] {
  return [{ type: 'SendEvent', arguments: [action, value, bound('s.revision')] }];
}

export function graphic(properties: Json): Json {
  return { type: 'VectorGraphic', source: 'figure', scale: 'fill', ...properties };
}
