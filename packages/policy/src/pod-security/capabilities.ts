import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';

export const BASELINE_CAPABILITIES: readonly string[] =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  );

export const capabilities: PackRule = {
  summary: 'A container adds no capability beyond the usual set of a container runtime.',
  fix: `Remove it. The baseline level allows ${BASELINE_CAPABILITIES.join(', ')}; the restricted level only NET_BIND_SERVICE.`,
  container: ({ container, isLate }) =>
    (container.securityContext?.capabilities?.add ?? []).map((capability, index) =>
      demand(
        isLate,
        capability,
        ['securityContext', 'capabilities', 'add', index],
        (name) => BASELINE_CAPABILITIES.includes(name),
        'which neither the baseline nor the restricted level allows',
      ),
    ),
};
