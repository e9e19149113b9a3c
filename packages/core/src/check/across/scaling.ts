import type * as K from '../../generated/types';
import { runningContainers } from '../pods';
import { withDefault } from '../rules/combinators';
import type { Seen } from '../walk/spec';
import { show } from '../wording';
import type { Names } from './names';
import { titleOf, type Listed, type Workload, type World } from './world';

const SCALABLE = new Set(['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController']);

type Autoscaler = Listed<K.HorizontalPodAutoscaler>;

/** The fewest pods that a workload runs, or `null` when that is unknown. */
export type LeastReplicas = (workload: Workload) => number | null;

export function autoscalersFitWorkloads(world: World, names: Names): LeastReplicas {
  const autoscalers = new Map<Workload, Autoscaler>();
  for (const autoscaler of world.all<K.HorizontalPodAutoscaler>('HorizontalPodAutoscaler')) {
    const { kind, name } = autoscaler.object.spec?.scaleTargetRef ?? {};
    if (!kind || !name || !SCALABLE.has(kind)) continue;
    const id = { ...autoscaler.id, kind, name };
    names.check(id, 'needed', autoscaler.at, 'spec', 'scaleTargetRef', 'name');
    const workload = world.findWorkload(id);
    if (!workload) continue;
    autoscalers.set(workload, autoscaler);
    checkReplicas(autoscaler, workload);
    if (workload.pod && !world.all('LimitRange').length) checkRequests(autoscaler, workload, workload.pod);
  }
  return (workload) => {
    const autoscaler = autoscalers.get(workload);
    if (!SCALABLE.has(workload.id.kind)) return null;
    return withDefault(autoscaler ? autoscaler.object.spec?.minReplicas : workload.object.spec?.replicas, 1);
  };
}

function checkReplicas(autoscaler: Autoscaler, { object, at }: Workload): void {
  // Within one intent, this is an error of the model.
  if (
    object.spec?.replicas === undefined ||
    (at.subject.origin === 'intent' && autoscaler.at.subject.origin === 'intent')
  )
    return;
  const message = `replicas is set, so each apply undoes the work of ${titleOf(autoscaler)}.`;
  at.report('autoscale/fixed-replicas', message, 'Remove replicas.', 'spec', 'replicas');
}

function checkRequests({ object, at }: Autoscaler, workload: Workload, pod: Seen<K.PodSpec>): void {
  const asks = (resources: Seen<K.ResourceRequirements> | null | undefined, name: string): boolean =>
    resources === null ||
    [resources?.requests, resources?.limits].some((side) => side === null || side?.[name] !== undefined);
  object.spec?.metrics?.forEach(({ resource, containerResource }, index) => {
    const { name, target } = resource ?? containerResource ?? {};
    if (!name || !target?.averageUtilization || (resource && asks(pod.resources, name))) return;
    const lacking = runningContainers(pod).find(
      (container) =>
        container.name &&
        (resource || container.name === containerResource?.container) &&
        !asks(container.resources, name),
    );
    if (!lacking) return;
    const message = `The target is a share of the ${name} request, and container ${show(lacking.name)} of ${titleOf(workload)} makes none, so it will not scale.`;
    at.report('autoscale/missing-request', message, `Give the container a ${name} request.`, 'spec', 'metrics', index);
  });
}
