/** Values that are sent once and then referred to by number, which keeps a response small. */
export class Numbered<Value> {
  readonly values: Value[] = [];
  private readonly numbers = new Map<unknown, number>();

  numberOf(key: unknown, make: () => Value): number {
    const number = this.numbers.get(key) ?? this.values.push(make()) - 1;
    this.numbers.set(key, number);
    return number;
  }
}

/** APL reads markup in a text, `${…}` as an expression and `@name` as a resource. */
export function asText(words: string): string {
  return words.replace(/[&<>{@]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
