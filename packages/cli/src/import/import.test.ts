import { imported, object, stored, workload } from './testing/imported';

/** The module, once it is known to render the input and no error. */
async function exactly(objects: any[], options = {}) {
  const result = await imported(objects, options);
  expect(result.errors).toEqual([]);
  expect(stored(result.rendered)).toEqual(stored(objects));
  return result;
}

const service = (name: any, spec: any = {}) =>
  object('v1 Service', name, { spec: { selector: { app: 'web' }, ports: [{ port: 80 }], ...spec } });
const ports = [{ name: 'http', containerPort: 8080, protocol: 'TCP' }];
const autoscaler = object('autoscaling/v2 HorizontalPodAutoscaler', 'web', {
  spec: {
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
    minReplicas: 2,
    maxReplicas: 5,
    metrics: [{ type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 70 } } }],
  },
});
const inShop = (each: any) => ({ ...each, metadata: { ...each.metadata, namespace: 'shop' } });

test('an application becomes intents with references and companions, and no defaults', async () => {
  const container = {
    imagePullPolicy: 'IfNotPresent',
    terminationMessagePath: '/dev/termination-log',
    ports,
    env: [
      { name: 'PASSWORD', valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } },
      { name: 'POD', valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.name' } } },
    ],
    volumeMounts: [{ name: 'config', mountPath: '/etc/web' }],
    readinessProbe: { httpGet: { path: '/healthz', port: 8080, scheme: 'HTTP' }, periodSeconds: 10 },
  };
  const pod = {
    serviceAccountName: 'web',
    dnsPolicy: 'ClusterFirst',
    volumes: [{ name: 'config', configMap: { name: 'web', defaultMode: 256 } }],
  };
  const path = { path: '/', pathType: 'Prefix', backend: { service: { name: 'web', port: { name: 'http' } } } };
  const { source, summary } = await exactly(
    [
      workload('web', container, pod),
      service('web', { type: 'ClusterIP', ports: [{ name: 'http', port: 80, targetPort: 'http' }] }),
      autoscaler,
      object('policy/v1 PodDisruptionBudget', 'web-budget', {
        spec: { maxUnavailable: 1, selector: { matchLabels: { app: 'web' } } },
      }),
      object('v1 ConfigMap', 'web', { data: { 'web.toml': 'a = "${USER}"\nb = 2\n' } }),
      object('networking.k8s.io/v1 Ingress', 'web', {
        spec: { rules: [{ host: 'shop.example', http: { paths: [path] } }] },
      }),
    ].map(inShop),
    { coreSpecifier: 'kubeloom/core' },
  );

  expect(summary).toEqual(['Imported 6 objects: 6 as intents.']);
  expect(source)
    .toBe(`import { bundle, configMap, deployment, env, existing, ingress, probe, volume } from 'kubeloom/core';

export const dbSecret = existing.secret('db');

export const webConfig = configMap('web', {
  data: {
    'web.toml': \`\\
a = "\\\${USER}"
b = 2
\`,
  },
});

export const web = deployment('web', {
  selector: { app: 'web' },
  serviceAccount: existing.serviceAccount('web'),
  containers: {
    main: {
      image: 'app:1',
      ports: { http: 8080 },
      env: { PASSWORD: dbSecret.key('password'), POD: env.field('metadata.name') },
      mounts: { '/etc/web': { volume: 'config' } },
      readinessProbe: probe.http('/healthz'),
    },
  },
  volumes: { config: volume.configMap(webConfig, { defaultMode: 0o400 }) },
  expose: { ports: { http: 80 } },
  autoscale: { min: 2, max: 5, cpuPercent: 70 },
  disruption: { name: 'web-budget', maxUnavailable: 1 },
});

export const webIngress = ingress('web', { rules: [{ host: 'shop.example', paths: { '/': web } }] });

export default bundle('app', { namespace: 'shop', profile: 'none' }, [web, webConfig, webIngress]);
`);
});

