import type { KubernetesObject } from '@kubeloom/core';
import { plannedTypeOf } from './settings';
import type { Item, PlannedType } from './types';

export function isImported({ subject, settings: { adopt, type }, patch }: Item): boolean {
  // `kubectl_manifest` would print an imported Secret's values in the plan. Creating one takes it over just as well.
  const wouldLeak = type === 'kubectl_manifest' && plannedTypeOf(subject) === 'kubernetes_secret_v1';
  return adopt === true && !patch && !wouldLeak;
}

export function importIdOf({ apiVersion, kind, metadata }: KubernetesObject, type: PlannedType): string {
  const { name, namespace } = metadata;
  if (type === 'kubectl_manifest') return [apiVersion, kind, name, namespace ?? []].flat().join('//');
  if (type !== 'kubernetes_manifest') return namespace === undefined ? name : `${namespace}/${name}`;
  return `apiVersion=${apiVersion},kind=${kind},${namespace === undefined ? '' : `namespace=${namespace},`}name=${name}`;
}
