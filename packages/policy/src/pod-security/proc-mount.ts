import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';

export const procMount: PackRule = {
  summary: 'No container unmasks /proc.',
  fix: 'Remove `procMount`.',
  container: ({ container, isLate }) =>
    demand(
      isLate,
      container.securityContext?.procMount,
      ['securityContext', 'procMount'],
      (type) => type === undefined || type === 'Default',
      'which exposes all of /proc',
    ),
};
