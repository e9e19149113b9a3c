import { demand, isUnset } from '../pack/demand';
import type { Definition } from '../pack/pack';

export const hostPorts: Definition = {
  summary: 'No container takes a port of the node.',
  fix: 'Remove `hostPort` and `hostNetwork`, and reach the pod through a Service.',
  container: ({ container, pod, isLate }) =>
    (container.ports ?? []).map((port, index) =>
      // On the host network, the server makes each of a pod's ports a host port.
      'hostPort' in port || pod.spec.hostNetwork !== true
        ? demand(isLate, port.hostPort, ['ports', index, 'hostPort'], isUnset, 'which takes a port of the node')
        : { at: ['ports', index], message: 'On the host network, this is a port of the node.' },
    ),
};
