import * as v from 'valibot';

/** How one kind of value is written as JSON, and read back with checks. */
export interface Codec<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  readonly write: (value: T) => unknown;
}

/** A value that is JSON as it stands. */
export function plain<T>(schema: v.GenericSchema<unknown, T>): Codec<T> {
  return { schema, write: (value) => value };
}

export function oneOf<const T extends string | number>(options: readonly T[]): Codec<T> {
  return plain(v.picklist(options));
}

/** A value that is written as a string. */
export function notation<T>(parse: (text: string) => T | undefined, write: (value: T) => string): Codec<T> {
  const parsed = v.rawTransform<string, T>(({ dataset, addIssue, NEVER }) => {
    const value = parse(dataset.value);
    if (value === undefined) addIssue();
    return value ?? NEVER;
  });
  return { schema: v.pipe(v.string(), parsed), write };
}

export function optional<T>({ schema, write }: Codec<T>): Codec<T | undefined> {
  return { schema: v.optional(schema), write: (value) => (value === undefined ? undefined : write(value)) };
}

export function listOf<T>({ schema, write }: Codec<T>): Codec<readonly T[]> {
  return { schema: v.array(schema), write: (values) => values.map(write) };
}

export function pairOf<T>({ schema, write }: Codec<T>): Codec<readonly [T, T]> {
  return { schema: v.tuple([schema, schema]), write: (values) => values.map(write) };
}

/** A value for any key that `key` reads. */
export function byKey<Key extends string, T>(
  key: Codec<Key>,
  { schema, write }: Codec<T>,
): Codec<Readonly<Partial<Record<Key, T>>>> {
  return {
    schema: v.record(key.schema as v.GenericSchema<string, Key>, schema),
    write: (values) => mapValues(values as Record<string, T>, write),
  };
}

export function checked<T>({ schema, write }: Codec<T>, isSound: (value: T) => boolean): Codec<T> {
  return { schema: v.pipe(schema, v.check(isSound)), write };
}

/** Every field of `T` needs a codec, an optional one too, or it would be lost between a write and the next read. */
export type Codecs<T> = { readonly [Key in keyof Required<T>]: Codec<T[Key]> };

export function fields<T extends object>(codecs: Codecs<T>): Codec<T> {
  const byName = codecs as Record<string, Codec<unknown>>;
  return {
    schema: v.object(mapValues(byName, ({ schema }) => schema)) as v.GenericSchema as v.GenericSchema<unknown, T>,
    write: (value) => mapValues(byName, ({ write }, name) => write(Reflect.get(value, name))),
  };
}

function mapValues<T, U>(object: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
