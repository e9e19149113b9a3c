import type { ContainerContext } from '@kubeloom/core';
import { REPLICATED } from './replica-count';

export const SERVERS = [...REPLICATED, 'DaemonSet', 'ReplicaSet', 'ReplicationController'];

/** Whether it is a main container that takes requests. */
export function serves({ container, role, pod: { spec }, attached }: ContainerContext): boolean {
  if (role !== 'main') return false;
  // A Service can aim at a port that no container declares.
  return spec.containers.some(({ ports }) => ports?.length)
    ? !!container.ports?.length
    : container === spec.containers[0] && attached('Service').length > 0;
}
