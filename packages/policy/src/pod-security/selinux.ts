import { demand, isUnset } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { inBothContexts } from './contexts';

const TYPES = ['container_t', 'container_init_t', 'container_kvm_t', 'container_engine_t'];

export const seLinux: PackRule = {
  summary: 'SELinux options set no user or role, and only a container type.',
  fix: `Remove it. Only \`level\` may be set, and \`type\` to ${TYPES.join(', ')}.`,
  ...inBothContexts(({ seLinuxOptions: options }, at, isLate) =>
    options
      ? (['type', 'user', 'role'] as const).map((field) =>
          demand(
            isLate,
            options[field],
            [...at, 'seLinuxOptions', field],
            field === 'type' ? (type) => !type || TYPES.includes(type) : isUnset,
            'which escapes the SELinux confinement of containers',
          ),
        )
      : 'pass',
  ),
};
