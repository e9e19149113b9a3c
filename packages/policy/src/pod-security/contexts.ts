import type { k8s, Pointer, RuleContext, Verdict } from '@kubeloom/core';
import type { IsLate } from '../pack/demand';
import type { Definition } from '../pack/pack';

type SharedContext = k8s.PodSecurityContext | k8s.SecurityContext;

/** The checks for a setting that both the pod's and each container's security context can hold. */
export function inBothContexts(
  check: (context: SharedContext, at: Pointer, isLate: IsLate, known: RuleContext['known']) => Verdict,
): Required<Pick<Definition, 'pod' | 'container'>> {
  return {
    pod: ({ pod, isLate, known }) => check(pod.spec.securityContext ?? {}, ['spec', 'securityContext'], isLate, known),
    container: ({ container, isLate, known }) =>
      check(container.securityContext ?? {}, ['securityContext'], isLate, known),
  };
}

/** The checks for a control that means nothing on Windows, whose pods the standard excuses from it. */
export function unlessWindows(check: NonNullable<Definition['container']>): Pick<Definition, 'container'> {
  return { container: (context) => (context.pod.spec.os?.name === 'windows' ? 'not-applicable' : check(context)) };
}

export const isConfined = (type: string | undefined): boolean =>
  type === undefined || type === 'RuntimeDefault' || type === 'Localhost';