describe('Services', () => {
  test('one of another name goes `to` its workload, and one that selects otherwise keeps its selector', async () => {
    const { source } = await exactly([
      workload('web'),
      service('public'),
      service('canary', { selector: { app: 'web', track: 'canary' } }),
    ]);
    expect(source).toContain("service('public', { to: web, ports: [80] })");
    expect(source).toContain("selector: { app: 'web', track: 'canary' }");
  });

  test('a port keeps a target or protocol that the model would take from the container', async () => {
    const dns = [{ name: 'dns', containerPort: 53, protocol: 'UDP' }];
    const { source } = await exactly([
      workload('web', { ports: dns }),
      service('web', { ports: [{ name: 'dns', port: 53 }] }),
    ]);
    expect(source).toContain("dns: { port: 53, targetPort: 53, protocol: 'TCP' }");
  });

  test("a StatefulSet's own is `headless`, or is pointed ahead to", async () => {
    const set = workload('web', {}, {}, { serviceName: 'peers' }, 'StatefulSet');
    expect((await exactly([set, service('peers', { clusterIP: 'None' })])).source).toContain(
      "headless: { name: 'peers', ports: [80] }",
    );
    expect((await exactly([set, service('peers')])).source).toContain("serviceName: ref.service('peers')");
  });

  test('one that cannot be a companion exactly stands alone', async () => {
    const { source, summary } = await exactly([
      workload('web'),
      service({ name: 'web', finalizers: ['a.example/keep'] }),
    ]);
    expect(source).toContain('to: web');
    expect(summary[1]).toBe(
      'Service/web (in.yaml:2) has a patch: the intent cannot express metadata.finalizers exactly.',
    );
  });
});

describe('what an intent can say', () => {
  const self = { labelSelector: { matchLabels: { app: 'web' } }, topologyKey: 'kubernetes.io/hostname' };
  const linux = { matchExpressions: [{ key: 'kubernetes.io/os', operator: 'In', values: ['linux'] }] };
  test.each([
    [
      "envOrder: 'declared'",
      {
        env: [
          { name: 'A', value: '$(B)' },
          { name: 'B', value: 'b' },
        ],
      },
      {},
    ],
    ["['__proto__']: 'a'", { env: [{ name: '__proto__', value: 'a' }] }, {}],
    ["drop: ['all']", { securityContext: { capabilities: { drop: ['all'] } } }, {}],
    [
      "env.from(existing.configMap('a'), { prefix: 'A_' })",
      { envFrom: [{ prefix: 'A_', configMapRef: { name: 'a' } }] },
      {},
    ],
    [
      "awayFrom: 'self'",
      {},
      { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [self] } } },
    ],
    [
      "require: { 'kubernetes.io/os': 'linux' }",
      {},
      {
        affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [linux] } } },
      },
    ],
    ["serviceAccount: existing.serviceAccount('old')", {}, { serviceAccount: 'old' }],
  ])('%s', async (code, container, pod) => {
    const { source, summary } = await exactly([workload('web', container, pod)]);
    expect(source).toContain(code);
    expect(summary).toEqual(['Imported 1 object: 1 as intents.']);
  });
});

