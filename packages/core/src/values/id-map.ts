import { qualifiedKind, type ObjectId } from './objects';

/** Values by identity. Most stages look objects up, so a lookup builds no key. */
export class IdMap<V> {
  private readonly byKind = new Map<string, Map<string, Map<string, V>>>();

  get(id: ObjectId): V | undefined {
    return this.byKind
      .get(qualifiedKind(id))
      ?.get(id.namespace ?? '')
      ?.get(id.name);
  }

  set(id: ObjectId, value: V): void {
    within(within(this.byKind, qualifiedKind(id)), id.namespace ?? '').set(id.name, value);
  }
}

function within<V>(outer: Map<string, Map<string, V>>, key: string): Map<string, V> {
  let inner = outer.get(key);
  if (!inner) outer.set(key, (inner = new Map<string, V>()));
  return inner;
}
