import { isDeepStrictEqual } from 'node:util';
import { itemKey } from '../diagnostics/path';
import { isLate } from '../expressions';
import { cached } from '../values/cached';
import { asData, getOwn, isData, type Pointer } from '../values/data';

/** A pointer that has a list item's own name in place of its index, so that it finds the field in an earlier draft too. */
export type FieldKey = Pointer;

/** Follows fields from one draft of an object to another. */
export class FieldKeys {
  private readonly indexes = new WeakMap<readonly unknown[], Map<string | number, number>>();

  of(object: unknown, pointer: Pointer): FieldKey {
    let value = object;
    return pointer.map((step) => {
      const list = value;
      value = this.valueAt(value, [step]);
      if (!Array.isArray(list) || typeof step !== 'number') return step;
      // Two items may share a name, as RBAC subjects of different kinds do.
      const key = itemKey(value, step);
      return this.indexIn(list, key) === step ? key : step;
    });
  }

  valueAt(object: unknown, key: FieldKey): unknown {
    let value = object;
    for (const step of key)
      value = Array.isArray(value) ? value[this.indexIn(value, step) ?? -1] : getOwn(asData(value), String(step));
    return value;
  }

  same(a: unknown, b: unknown): boolean {
    if (Object.is(a, b)) return true;
    if (Array.isArray(a) && Array.isArray(b))
      return a.length === b.length && a.every((item, index) => this.same(item, b[index]));
    if (isData(a) && isData(b))
      return Object.keys({ ...a, ...b }).every((key) => this.same(getOwn(a, key), getOwn(b, key)));
    return isLate(a) && isDeepStrictEqual(a, b);
  }

  private indexIn(list: readonly unknown[], key: string | number): number | undefined {
    if (typeof key === 'number') return key;
    if (list.length <= 8) return list.findIndex((item, index) => itemKey(item, index) === key);
    const indexed = (): Map<string | number, number> =>
      new Map(list.map((item, index) => [itemKey(item, index), index] as const).reverse());
    return cached(this.indexes, list, indexed).get(key);
  }
}
