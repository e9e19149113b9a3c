import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { inBothContexts, isConfined } from './contexts';

export const seccomp: PackRule = {
  summary: 'Seccomp is not turned off.',
  fix: "Set the type to 'RuntimeDefault' or 'Localhost'.",
  ...inBothContexts(({ seccompProfile }, at, isLate) =>
    demand(
      isLate,
      seccompProfile?.type,
      [...at, 'seccompProfile', 'type'],
      isConfined,
      'which allows every system call',
    ),
  ),
};
