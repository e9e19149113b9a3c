import { demand, isUnset } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { inBothContexts } from './contexts';

export const hostProcess: PackRule = {
  summary: 'No Windows container runs as a process of the node.',
  fix: 'Remove `hostProcess`.',
  ...inBothContexts(({ windowsOptions }, at, isLate) =>
    demand(
      isLate,
      windowsOptions?.hostProcess,
      [...at, 'windowsOptions', 'hostProcess'],
      isUnset,
      'which runs it on the node itself',
    ),
  ),
};
