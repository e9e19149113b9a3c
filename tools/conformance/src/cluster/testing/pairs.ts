// Random pairs of a small cluster and what is deployed to it. Many share one control plane, so each has its own
// namespace, its own nodes and its own topology keys.
import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

export interface Pair {
  readonly name: string;
  /** Nodes, volumes and other people's pods. */
  readonly ground: Json[];
  /** The versions that run already. */
  readonly old: Json[];
  /** What came after those: quotas and LimitRanges. */
  readonly limits: Json[];
  readonly cordoned: string[];
  readonly podSecurity?: string;
  readonly next: Json[];
  /** What happens once `next` runs. */
  readonly later: 'roll' | 'scale';
}

export const NEW_IMAGE = 'app:1';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const ZONE = 'topology.kubernetes.io/zone';
const GPU = 'example.com/gpu';

const object = (apiVersion: string, kind: string, name: string, namespace: string | undefined, fields: Json): Json => ({
  apiVersion,
  kind,
  ...fields,
  metadata: { name, namespace, ...fields.metadata },
});

export function sharedObjects(random: Random): Json[] {
  const priority = (name: string, fields: Json) =>
    object('scheduling.k8s.io/v1', 'PriorityClass', name, undefined, fields);
  const runtime = (name: string, fields: Json) =>
    object('node.k8s.io/v1', 'RuntimeClass', name, undefined, { handler: name, ...fields });
  return [
    priority('low', { value: -5 }),
    priority('usual', { value: 10, globalDefault: random.chance(0.5) }),
    priority('high', { value: 100 }),
    priority('polite', { value: 100, preemptionPolicy: 'Never' }),
    runtime('sandbox', { overhead: { podFixed: { cpu: '250m', memory: '128Mi' } } }),
    runtime('spot', {
      scheduling: { nodeSelector: { pool: 'spot' }, tolerations: [{ key: 'spot', operator: 'Exists' }] },
    }),
  ];
}

