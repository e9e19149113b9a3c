import { cronJob, daemonSet, deployment, existing, job, pod, priorityClass, statefulSet } from '..';
import { codes, image, podSpec, valid, web } from '../testing/model';

const containers = { main: { image, ports: { http: 8080 } } };
const identity = (name, kind) => ({ 'app.kubernetes.io/name': name, 'kubeloom/kind': kind });
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

describe('selectors', () => {
  test('each kind gets its name and kind; a Job, CronJob or Pod as pod labels only', () => {
    const result = valid([
      daemonSet('a', { containers }),
      job('a', { containers }),
      cronJob('a', { schedule: '@daily', containers }),
      pod('a', { containers }),
    ]);
    expect(result.get('DaemonSet', 'a').spec.selector).toEqual({ matchLabels: identity('a', 'daemonset') });
    expect(result.get('Job', 'a').spec.selector).toBeUndefined();
    expect(result.get('Job', 'a').spec.template).toMatchObject({
      metadata: { labels: identity('a', 'job') },
      spec: { restartPolicy: 'Never' },
    });
    expect(result.get('CronJob', 'a').spec.jobTemplate.spec.template.metadata.labels).toEqual(identity('a', 'cronjob'));
    expect(result.get('Pod', 'a').metadata.labels).toEqual(identity('a', 'pod'));
  });

  test('null leaves a Job with no labels, and so nothing can select it', () => {
    expect(
      valid(job('a', { containers, selector: null })).get('Job', 'a').spec.template.metadata?.labels,
    ).toBeUndefined();
    expect(codes(job('a', { containers, selector: null, network: { allowFrom: [] } }))).toContain(
      'reference/no-selector',
    );
  });

  test('a name too long for a label still gives a valid selector', () => {
    expect(codes(deployment('a'.repeat(100), { containers }))).toEqual([]);
  });

  test('a custom selector feeds the workload and all its companions', () => {
    const selector = { app: 'shop' };
    const props = {
      selector,
      expose: true,
      disruption: { maxUnavailable: 1 },
      network: { allowFrom: [] },
      scheduling: { spread: { zone: 'prefer' } },
    };
    const result = valid(web(containers.main, props));
    const { spec } = result.get('Deployment', 'web');
    expect([spec.template.metadata.labels, result.get('Service', 'web').spec.selector]).toEqual([selector, selector]);
    expect([
      spec.selector,
      spec.template.spec.topologySpreadConstraints[0].labelSelector,
      result.get('PodDisruptionBudget', 'web').spec.selector,
      result.get('NetworkPolicy', 'web').spec.podSelector,
    ]).toEqual(Array(4).fill({ matchLabels: selector }));
  });

  test("a Service turns expressions into the pods' labels, and warns of what it cannot", () => {
    const selecting = (...matchExpressions) =>
      web(containers.main, { selector: { matchExpressions }, pod: { labels: { tier: 'a' } }, expose: true });
    const tier = { key: 'tier', operator: 'In', values: ['a', 'b'] };
    expect(valid(selecting(tier)).get('Service', 'web').spec.selector).toEqual({ tier: 'a' });
    expect(codes(selecting(tier, { key: 'canary', operator: 'DoesNotExist' }))).toEqual(['reference/wider-selector']);
  });

  test("a Deployment's Service selects no pod of a CronJob with the same name", () => {
    const result = valid([web(containers.main, { expose: true }), cronJob('web', { schedule: '@daily', containers })]);
    expect(result.get('CronJob', 'web').spec.jobTemplate.spec.template.metadata.labels).not.toMatchObject(
      result.get('Service', 'web').spec.selector,
    );
  });
});

describe('companions', () => {
  test('replicas 0 is kept; autoscale leaves replicas out; both is an error', () => {
    expect(valid(web({}, { replicas: 0 })).get('Deployment', 'web').spec.replicas).toBe(0);
    expect(valid(web({}, { autoscale: { max: 3 } })).get('Deployment', 'web').spec).not.toHaveProperty('replicas');
    expect(codes(web({}, { replicas: 0, autoscale: { max: 3 } }))).toContain('autoscale/with-replicas');
  });

  test('autoscale takes shorthands, any metric, and behaviour', () => {
    const queue = {
      type: 'External',
      external: { metric: { name: 'queue' }, target: { type: 'AverageValue', averageValue: '5' } },
    };
    const autoscale = {
      min: 2,
      max: 9,
      cpuPercent: 70,
      memoryPercent: 80,
      metrics: [queue],
      behavior: { scaleDown: { stabilizationWindowSeconds: 0 } },
    };
    const { spec } = valid(web({}, { autoscale })).get('HorizontalPodAutoscaler', 'web');
    expect(spec).toMatchObject({
      minReplicas: 2,
      maxReplicas: 9,
      scaleTargetRef: { kind: 'Deployment', name: 'web' },
      behavior: autoscale.behavior,
    });
    expect(spec.metrics).toMatchObject([
      { resource: { name: 'cpu', target: { averageUtilization: 70 } } },
      { resource: { name: 'memory' } },
      queue,
    ]);
  });

  test("a companion takes the workload's name, namespace and labels, unless it has its own", () => {
    const expose = { name: 'front', labels: { tier: null, edge: 'yes' }, annotations: { a: 'b' } };
    const result = valid(
      web(containers.main, {
        namespace: 'mall',
        labels: { team: 'a', tier: 'b' },
        annotations: { c: 'd' },
        expose,
        disruption: { maxUnavailable: 1 },
      }),
    );
    expect(result.get('Service', 'front').metadata).toEqual({
      name: 'front',
      namespace: 'mall',
      labels: { team: 'a', edge: 'yes' },
      annotations: { a: 'b' },
    });
    expect(result.get('PodDisruptionBudget', 'web').metadata).toEqual({
      name: 'web',
      namespace: 'mall',
      labels: { team: 'a', tier: 'b' },
    });
  });

  test('a later layer can remove one', () => {
    expect(
      valid(
        web(containers.main, { expose: true, disruption: { maxUnavailable: 1 } }).with({
          expose: false,
          disruption: null,
        }),
      ).objects,
    ).toHaveLength(1);
  });

  test('a headless Service governs its StatefulSet, and needs its own name beside expose', () => {
    const result = valid(statefulSet('db', { containers, headless: { name: 'db-pods' }, expose: true }));
    expect([result.get('StatefulSet', 'db').spec.serviceName, result.get('Service', 'db-pods').spec.clusterIP]).toEqual(
      ['db-pods', 'None'],
    );
    expect(codes(statefulSet('db', { containers, headless: true, expose: true }))).toEqual(['bundle/duplicate-object']);
  });
});

