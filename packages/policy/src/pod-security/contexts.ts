import type { k8s, PodContext, Pointer, RuleContext, Verdict } from '@kubeloom/core';
import type { IsLate } from '../pack/demand';
import type { PackRule } from '../pack/pack';

type SharedContext = k8s.PodSecurityContext | k8s.SecurityContext;

/** The checks for a setting that both the pod's and each container's security context can hold. */
export function inBothContexts(
  check: (context: SharedContext, at: Pointer, isLate: IsLate, known: RuleContext['known']) => Verdict,
): Required<Pick<PackRule, 'pod' | 'container'>> {
  return {
    pod: ({ pod, isLate, known }) => check(pod.spec.securityContext ?? {}, ['spec', 'securityContext'], isLate, known),
    container: ({ container, isLate, known }) =>
      check(container.securityContext ?? {}, ['securityContext'], isLate, known),
  };
}

/** The checks for a control that means nothing on Windows, whose pods the standard excuses from it. */
export function unlessWindows(check: NonNullable<PackRule['container']>): Pick<PackRule, 'container'> {
  return { container: (context) => (context.pod.spec.os?.name === 'windows' ? 'not-applicable' : check(context)) };
}

/** From 1.35 on, the standard excuses a pod in a user namespace from a control, as its root is not the node's. */
export function unlessUserNamespace({ pod, container, ...rest }: PackRule): PackRule {
  const isExcused = ({ kubernetesMinor = 0, pod: { spec } }: PodContext): boolean =>
    kubernetesMinor >= 35 && spec.hostUsers === false;
  return {
    ...rest,
    ...(pod && { pod: (context) => (isExcused(context) ? 'not-applicable' : pod(context)) }),
    ...(container && { container: (context) => (isExcused(context) ? 'not-applicable' : container(context)) }),
  };
}

export const isConfined = (type: string | undefined): boolean =>
  type === undefined || type === 'RuntimeDefault' || type === 'Localhost';
