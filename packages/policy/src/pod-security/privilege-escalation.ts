import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { unlessWindows } from './contexts';

export const privilegeEscalation: PackRule = {
  summary: 'Every container forbids privilege escalation.',
  fix: 'Set `securityContext.allowPrivilegeEscalation` to false.',
  ...unlessWindows(({ container, isLate }) =>
    demand(
      isLate,
      container.securityContext?.allowPrivilegeEscalation,
      ['securityContext', 'allowPrivilegeEscalation'],
      (allowed) => allowed === false,
      'so a process can gain privileges',
    ),
  ),
};
