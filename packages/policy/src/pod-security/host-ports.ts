import { demand, isUnset } from '../demand';
import type { Definition } from '../pack';

export const hostPorts: Definition = {
  summary: 'No container takes a port of the node.',
  fix: 'Remove `hostPort`, and reach the pod through a Service.',
  container: ({ container, isLate }) =>
    (container.ports ?? []).map(({ hostPort }, index) =>
      demand(isLate, hostPort, ['ports', index, 'hostPort'], isUnset, 'which takes a port of the node'),
    ),
};
