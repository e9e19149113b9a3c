import type { Pointer } from '@kubeloom/core';
import { typeAt, type ValueType } from '@kubeloom/core/internal';

/** The keys and indexes of a path in the provider's notation, such as `spec.ports[0].port` or `data["a.b"]`. */
export function pointerOf(path: string): Pointer {
  return [...path.matchAll(/\[(\d+)\]|\["([^"]*)"\]|[^.[]+/g)].map(([name, index, key]) =>
    index === undefined ? (key ?? name) : Number(index),
  );
}

export function pathOf(pointer: Pointer): string {
  return pointer.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}

export function hasField(root: ValueType | undefined, path: string): boolean {
  return typeAt(root, pointerOf(path)) !== undefined;
}

/** Whether the provider has no type for it, and takes one from each value. */
export function isFreeForm(type: ValueType | undefined): boolean {
  return type?.is === 'any' || (type?.is === 'struct' && type.fields.size === 0);
}
