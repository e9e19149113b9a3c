import { demand, isUnset } from '../pack/demand';
import type { PackRule } from '../pack/pack';

export const privileged: PackRule = {
  summary: 'No container is privileged.',
  fix: 'Remove `privileged`.',
  container: ({ container, isLate }) =>
    demand(
      isLate,
      container.securityContext?.privileged,
      ['securityContext', 'privileged'],
      isUnset,
      'which gives the container full access to the node',
    ),
};
