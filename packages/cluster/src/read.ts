import type { KubernetesObject, Snapshot } from '@kubeloom/core';
import { makeSnapshot } from '@kubeloom/core/internal';
import { checkCluster } from './check';
import { codes } from './codes';
import { Cluster, EVERYWHERE, kindOf } from './snapshot/cluster';

/** Makes a snapshot for a bundle's `snapshot`, or for `compile`. */
export function readSnapshot(...documents: readonly unknown[]): Snapshot {
  const objects = documents.flatMap((each) => (each as { items: KubernetesObject[] }).items);
  const cluster = new Cluster(objects, {
    shown: new Map(objects.map((each) => [kindOf(each), new Set([EVERYWHERE])])),
  });
  return makeSnapshot({ codes, check: (scope, found, report) => checkCluster(cluster, scope, found, report) });
}