test('a field that the types require and the server does not is written out', async () => {
  const probe = { httpGet: { port: 80, httpHeaders: [{ name: 'X-Empty' }] } };
  const rule = { action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget' }] };
  const { spec } = workload('web', { livenessProbe: probe }, { restartPolicy: 'Never' });
  const job = object('batch/v1 Job', 'web', { spec: { template: spec.template, podFailurePolicy: { rules: [rule] } } });
  const { source, summary } = await imported([job]);
  expect(source).toContain("{ name: 'X-Empty', value: '' }");
  expect(source).toContain("{ type: 'DisruptionTarget', status: 'True' }");
  expect(summary).toEqual(['Imported 1 object: 1 as intents.']);
});

describe('what it cannot', () => {
  const env = (...names: string[]) => ({ env: names.map((name, index) => ({ name, value: `v${index}` })) });
  const mounts = { volumeMounts: ['a', 'b'].map((name) => ({ name, mountPath: '/data' })) };
  test.each([
    ['a variable that is given twice', 'containers[main].env', env('A', 'B', 'A'), {}],
    ['names that JavaScript would reorder', 'containers[main].env', env('A', '2', '1'), {}],
    ['two mounts on one path', 'containers[main].volumeMounts', mounts, { volumes: [{ name: 'a' }, { name: 'b' }] }],
    [
      'a capability with its prefix',
      'containers[main].securityContext.capabilities.add',
      { securityContext: { capabilities: { add: ['CAP_KILL'] } } },
      {},
    ],
    [
      'a toleration that is given twice',
      'tolerations',
      {},
      { tolerations: [{ operator: 'Exists' }, { operator: 'Exists' }] },
    ],
  ])('%s takes a patch, and the summary says where', async (_, path, container, pod) => {
    const input = [workload('web', container, pod)];
    const { rendered, summary } = await imported(input);
    expect(stored(rendered)).toEqual(stored(input));
    expect(summary[1]).toBe(`Deployment/web (in.yaml:1) has a patch: the intent cannot express ${path} exactly.`);
  });

  test('a field that Kubernetes lacks makes the object raw, and its error is told', async () => {
    const { source, summary } = await imported([workload('web', { imagePolicy: 'Always' })]);
    expect(source).toContain("imagePolicy: 'Always'");
    expect(summary[1]).toContain("is raw: containers[main].imagePolicy does not fit Kubernetes' types");
    expect(summary[2]).toMatch(/^The input has an error.*schema\/unknown-field/);
  });

  test('an autoscaler beside `replicas` is raw, so that both stay', async () => {
    const { summary } = await exactly([workload('web', {}, {}, { replicas: 3 }), autoscaler]);
    expect(summary[1]).toContain('HorizontalPodAutoscaler/web (in.yaml:2) is raw: `autoscale` needs');
  });

  test("a custom kind with a built-in kind's name is raw beside it", async () => {
    const { summary } = await exactly([
      service('web'),
      object('serving.knative.dev/v1 Service', 'web', { spec: { a: 1 } }),
    ]);
    expect(summary[0]).toBe('Imported 2 objects: 1 as intents, 1 raw.');
  });
});

describe('Secrets', () => {
  const secret = object(
    'v1 Secret',
    { name: 'db', annotations: { note: 'hunter2' } },
    { stringData: { password: 'hunter2' }, data: { user: 'c2hvcA==' } },
  );

  test('are existing, with their keys and none of their values', async () => {
    const { source, summary, rendered } = await imported([secret]);
    expect(source).toContain("existing.secret('db', { keys: ['user', 'password'] })");
    expect(source + summary.join()).not.toMatch(/hunter2|c2hvcA/);
    expect(rendered).toEqual([]);
  });

  test('are written out when asked for', async () => {
    expect((await exactly([secret], { includeSecrets: true })).source).toContain("stringData: { password: 'hunter2' }");
  });
});

describe('namespaces', () => {
  const namespaces = ({ rendered }: any) => rendered.map(({ metadata }: any) => metadata.namespace);
  const input = [
    object('v1 ConfigMap', 'a'),
    object('v1 ConfigMap', { name: 'b', namespace: 'other' }),
    object('rbac.authorization.k8s.io/v1 ClusterRole', { name: 'c', namespace: 'ignored' }),
    object('example.com/v1 ClusterIssuer', 'd'),
    object('cert-manager.io/v1 Issuer', 'e'),
  ];

  test('none is added unless it is given', async () => {
    const result = await imported(input);
    expect(namespaces(result)).toEqual([undefined, 'other', undefined, undefined, undefined]);
    expect(result.summary.at(-1)).toContain('--namespace');
  });

  test('the given one goes to what names none and is not cluster-wide, and each guess is told', async () => {
    const result = await imported(input, { namespace: 'shop' });
    expect(namespaces(result)).toEqual(['shop', 'other', undefined, undefined, 'shop']);
    expect(result.summary.filter((line) => line.includes('is assumed to be'))).toHaveLength(2);
  });

  test("a definition in the input settles a custom kind's scope", async () => {
    const definition = object('apiextensions.k8s.io/v1 CustomResourceDefinition', 'issuers.cert-manager.io', {
      spec: { group: 'cert-manager.io', scope: 'Cluster', names: { kind: 'Issuer', plural: 'issuers' } },
    });
    expect(namespaces(await imported([definition, input[4]], { namespace: 'shop' }))).toEqual([undefined, undefined]);
  });
});

test('labels that every object has become commonLabels', async () => {
  const { source } = await exactly(
    ['a', 'b', 'c'].map((name) => object('v1 ConfigMap', { name, labels: { team: 'shop' } })),
  );
  expect(source.match(/team/g)).toHaveLength(1);
});

test('of an object that is given twice the last is kept, as kubectl would leave it', async () => {
  const { rendered, summary } = await imported(['1', '2'].map((a) => object('v1 ConfigMap', 'a', { data: { a } })));
  expect(rendered).toMatchObject([{ data: { a: '2' } }]);
  expect(summary[1]).toBe('ConfigMap/a (in.yaml:1) appears again later in the input, and only the last copy is kept.');
});

test('an object with no name is refused, with its place', async () => {
  await expect(imported([object('batch/v1 Job', { generateName: 'a-' })])).rejects.toMatchObject({
    name: 'UsageError',
    message: 'in.yaml:1: The object has no metadata.name.',
    details: [expect.stringContaining('generateName')],
  });
});

test('the summary is safe on a terminal, and the input is left as it was', async () => {
  const input = [
    object('a.example/v1 Thing', 'a\u001b[2J'),
    workload('web', { livenessProbe: { httpGet: { port: 80, httpHeaders: [{ name: 'A' }] } } }),
  ];
  const before = JSON.stringify(input);
  const progress: number[][] = [];
  const { summary } = await imported(input, { onProgress: (...counts) => progress.push(counts) });
  expect(summary[1]).toContain('Thing/a\\u001b[2J');
  expect(JSON.stringify(input)).toBe(before);
  expect(progress.at(-1)).toEqual([2, 2]);
});
