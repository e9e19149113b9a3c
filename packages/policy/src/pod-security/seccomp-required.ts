import type { PackRule } from '../pack/pack';
import { unlessWindows } from './contexts';

export const seccompRequired: PackRule = {
  summary: 'Every container has a seccomp profile.',
  fix: "Set `securityContext.seccompProfile` to { type: 'RuntimeDefault' }, on the pod or on each container.",
  ...unlessWindows(({ pod, container }) =>
    (container.securityContext?.seccompProfile ?? pod.spec.securityContext?.seccompProfile)
      ? 'pass'
      : {
          at: ['securityContext', 'seccompProfile'],
          message: 'Neither the container nor its pod has a seccomp profile.',
        },
  ),
};