test("a CronJob's own fields, its Jobs' and its pods' each reach their level", () => {
  const nightly = cronJob('a', {
    schedule: '0 3 * * *',
    containers,
    job: { backoffLimit: 0, labels: { a: 'b' } },
    pod: { restartPolicy: 'OnFailure' },
  });
  expect(valid(nightly).get('CronJob', 'a').spec).toMatchObject({
    schedule: '0 3 * * *',
    jobTemplate: {
      metadata: { labels: { a: 'b' } },
      spec: { backoffLimit: 0, template: { spec: { restartPolicy: 'OnFailure' } } },
    },
  });
});

describe('scheduling', () => {
  test('priority and runtime class take references', () => {
    const high = priorityClass('high', { value: 10 });
    expect(
      podSpec([high, web({}, { scheduling: { priority: high, runtimeClass: existing.runtimeClass('gvisor') } })]),
    ).toMatchObject({ priorityClassName: 'high', runtimeClassName: 'gvisor' });
  });

  test('spread takes a shorthand or any key, and options', () => {
    const spread = { zone: 'require', rack: { mode: 'prefer', maxSkew: 2 } };
    expect(podSpec(web({}, { scheduling: { spread } })).topologySpreadConstraints).toMatchObject([
      {
        topologyKey: 'topology.kubernetes.io/zone',
        maxSkew: 1,
        whenUnsatisfiable: 'DoNotSchedule',
        matchLabelKeys: ['pod-template-hash'],
      },
      { topologyKey: 'rack', maxSkew: 2, whenUnsatisfiable: 'ScheduleAnyway' },
    ]);
    expect(codes(web({}, { scheduling: { spread: { zone: true } } }))).toEqual(['schema/unsupported-value']);
  });

  test('spread leaves out what an old cluster would drop', () => {
    const [constraint] = podSpec(web({}, { scheduling: { spread: { zone: 'require' } } }), {
      kubernetes: '1.25',
    }).topologySpreadConstraints;
    expect(Object.keys(constraint)).toEqual(['maxSkew', 'topologyKey', 'whenUnsatisfiable', 'labelSelector']);
  });

  test('near and awayFrom are required unless weighted, and name the namespace of a peer elsewhere', () => {
    const cache = deployment('cache', { namespace: 'data', containers });
    const { affinity } = podSpec([
      cache,
      web({}, { scheduling: { near: cache, awayFrom: { workload: 'self', topology: 'zone', weight: 5 } } }),
    ]);
    expect(affinity).toEqual({
      podAffinity: {
        [REQUIRED]: [
          {
            labelSelector: { matchLabels: identity('cache', 'deployment') },
            namespaces: ['data'],
            topologyKey: 'kubernetes.io/hostname',
          },
        ],
      },
      podAntiAffinity: {
        [PREFERRED]: [
          {
            weight: 5,
            podAffinityTerm: {
              labelSelector: { matchLabels: identity('web', 'deployment') },
              topologyKey: 'topology.kubernetes.io/zone',
            },
          },
        ],
      },
    });
  });

  test('two node requirements mean both, across layers and beside each of the alternatives in pod.affinity', () => {
    const is = (key, ...values) => ({ key, operator: 'In', values });
    const own = {
      nodeAffinity: {
        [REQUIRED]: { nodeSelectorTerms: [{ matchExpressions: [is('a', '1')] }, { matchExpressions: [is('a', '2')] }] },
      },
    };
    const workload = web(
      {},
      {
        pod: { affinity: own },
        scheduling: { nodes: { require: { pool: 'gpu' }, prefer: { disk: { values: ['ssd'], weight: 7 } } } },
      },
    );
    const { nodeAffinity } = podSpec(
      workload.with({ scheduling: { nodes: { require: { arch: ['x', 'y'] } } } }),
    ).affinity;
    expect(nodeAffinity[REQUIRED].nodeSelectorTerms).toEqual(
      ['1', '2'].map((a) => ({ matchExpressions: [is('a', a), is('pool', 'gpu'), is('arch', 'x', 'y')] })),
    );
    expect(nodeAffinity[PREFERRED]).toEqual([{ weight: 7, preference: { matchExpressions: [is('disk', 'ssd')] } }]);
  });
});
