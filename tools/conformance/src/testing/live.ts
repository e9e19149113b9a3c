import { comparable, type Json, type Lab, type Manifest } from '@kubeloom/lab';

/**
 * The live form of each object by `Kind/namespace/name`, less what the server allocates, for comparing two labs with `toEqual`.
 * Throws when one is missing, so that two failed applies never pass for equal.
 * @param namespace - Where to look in place of each object's own, for twins in one lab. It is left out of the result.
 */
export async function liveObjects(
  lab: Lab,
  objects: readonly Manifest[],
  namespace?: string,
): Promise<Record<string, Json>> {
  const entries = objects.map(async ({ apiVersion, kind, metadata }) => {
    const home = metadata?.namespace && (namespace ?? metadata.namespace);
    const live = await lab.get({ apiVersion, kind, metadata: { name: metadata?.name, namespace: home } });
    const key = [kind, namespace ? undefined : home, metadata?.name].filter(Boolean).join('/');
    if (!live) throw new Error(`${key} is not in the cluster.`);
    return [key, comparable(live, { ignoreNamespace: namespace !== undefined })];
  });
  return Object.fromEntries(await Promise.all(entries));
}
