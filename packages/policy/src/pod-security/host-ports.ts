import { demand, isUnset } from '../pack/demand';
import type { PackRule } from '../pack/pack';

export const hostPorts: PackRule = {
  summary: 'No container uses a host port.',
  fix: 'Remove `hostPort` and `hostNetwork`, and reach the pod through a Service.',
  container: ({ container, pod, isLate }) =>
    (container.ports ?? []).map((port, index) =>
      // On the host network, the server makes each of a pod's ports a host port.
      'hostPort' in port || pod.spec.hostNetwork !== true
        ? demand(isLate, port.hostPort, ['ports', index, 'hostPort'], isUnset, 'which binds a port on the node')
        : { at: ['ports', index], message: 'With hostNetwork, this port is bound on the node.' },
    ),
};
