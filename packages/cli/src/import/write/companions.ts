import type { k8s } from '@kubeloom/core';
import { valueAt, type Data } from '@kubeloom/core/internal';
import { isBlank } from '../code/nodes';
import type { Entry } from '../read/entry';
import { specOf } from '../read/forms';
import type { CompanionField } from '../read/links';
import { isSame } from '../verify/difference';
import { serviceSpecProps } from './network';
import type { Scope } from './scope';

const WRITERS: Readonly<Record<CompanionField, (entry: Entry, workload: Entry) => Data>> = {
  headless: (entry, workload) => ({ ...serviceSpecProps(entry, workload), clusterIP: undefined }),
  expose: serviceSpecProps,
  autoscale: autoscaleProps,
  disruption: (entry) => ({ ...specOf(entry), selector: undefined }),
};

export function companionProps(workload: Entry, scope: Scope): Data {
  const props: Data = {};
  for (const field of Object.keys(WRITERS) as CompanionField[]) {
    const entry = scope.links.companions.get(workload)?.get(field);
    if (!entry) continue;
    const fields = { ...scope.companionMetadataOf(entry, workload), ...WRITERS[field](entry, workload) };
    props[field] = entry.id.kind === 'Service' && isBlank(fields) ? true : fields;
  }
  return props;
}

function autoscaleProps(entry: Entry): Data {
  const {
    minReplicas,
    maxReplicas,
    metrics = [],
    behavior,
  } = specOf(entry) as Partial<k8s.HorizontalPodAutoscalerSpec>;
  const others = [...metrics];

  /** The shorthands come first in the list, so only its head can become one. */
  function takePercent(name: string): unknown {
    const averageUtilization = valueAt(others, [0, 'resource', 'target', 'averageUtilization']);
    const plain = { type: 'Resource', resource: { name, target: { type: 'Utilization', averageUtilization } } };
    if (averageUtilization === undefined || !isSame(others[0], plain)) return undefined;
    others.shift();
    return averageUtilization;
  }

  const percents = { cpuPercent: takePercent('cpu'), memoryPercent: takePercent('memory') };
  return { min: minReplicas, max: maxReplicas, ...percents, metrics: others.length > 0 ? others : undefined, behavior };
}