export function randomPair(name: string, random: Random): Pair {
  const { int, chance, pick } = random;
  const maybe = <T>(probability: number, make: () => T): T | undefined => (chance(probability) ? make() : undefined);
  const some = <T>(least: number, most: number, make: (index: number) => T): T[] =>
    Array.from({ length: int(least, most) }, (_, index) => make(index));
  const local = (apiVersion: string, kind: string, own: string, fields: Json) =>
    object(apiVersion, kind, own, name, fields);
  const [zone, host] = [`zone-${name}`, `host-${name}`];

  const nodes = some(1, 6, (index) => {
    const [place, pool] = [maybe(0.95, () => pick(['a', 'b', 'c'])), pick(['general', 'general', 'general', 'spot'])];
    const cpu = pick([2, 4, 4, 8]);
    const labels = { pair: name, [host]: `${index}`, [zone]: place, [ZONE]: place, pool, cores: `${cpu}` };
    const effect = pick(['NoSchedule', 'NoSchedule', 'NoExecute', 'PreferNoSchedule']);
    const allocatable = {
      cpu,
      memory: pick(['4Gi', '8Gi', '16Gi']),
      pods: pick([4, 20, 20, 20]),
      'ephemeral-storage': '10Gi',
    };
    return object('v1', 'Node', `${name}-${index}`, undefined, {
      metadata: { labels },
      spec: { taints: pool === 'spot' ? [{ key: 'spot', value: 'yes', effect }] : [] },
      status: { allocatable: { ...allocatable, ...(chance(0.4) && { [GPU]: int(1, 4) }) } },
    });
  });

  const term = (app: string) => ({
    topologyKey: pick([zone, host]),
    labelSelector: chance(0.8)
      ? { matchLabels: { app } }
      : { matchExpressions: [{ key: 'app', operator: 'In', values: [app, 'x'] }] },
    ...pick([
      {},
      {},
      {},
      { namespaces: [name, `${name}-next-door`] },
      { namespaceSelector: { matchLabels: { pair: name } } },
    ]),
  });

  const others = some(0, 5, (index) =>
    object('v1', 'Pod', `other-${index}`, pick([name, `${name}-next-door`]), {
      metadata: { labels: { app: pick(['cache', 'cache', 'batch']) } },
      spec: {
        nodeName: pick(nodes).metadata.name,
        terminationGracePeriodSeconds: 0,
        priorityClassName: pick([undefined, undefined, 'low', 'high']),
        affinity: maybe(0.08, () => ({ podAntiAffinity: { [REQUIRED]: [term('web')] } })),
        containers: [
          {
            name: 'main',
            image: 'other:1',
            resources: { requests: { cpu: pick(['100m', '500m', 1, 2]), memory: pick(['128Mi', '1Gi', '2Gi']) } },
            ports: maybe(0.2, () => [{ containerPort: 80, hostPort: 8080, hostIP: pick([undefined, '10.0.0.1']) }]),
          },
        ],
      },
    }),
  );

  const volumes = some(2, 5, (index) => {
    const place = pick(['a', 'b', 'c']);
    const byAffinity = {
      required: { nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: 'In', values: [place] }] }] },
    };
    return object('v1', 'PersistentVolume', `${name}-${index}`, undefined, {
      spec: {
        capacity: { storage: pick(['1Gi', '5Gi', '5Gi']) },
        accessModes: ['ReadWriteOnce', 'ReadWriteMany'],
        storageClassName: name,
        csi: { driver: 'disks.example', volumeHandle: `${name}-${index}` },
        nodeAffinity: maybe(0.7, () => byAffinity),
      },
    });
  });
  const claimSpec = () => ({
    accessModes: ['ReadWriteMany'],
    storageClassName: name,
    resources: { requests: { storage: pick(['1Gi', '2Gi']) } },
  });
  const hasDisks = chance(0.25);
  const disks = [
    object('storage.k8s.io/v1', 'StorageClass', name, undefined, {
      provisioner: 'kubernetes.io/no-provisioner',
      volumeBindingMode: 'WaitForFirstConsumer',
    }),
    ...volumes,
    object('v1', 'PersistentVolume', `${name}-zonal`, undefined, {
      metadata: { labels: { [ZONE]: pick(['a', 'b__c']) } },
      spec: {
        ...volumes[0].spec,
        capacity: { storage: '5Gi' },
        storageClassName: '',
        nodeAffinity: undefined,
        csi: { driver: 'disks.example', volumeHandle: name },
      },
    }),
    local('v1', 'PersistentVolumeClaim', 'zonal', {
      spec: { ...claimSpec(), storageClassName: '', volumeName: `${name}-zonal` },
    }),
    local('v1', 'PersistentVolumeClaim', 'shared', { spec: claimSpec() }),
  ];

  function resources(): Json {
    const [cpu, memory] = [pick([100, 250, 250, 500, 500, 1000, 1500, 3000]), pick([64, 128, 256, 512, 1024, 3072])];
    const times = (factor: number) => ({ cpu: `${cpu * factor}m`, memory: `${memory * factor}Mi` });
    const [requests, limits] = [times(1), times(pick([1, 2, 4]))];
    return pick([
      {},
      { limits: requests },
      { requests },
      { requests, limits: { memory: limits.memory } },
      { requests, limits },
      { requests, limits },
      { requests, limits: { ...limits, ...pick([{}, {}, { [GPU]: 1 }, { 'ephemeral-storage': '4Gi' }]) } },
    ]);
  }

  function podSpec(app: string, siblings: string[]): Json {
    const securityContext = { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } };
    const container = (own: string) => ({ name: own, image: NEW_IMAGE, resources: resources(), securityContext });
    const requirement = () =>
      pick([
        { key: zone, operator: pick(['In', 'NotIn']), values: pick([['a'], ['a', 'b']]) },
        { key: 'cores', operator: pick(['Gt', 'Lt']), values: [pick(['2', '8'])] },
        { key: zone, operator: pick(['Exists', 'Exists', 'DoesNotExist']) },
      ]);
    const byRevision = () => maybe(0.3, () => ['pod-template-hash']);
    const spread = (topologyKey: string) => ({
      topologyKey,
      maxSkew: pick([1, 1, 2]),
      whenUnsatisfiable: pick(['DoNotSchedule', 'DoNotSchedule', 'DoNotSchedule', 'ScheduleAnyway']),
      labelSelector: { matchLabels: { app } },
      matchLabelKeys: byRevision(),
      nodeTaintsPolicy: pick([undefined, 'Honor']),
      nodeAffinityPolicy: pick([undefined, undefined, 'Ignore']),
    });
    const withDomains = (rule: Json) => ({
      ...rule,
      minDomains: rule.whenUnsatisfiable === 'DoNotSchedule' ? maybe(0.2, () => 3) : undefined,
    });
    const isPodLevel = chance(0.04);
    const port = () => [
      {
        containerPort: 80,
        hostPort: 8080,
        protocol: pick(['TCP', 'TCP', 'UDP']),
        hostIP: pick([undefined, '10.0.0.2']),
      },
    ];
    return {
      terminationGracePeriodSeconds: 0,
      securityContext: maybe(0.7, () => ({ runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } })),
      serviceAccountName: maybe(0.1, () => pick(['app', 'app', 'app', 'ap'])),
      priorityClassName: maybe(0.2, () => pick(['low', 'high', 'high', 'high', 'polite', 'polite', 'hihg'])),
      runtimeClassName: maybe(0.1, () => pick(['sandbox', 'sandbox', 'sandbox', 'spot', 'spot', 'none'])),
      nodeSelector: { pair: name, pool: maybe(0.12, () => pick(['general', 'general', 'spot'])) },
      tolerations: maybe(0.4, () => [
        pick([
          { operator: 'Exists' },
          { key: 'spot', operator: 'Exists', effect: 'NoSchedule' },
          { key: 'spot', value: pick(['yes', 'yes', 'no']) },
        ]),
      ]),
      affinity: {
        nodeAffinity: maybe(0.12, () => ({
          [REQUIRED]: { nodeSelectorTerms: some(1, 2, () => ({ matchExpressions: some(1, 2, requirement) })) },
        })),
        podAffinity: maybe(0.08, () => ({ [REQUIRED]: [term(pick(['cache', 'cache', app, ...siblings]))] })),
        podAntiAffinity: maybe(0.15, () => ({
          [REQUIRED]: [{ ...term(pick([app, app, app, 'cache'])), matchLabelKeys: byRevision() }],
        })),
      },
      topologySpreadConstraints: maybe(0.2, () =>
        pick([[zone], [zone], [host], [zone, host]])
          .map(spread)
          .map(withDomains),
      ),
      resources: isPodLevel
        ? pick([{ limits: { cpu: 1, memory: '1Gi' } }, { requests: { cpu: 1 }, limits: { cpu: 2 } }])
        : undefined,
      volumes: hasDisks
        ? maybe(0.5, () => [{ name: 'files', persistentVolumeClaim: { claimName: pick(['zonal', 'shared']) } }])
        : undefined,
      initContainers: isPodLevel
        ? undefined
        : maybe(0.25, () =>
            some(1, 2, (index) => ({ ...container(`init-${index}`), restartPolicy: maybe(0.5, () => 'Always') })),
          ),
      containers: [
        { ...container('main'), ports: maybe(0.08, port), ...(isPodLevel && { resources: {} }) },
        ...(!isPodLevel && chance(0.15) ? [container('second')] : []),
      ],
    };
  }

  function workload(app: string, kind: string, siblings: string[]): Json {
    const template = { metadata: { labels: { app } }, spec: podSpec(app, siblings) };
    const selector = { matchLabels: { app } };
    const rolling = pick([
      undefined,
      undefined,
      { maxSurge: 1, maxUnavailable: 0 },
      { maxSurge: 0, maxUnavailable: 1 },
      { maxSurge: '50%', maxUnavailable: '40%' },
    ]);
    if (kind === 'Job') {
      Object.assign(template.spec, { restartPolicy: 'Never', activeDeadlineSeconds: maybe(0.3, () => 9999) });
      return local('batch/v1', kind, app, { spec: { template, ...pick([{}, { completions: 3, parallelism: 3 }]) } });
    }
    const own = {
      Deployment: { replicas: int(1, 5), strategy: chance(0.1) ? { type: 'Recreate' } : { rollingUpdate: rolling } },
      StatefulSet: {
        replicas: int(1, 4),
        podManagementPolicy: pick(['OrderedReady', 'Parallel']),
        volumeClaimTemplates: hasDisks ? [{ metadata: { name: 'data' }, spec: claimSpec() }] : undefined,
      },
      DaemonSet: { updateStrategy: maybe(0.3, () => ({ rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } })) },
    }[kind];
    return local('apps/v1', kind, app, { spec: { selector, template, ...own } });
  }

  /** Most changes are of the image alone, or of one more thing. */
  function earlier(next: Json): Json {
    const old = JSON.parse(JSON.stringify(next));
    const [pod, other] = [old.spec.template.spec, podSpec(next.metadata.name, [])];
    for (const field of some(0, 2, () =>
      pick(['affinity', 'nodeSelector', 'topologySpreadConstraints', 'tolerations']),
    ))
      pod[field] = other[field];
    if (chance(0.35) && !pod.resources) pod.containers[0].resources = resources();
    if (chance(0.25) && old.spec.replicas) old.spec.replicas = int(1, 4);
    pod.containers[0].image = 'app:0';
    // It has to be made at all.
    if (pod.serviceAccountName === 'ap') pod.serviceAccountName = 'app';
    if (pod.priorityClassName === 'hihg') delete pod.priorityClassName;
    if (pod.runtimeClassName === 'none' || pod.nodeSelector.pool) delete pod.runtimeClassName;
    return old;
  }

  const kind = () =>
    pick([
      'Deployment',
      'Deployment',
      'Deployment',
      'Deployment',
      'Deployment',
      'StatefulSet',
      'StatefulSet',
      'DaemonSet',
      'Job',
    ]);
  const next = chance(0.15)
    ? [workload('web', kind(), ['api']), workload('api', 'Deployment', [])]
    : [workload('web', kind(), [])];
  const old = chance(0.5) ? next.filter((each) => each.kind !== 'Job').map(earlier) : [];
  const later = next.length === 1 && next[0].kind === 'Deployment' && chance(0.3) ? 'scale' : 'roll';
  if (later === 'scale') {
    const { replicas } = next[0].spec;
    const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
    next.push(
      local('autoscaling/v1', 'HorizontalPodAutoscaler', 'web', {
        spec: { scaleTargetRef, minReplicas: replicas, maxReplicas: replicas + int(1, 5) },
      }),
    );
  }

  const scopes = () =>
    pick([
      { scopes: [pick(['Terminating', 'NotTerminating', 'NotBestEffort'])] },
      {
        scopeSelector: {
          matchExpressions: [
            { scopeName: 'PriorityClass', operator: pick(['In', 'NotIn']), values: ['high', 'usual'] },
          ],
        },
      },
      {
        scopeSelector: {
          matchExpressions: [{ scopeName: pick(['PriorityClass', 'CrossNamespacePodAffinity']), operator: 'Exists' }],
        },
      },
    ]);
  const compute = () =>
    pick([
      { 'requests.cpu': int(2, 12) },
      { cpu: int(2, 12), memory: `${int(2, 16)}Gi` },
      { 'limits.memory': `${int(2, 24)}Gi` },
      { 'limits.cpu': int(4, 24), 'requests.memory': `${int(2, 16)}Gi` },
      { pods: int(2, 9) },
    ]);
  const quota = (index: number) =>
    local('v1', 'ResourceQuota', `quota-${index}`, {
      spec: pick([
        { hard: compute() },
        { hard: compute() },
        { hard: compute(), ...scopes() },
        { hard: { pods: int(0, 4) }, scopes: ['BestEffort'] },
        { hard: { 'count/pods': int(3, 9), [`requests.${GPU}`]: int(0, 3), 'requests.ephemeral-storage': '9Gi' } },
        {
          hard: pick([
            { persistentvolumeclaims: int(3, 6) },
            { [`${name}.storageclass.storage.k8s.io/requests.storage`]: `${int(3, 9)}Gi` },
          ]),
        },
      ]),
    });
  const range = () =>
    local('v1', 'LimitRange', 'range', {
      spec: {
        limits: pick([
          [{ type: 'Container', default: { cpu: 1, memory: '1Gi' }, defaultRequest: { cpu: '200m', memory: '256Mi' } }],
          [{ type: 'Container', max: { cpu: pick([2, 4]), memory: '4Gi' } }],
          [{ type: 'Container', min: { cpu: '200m' }, default: { memory: '2Gi' } }],
          [{ type: 'Container', maxLimitRequestRatio: { memory: pick([2, 3]) }, default: { memory: '1Gi' } }],
          [{ type: 'Pod', max: { memory: '4Gi' } }],
          [
            { type: 'Pod', min: { cpu: '300m' } },
            { type: 'Container', defaultRequest: { cpu: '300m' } },
          ],
          [
            { type: 'Pod', maxLimitRequestRatio: { cpu: 2 } },
            { type: 'PersistentVolumeClaim', max: { storage: '1500Mi' } },
          ],
        ]),
      },
    });

  const pair: Pair = {
    name,
    ground: [...nodes, local('v1', 'ServiceAccount', 'app', {}), ...others, ...(hasDisks ? disks : [])],
    old,
    limits: [...(chance(0.35) ? some(1, 2, quota) : []), ...(chance(0.2) ? [range()] : [])],
    cordoned: nodes.filter(() => chance(0.05)).map(({ metadata }) => metadata.name),
    podSecurity: maybe(0.1, () => pick(['baseline', 'restricted'])),
    next,
    later,
  };
  return JSON.parse(JSON.stringify(pair));
}
