import { closest, show } from '../diagnostics/wording';
import { asData, asList, isData, valueAt, type Data, type Pointer } from '../values/data';
import { merge } from '../values/merge';
import type { LowerContext } from './context';
import { peerNamespace, podsOf, requiredSelector, type Pods } from './selector';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const FIELDS = ['priority', 'runtimeClass', 'spread', 'near', 'awayFrom', 'nodes', 'tolerations'];
const DEFAULT_WEIGHT = 100;
/** An older server drops `matchLabelKeys` and `nodeTaintsPolicy`, which would fail a Terraform apply. */
const FULL_SPREAD_SINCE = 27;

const TOPOLOGY_KEYS = new Map<unknown, string>([
  ['zone', 'topology.kubernetes.io/zone'],
  ['region', 'topology.kubernetes.io/region'],
  ['host', 'kubernetes.io/hostname'],
]);

function topologyKey(topology: unknown, prop: Pointer, context: LowerContext): unknown {
  const key = TOPOLOGY_KEYS.get(topology);
  if (key !== undefined || typeof topology !== 'string') return key ?? topology;
  const meant = topology === 'hostname' ? 'host' : closest(topology, TOPOLOGY_KEYS.keys() as Iterable<string>, 1);
  if (meant !== undefined) {
    const message = `${show(topology)} is taken for a node label, which nodes do not have by default.`;
    context.fail('scheduling/misspelt-topology', prop, message, `Did you mean ${show(meant)}?`);
  }
  return topology;
}

/** The pod spec's fields that `scheduling` sets, on top of what `pod` says in Kubernetes' own words. */
export function lowerScheduling(given: unknown, pod: Data, self: Pods, context: LowerContext): Data {
  const scheduling = context.fields(given, FIELDS, ['scheduling']);
  const fields: Data = {
    priorityClassName: context.nameIn(scheduling.priority, 'PriorityClass', ['scheduling', 'priority']),
    runtimeClassName: context.nameIn(scheduling.runtimeClass, 'RuntimeClass', ['scheduling', 'runtimeClass']),
  };
  const append = (field: string, more: readonly unknown[]): void => {
    if (more.length > 0) fields[field] = [...context.list(pod[field], ['pod', field]), ...more];
  };
  append('tolerations', asList(scheduling.tolerations));
  append('topologySpreadConstraints', spread(scheduling.spread, self, context));

  const { near, awayFrom, nodes } = scheduling;
  if (near === undefined && awayFrom === undefined && nodes === undefined) return fields;
  const own = context.map(pod.affinity, ['pod', 'affinity']);
  fields.affinity = merge(own, {
    nodeAffinity: nodeAffinity(nodes, asData(own.nodeAffinity), context),
    podAffinity: podAffinity(near, asData(own.podAffinity), self, ['scheduling', 'near'], context),
    podAntiAffinity: podAffinity(awayFrom, asData(own.podAntiAffinity), self, ['scheduling', 'awayFrom'], context),
  });
  return fields;
}

function spread(given: unknown, self: Pods, context: LowerContext): Data[] {
  const isRecent = (context.bundle.settings.kubernetesMinor ?? Infinity) >= FULL_SPREAD_SINCE;
  return Object.entries(context.map(given, ['scheduling', 'spread'])).map(([topology, how]) => {
    const prop = ['scheduling', 'spread', topology];
    const { mode, ...options } = isData(how) ? how : { mode: how };
    const required = context.choice(mode ?? '', ['prefer', 'require'], prop) === 'require';
    return {
      maxSkew: 1,
      topologyKey: topologyKey(topology, prop, context),
      whenUnsatisfiable: required ? 'DoNotSchedule' : 'ScheduleAnyway',
      labelSelector: requiredSelector(self, prop, context),
      // Counting old pods too would leave the new ones lopsided once a rollout ends.
      matchLabelKeys: isRecent && self.id.kind === 'Deployment' ? ['pod-template-hash'] : undefined,
      // A node that the pods cannot use would count as an empty domain, and leave them Pending.
      nodeTaintsPolicy: isRecent && required ? 'Honor' : undefined,
      ...options,
    };
  });
}

function podAffinity(given: unknown, own: Data, self: Pods, prop: Pointer, context: LowerContext): Data | undefined {
  const required: unknown[] = [];
  const preferred: unknown[] = [];
  for (const entry of [given ?? []].flat() as unknown[]) {
    const options = isData(entry)
      ? context.fields(entry, ['workload', 'topology', 'weight'], prop)
      : { workload: entry };
    const pods = options.workload === 'self' ? self : podsOf(options.workload, 'anywhere', prop, context);
    if (!pods) continue;
    const namespace = peerNamespace(pods, prop, context);
    const term = {
      labelSelector: requiredSelector(pods, prop, context),
      namespaces: namespace === undefined ? undefined : [namespace],
      topologyKey: topologyKey(options.topology ?? 'host', prop, context),
    };
    if (options.weight == null) required.push(term);
    else preferred.push({ weight: options.weight, podAffinityTerm: term });
  }
  if (required.length + preferred.length === 0) return undefined;
  return { [REQUIRED]: appended(own[REQUIRED], required), [PREFERRED]: appended(own[PREFERRED], preferred) };
}

function nodeAffinity(given: unknown, own: Data, context: LowerContext): Data | undefined {
  const prop = ['scheduling', 'nodes'];
  const nodes = context.fields(given, ['require', 'prefer'], prop);
  const matches = (field: string): Data[] =>
    Object.entries(context.map(nodes[field], [...prop, field])).map(([key, match]) => requirement(key, match));
  const required = matches('require');
  const preferred = matches('prefer').map(({ weight, ...match }) => ({
    weight: weight ?? DEFAULT_WEIGHT,
    preference: { matchExpressions: [match] },
  }));
  if (required.length + preferred.length === 0) return undefined;

  // Terms are alternatives, so a requirement holds only if it is in every one of them.
  const terms = asList(valueAt(own, [REQUIRED, 'nodeSelectorTerms']));
  const nodeSelectorTerms = (terms.length > 0 ? terms : [{}]).map((term) =>
    merge(term, { matchExpressions: appended(asData(term).matchExpressions, required) }),
  );
  return {
    [REQUIRED]: required.length > 0 ? { nodeSelectorTerms } : undefined,
    [PREFERRED]: appended(own[PREFERRED], preferred),
  };
}

function requirement(key: string, match: unknown): Data {
  return { key, operator: 'In', ...(isData(match) ? match : { values: [match].flat() }) };
}

function appended(list: unknown, more: readonly unknown[]): unknown[] | undefined {
  return more.length > 0 ? [list ?? [], more].flat() : undefined;
}
