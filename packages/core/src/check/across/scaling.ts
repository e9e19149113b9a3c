import { titleOf } from '../../diagnostics/title';
import type * as K from '../../generated/types';
import { valueAt } from '../../values/data';
import { runningContainers } from '../walk/containers';
import { withDefault } from '../rules/combinators';
import type { Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import type { Names } from './names';
import type { Listed, Workload, World } from './world';

type Autoscaler = Listed<K.HorizontalPodAutoscaler>;

/** The fewest pods that a workload runs, or `null` when that is unknown. */
export type LeastReplicas = (workload: Workload) => number | null;

export function autoscalersFitWorkloads(world: World, names: Names): LeastReplicas {
  const { scales } = world.relations;
  for (const { from, to, pointer, target } of scales.all) {
    const autoscaler = world.of<K.HorizontalPodAutoscaler>(from);
    const { replicas } = world.scope.catalog.kind(to.kind, to.group);
    if (!replicas || valueAt(autoscaler.object, pointer) === null) continue;
    names.check(to, 'needed', autoscaler.at, ...pointer);
    if (!target) continue;
    const { object, at } = world.of(target);
    // Within one intent, this is an error of the model.
    if (valueAt(object, replicas) !== undefined && from.owner !== target.id) {
      const message = `replicas is set, so every apply resets the count that ${titleOf(autoscaler.id)} chose.`;
      at.report('autoscale/fixed-replicas', message, 'Remove replicas.', ...replicas);
    }
    const workload = world.workloadOf(target);
    if (workload?.pod && autoscaler.at.builtIn && !world.all('LimitRange').length)
      checkRequests(autoscaler, workload, workload.pod);
  }
  return ({ object, at: { subject } }) => {
    if (!subject.info.replicas) return null;
    const scaling = scales.to(subject).at(-1);
    const count = scaling ? scaling.min : withDefault(valueAt(object, subject.info.replicas), 1);
    return Number.isInteger(count) ? (count as number) : null;
  };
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
    const message = `The target is a percentage of the ${name} request, but container ${show(lacking.name)} of ${titleOf(workload.id)} has no such request, so the workload will not scale.`;
    at.report('autoscale/missing-request', message, `Give the container a ${name} request.`, 'spec', 'metrics', index);
  });
}
