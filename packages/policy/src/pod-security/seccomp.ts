import { demand } from '../pack/demand';
import type { Definition } from '../pack/pack';
import { inBothContexts, isConfined } from './contexts';

export const seccomp: Definition = {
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
