/**
 * A value as checks see it. Whatever is there has the right type and format. `undefined` is a field that
 * was left out. `null` is one that is set but cannot be judged: it is late, or its fault has been reported already.
 */
export type Seen<T> = T extends readonly (infer Item)[]
  ? readonly (Item extends object ? Seen<Item> : Item | null)[]
  : T extends object
    ? { readonly [K in keyof T]?: Seen<T[K]> | null }
    : T;
