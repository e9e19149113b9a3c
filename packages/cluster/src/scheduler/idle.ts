import type { k8s } from '@kubeloom/core';
import { holdsLate, isAtRest, type Subject } from '@kubeloom/core/internal';
import type { Review } from '../review';
import { nodeObstacle } from './nodes';
import { daemonTolerations } from './tolerations';

/** Whether a workload makes no pod here: it is suspended or scaled to zero, or a DaemonSet that no node suits. */
export function isIdle(subject: Subject, { before, scope }: Review): boolean {
  if (isAtRest(subject, scope)) return true;
  if (!subject.info.builtIn || subject.id.kind !== 'DaemonSet' || !before.shows('Node')) return false;
  const spec = subject.podTemplate?.spec as k8s.PodSpec | undefined;
  if (!spec || holdsLate([spec.nodeName, spec.nodeSelector, spec.affinity, spec.tolerations])) return false;
  const pod = { ...spec, tolerations: [...(spec.tolerations ?? []), ...daemonTolerations(spec.hostNetwork)] };
  return before.list<k8s.Node>('Node').every((node) => nodeObstacle(node, pod));
}
