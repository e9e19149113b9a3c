// Lists and objects, for rules, of which inputs decide what they have. Asking whether an item is there makes the rule
// run again for both answers, so the usual methods ask only where the answer changes their result. A rule that passes
// each of many optional items is then judged once, and not for each combination of them.
import type { Data } from '../values/data';

/** An item that may be there. */
export interface Maybe {
  value(): unknown;
  /** False only if it is known not to be. To call this decides nothing. */
  mayBeThere(): boolean;
  isThere(): boolean;
}

const ITEMS = Symbol('items');
const refuse = (): boolean => false;
const FROZEN = { set: refuse, defineProperty: refuse, deleteProperty: refuse };

type Callback = (item: unknown, index: number) => unknown;

/** The items of any list, without asking about any. */
export function maybesOf(list: readonly unknown[]): readonly Maybe[] {
  const own = (list as { [ITEMS]?: readonly Maybe[] })[ITEMS];
  return own ?? list.map((item) => ({ value: () => item, mayBeThere: () => true, isThere: () => true }));
}

export function varyingList(all: () => readonly Maybe[]): readonly unknown[] {
  const possible = (): Maybe[] => all().filter((item) => item.mayBeThere());
  const settled = (): unknown[] => possible().flatMap((item) => (item.isThere() ? [item.value()] : []));
  const those = (fits: Callback): Maybe[] => possible().filter((item, index) => fits(item.value(), index));
  const listOf = (items: readonly Maybe[]): readonly unknown[] => varyingList(() => items);
  const changed = (change: Callback): Maybe[] =>
    possible().map((item, index) => {
      const result = change(item.value(), index);
      return { ...item, value: () => result };
    });
  const methods: Record<string | symbol, (callback: Callback) => unknown> = {
    filter: (fits) => listOf(those(fits)),
    find: (fits) =>
      those(fits)
        .find((item) => item.isThere())
        ?.value(),
    some: (fits) => those(fits).some((item) => item.isThere()),
    every: (fits) => !those((item, index) => !fits(item, index)).some((item) => item.isThere()),
    includes: (wanted) => those((item) => item === wanted).some((item) => item.isThere()),
    map: (change) => listOf(changed(change)),
    flatMap: (change) =>
      listOf(
        changed(change).flatMap((outer) =>
          maybesOf(Array.isArray(outer.value()) ? (outer.value() as unknown[]) : [outer.value()]).map((inner) => ({
            ...inner,
            isThere: () => outer.isThere() && inner.isThere(),
          })),
        ),
      ),
  };
  return new Proxy([], {
    ...FROZEN,
    get(_, key) {
      if (key === ITEMS) return possible();
      // A test that takes the index depends on which items come before. `map` takes it only to say where a fault is.
      const isByIndex = (callback: Callback): boolean =>
        typeof callback === 'function' && callback.length > 1 && key !== 'map' && key !== 'flatMap';
      if (Object.hasOwn(methods, key))
        return (callback: Callback) =>
          isByIndex(callback) ? settled()[key as 'some'](callback) : methods[key]?.(callback);
      const list = settled();
      const member: unknown = Reflect.get(list, key);
      return typeof member === 'function' && key !== 'constructor' ? member.bind(list) : member;
    },
    has: (_, key) => key in settled(),
    ownKeys: () => Reflect.ownKeys(settled()),
    getOwnPropertyDescriptor: (target, key) =>
      Object.getOwnPropertyDescriptor(key === 'length' ? target : settled(), key),
  });
}

/**
 * To ask whether a key is there is to read its value.
 * @param others - The entries that `own` does not name, asked for one key or for all.
 */
export function varyingObject(own: Data, others: (key?: string) => Data): Data {
  const get = (key: string | symbol): unknown =>
    typeof key === 'symbol' || key in own ? own[key as string] : others(key)[key];
  return new Proxy(own, {
    ...FROZEN,
    get: (_, key) => get(key),
    has: (_, key) => get(key) !== undefined,
    ownKeys: () => Object.keys({ ...others(), ...own }).filter((key) => get(key) !== undefined),
    getOwnPropertyDescriptor(_, key) {
      const value = get(key);
      const isOwn = value !== undefined && (Object.hasOwn(own, key) || !(key in own));
      return isOwn ? { value, enumerable: true, configurable: true } : undefined;
    },
  });
}
