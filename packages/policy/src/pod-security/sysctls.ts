import { safeSysctls } from '@kubeloom/core/adapter';
import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';

export const sysctls: PackRule = {
  summary: 'A pod sets only the sysctls that cannot affect other pods.',
  fix: `Remove it. In Kubernetes 1.34 the safe ones are ${safeSysctls().join(', ')}.`,
  pod: ({ pod, isLate, kubernetesMinor }) =>
    (pod.spec.securityContext?.sysctls ?? []).map(({ name }, index) =>
      demand(
        isLate,
        name,
        ['spec', 'securityContext', 'sysctls', index, 'name'],
        (each) => safeSysctls(kubernetesMinor).includes(each),
        `which is not a safe sysctl${kubernetesMinor ? ` in Kubernetes 1.${kubernetesMinor}` : ''}`,
      ),
    ),
};
