import type { Pointer } from '@kubeloom/core';
import {
  branchesOf,
  isCall,
  isData,
  isLate,
  isOptional,
  isVariableItem,
  isWithin,
  typeAt,
  typeOfChild,
  valueAt,
  type Field,
  type Scope,
  type Subject,
  type ValueType,
} from '@kubeloom/core/internal';
import { isOpen, isStructure } from '../syntax/layout';

/** Where a manifest holds a late value. */
export interface LateField {
  /** Inside a list whose items vary, an index is that of no item. */
  readonly pointer: Pointer;
  /** A `list` is one whose items come and go, and what is `open` is a list, map or object of any content. */
  readonly is: 'scalar' | 'list' | 'open';
  readonly type?: ValueType | undefined;
  /** The outermost map that holds it. */
  readonly map?: Pointer | undefined;
  /** The nearest field of a struct that holds it. Absent where there is no schema. */
  readonly field?: Field | undefined;
}

/** What the schema says of a place. */
export function locate({ schema }: Subject, { catalog }: Scope, pointer: Pointer): Omit<LateField, 'is'> {
  // Every kind has the same metadata, custom ones too.
  let type: ValueType | undefined = pointer[0] === 'metadata' ? catalog.kind('ConfigMap').versions[0]?.type : schema;
  let field: Field | undefined;
  let map: Pointer | undefined;
  pointer.forEach((step, index) => {
    if (type?.is === 'map') map ??= pointer.slice(0, index);
    if (type?.is !== 'list' && type?.is !== 'map')
      field = type?.is === 'struct' ? type.fields.get(String(step)) : undefined;
    type = typeOfChild(type, step);
  });
  return { pointer, map, field, type };
}

/**
 * Whether `kubernetes_manifest` gets an empty map for a field that is left out, and computes it. The nonce needs its map.
 * And a test of whether a map is there would make what holds it unknown, for as long as that test is.
 */
export function isWrittenEmpty(
  { info, podTemplate }: Subject,
  { pointer, type }: Omit<LateField, 'is'>,
  value: unknown,
): boolean {
  if (!isOptional(value) || !(info.builtIn || pointer[0] === 'metadata')) return false;
  const holders = [[], ...(podTemplate ? [podTemplate.pointer] : [])];
  const holdsNonce = (holder: Pointer): boolean =>
    pointer.length > holder.length && isWithin([...holder, 'metadata', 'annotations'], pointer);
  return type?.is === 'map' || holders.some(holdsNonce);
}

/** The late values of an object, in every branch. */
export function lateFieldsOf(subject: Subject, scope: Scope): LateField[] {
  const found: LateField[] = [];

  function visit(value: unknown, pointer: Pointer): void {
    if (typeof value !== 'object') return;
    const add = (is: LateField['is']): number => found.push({ ...locate(subject, scope, pointer), is });
    if (Array.isArray(value)) {
      if (value.some(isVariableItem)) add('list');
      return value.forEach((item, index) => visit(item, [...pointer, index]));
    }
    if (isData(value)) for (const key in value) visit(value[key], [...pointer, key]);
    if (!isLate(value)) return;
    const place = locate(subject, scope, pointer);
    const { type } = place;
    if (isCall(value, 'spread')) {
      const holder = pointer.slice(0, -1);
      for (const source of branchesOf(value.args[0])) {
        if (isLate(source) && !isCall(source, 'each')) found.push({ ...locate(subject, scope, holder), is: 'open' });
        else visit(source, holder);
      }
    } else if (isCall(value, 'each')) {
      add('list');
      visit(value.args[2], pointer);
    } else if (!isStructure(value, type)) add('scalar');
    else if (isOpen(value, type)) add('open');
    else {
      if (isWrittenEmpty(subject, place, value)) add('open');
      for (const branch of branchesOf(value)) visit(branch, pointer);
    }
  }

  visit(subject.object, []);
  return found;
}

/**
 * The nearest field that can be computed in the stead of this one, whatever the values. An index must mean one item. And
 * the provider keeps the live value of a computed object that the configuration no longer has, unlike a list's or a map's.
 */
export function steadyField({ object, schema }: Subject, pointer: Pointer): Pointer {
  for (let end = 1; end <= pointer.length; end++) {
    const outer = pointer.slice(0, end);
    const [value, type] = [valueAt(object, outer), typeAt(schema, outer)];
    if (Array.isArray(value) && value.some(isVariableItem)) return outer;
    if (!isLate(value) || !isStructure(value, type)) continue;
    return isOptional(value) && type?.is === 'struct' ? outer.slice(0, -1) : outer;
  }
  return pointer;
}
