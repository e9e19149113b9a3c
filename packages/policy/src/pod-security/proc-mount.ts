import { demand } from '../pack/demand';
import type { Definition } from '../pack/pack';

export const procMount: Definition = {
  summary: '/proc keeps its masks.',
  fix: 'Remove `procMount`.',
  container: ({ container, isLate }) =>
    demand(
      isLate,
      container.securityContext?.procMount,
      ['securityContext', 'procMount'],
      (type) => type === undefined || type === 'Default',
      'which uncovers all of /proc',
    ),
};
