import type { KubernetesObject } from '@kubeloom/core';
import type { ResourceType } from './types';

export function importIdOf({ apiVersion, kind, metadata }: KubernetesObject, type: ResourceType): string {
  const { name, namespace } = metadata;
  if (type !== 'kubernetes_manifest') return namespace === undefined ? name : `${namespace}/${name}`;
  return `apiVersion=${apiVersion},kind=${kind},${namespace === undefined ? '' : `namespace=${namespace},`}name=${name}`;
}
