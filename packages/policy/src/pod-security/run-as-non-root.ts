import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';

const COMPLAINT = 'so a container may run as root';

export const runAsNonRoot: PackRule = {
  summary: 'Every container must run as a non-root user.',
  fix: 'Set `securityContext.runAsNonRoot` to true, on the pod or on each container.',
  pod: ({ pod, isLate }) =>
    demand(
      isLate,
      pod.spec.securityContext?.runAsNonRoot,
      ['spec', 'securityContext', 'runAsNonRoot'],
      (value) => value !== false,
      COMPLAINT,
    ),
  container({ pod, container, isLate }) {
    const own = container.securityContext?.runAsNonRoot;
    // What it inherits is judged once, on the pod.
    if (own === undefined && 'runAsNonRoot' in (pod.spec.securityContext ?? {})) return 'pass';
    return demand(isLate, own, ['securityContext', 'runAsNonRoot'], (value) => value === true, COMPLAINT);
  },
};
