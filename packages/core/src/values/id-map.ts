import { cached } from './cached';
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
    const ofKind = cached(this.byKind, qualifiedKind(id), () => new Map());
    cached(ofKind, id.namespace ?? '', () => new Map()).set(id.name, value);
  }
}
