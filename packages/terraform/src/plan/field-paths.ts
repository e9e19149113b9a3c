import type { Pointer, ValueType } from '@kubeloom/core/internal';

/** The keys and indexes of a path in the provider's notation, such as `spec.ports[0].port` or `data["a.b"]`. */
export function pointerOf(path: string): Pointer {
  return [...path.matchAll(/\[(\d+)\]|\["([^"]*)"\]|[^.[]+/g)].map(([name, index, key]) =>
    index === undefined ? (key ?? name) : Number(index),
  );
}

export function pathOf(pointer: Pointer): string {
  return pointer.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}

export function typeOfChild(type: ValueType | undefined, step: string | number): ValueType | undefined {
  if (type?.is === 'struct') return type.fields.get(String(step))?.type;
  if (type?.is === 'list') return typeof step === 'number' ? type.item : undefined;
  if (type?.is === 'map') return type.value;
  return type?.is === 'any' ? type : undefined;
}

export function hasField(root: ValueType | undefined, path: string): boolean {
  return pointerOf(path).reduce(typeOfChild, root) !== undefined;
}
