import type { ConfigMap, Secret } from '../../generated/types';
import type { ObjectId } from '../../values/objects';
import type { World } from './world';

const MAPS = ['data', 'binaryData', 'stringData'] as const;

/** The keys of a ConfigMap or Secret, or `undefined` when they cannot be known. */
export function keysOf(id: ObjectId, world: World): readonly string[] | undefined {
  const provided = world.relations.findProvided(id);
  if (!provided) return ownKeysOf(id, world);
  return provided.keys && [...provided.keys, ...(ownKeysOf(id, world) ?? [])];
}

function ownKeysOf(id: ObjectId, world: World): readonly string[] | undefined {
  const listed = world.find<ConfigMap & Omit<Secret, 'kind'>>(id);
  if (!listed) return world.scope.findExisting(id)?.keys;
  const object = listed.object as Record<string, object | string | null | undefined>;
  if (object.type === 'kubernetes.io/service-account-token' || MAPS.some((map) => object[map] === null))
    return undefined;
  const keys = MAPS.flatMap((map) => Object.keys(object[map] ?? {}));
  // An empty object in a manifest is a placeholder that a controller fills.
  if (!keys.length && listed.at.subject.origin === 'raw') return undefined;
  return keys.some((key) => world.scope.late.isLate(key)) ? undefined : keys;
}

/** Whether the key is there or may be. Unlike `keysOf`, it takes constant time for a key that is listed. */
export function mayHaveKey(id: ObjectId, key: string, world: World): boolean {
  const data = world.find<ConfigMap>(id)?.object.data;
  return (!!data && Object.hasOwn(data, key)) || (keysOf(id, world)?.includes(key) ?? true);
}
