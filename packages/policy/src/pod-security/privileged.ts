import { demand, isUnset } from '../pack/demand';
import type { Definition } from '../pack/pack';

export const privileged: Definition = {
  summary: 'No container is privileged.',
  fix: 'Remove `privileged`.',
  container: ({ container, isLate }) =>
    demand(
      isLate,
      container.securityContext?.privileged,
      ['securityContext', 'privileged'],
      isUnset,
      'which gives the container all rights on the node',
    ),
};
