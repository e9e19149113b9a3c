import { call, foreign, joined } from '../expressions';
import { structSchema } from '../schema/built-in';
import { canonical, withoutDefaults } from '.';
import { SERVER_DEFAULTS } from './server-defaults';

const LATE = foreign('token', 'string');
const NUMBER = foreign(-1, 'number');

const object = (apiVersion: string, kind: string, rest: object): any => ({
  apiVersion,
  kind,
  metadata: { name: 'a' },
  ...rest,
});
const rewritten = (apiVersion: string, kind: string, rest: object): any => canonical(object(apiVersion, kind, rest));
const pod = (spec: object) => rewritten('v1', 'PodTemplate', { template: { spec } }).template.spec;
const container = (fields: object) => pod({ containers: [fields] }).containers[0];

describe('canonical', () => {
  test('drops a zero by its field, never by its value', () => {
    expect(pod({ hostNetwork: false, hostUsers: false, subdomain: '', terminationGracePeriodSeconds: 0 })).toEqual({
      hostUsers: false,
      terminationGracePeriodSeconds: 0,
    });
    expect(container({ args: [''], env: [{ name: 'A', value: '' }] })).toEqual({ args: [''], env: [{ name: 'A' }] });
  });

  test('drops nulls and empty lists and maps, but keeps an empty struct', () => {
    expect(pod({ volumes: [], nodeSelector: { a: null }, affinity: null, securityContext: {} })).toStrictEqual({
      securityContext: {},
    });
  });

  test("leaves an autoscaler's empty list of policies, which the server refuses", () => {
    const { spec } = rewritten('autoscaling/v2', 'HorizontalPodAutoscaler', {
      spec: { behavior: { scaleUp: { policies: [] } } },
    });

    expect(spec.behavior.scaleUp.policies).toEqual([]);
  });

  test('leaves unknown fields and malformed values for the checks', () => {
    const given = { imgae: null, stdin: 0, env: {}, args: [null], resources: { limits: { cpu: '1K' } }, ports: [7] };

    expect(container(given)).toStrictEqual(given);
    expect(rewritten('v1', 'ConfigMap', { status: {} }).status).toEqual({});
  });

  test('keeps a __proto__ key as data, and survives a value that contains itself', () => {
    const data = JSON.parse('{"__proto__":"x"}');
    const loop: any = {};
    loop.left = loop.right = loop;

    expect(Object.keys(rewritten('v1', 'ConfigMap', { data }).data)).toEqual(['__proto__']);
    expect(rewritten('example.com/v1', 'Gadget', { spec: loop }).spec.left).toBe(loop);
  });

  test('of a custom kind, drops only status, nulls outside Helm values, and what metadata does not keep', () => {
    const metadata = { name: 'a', uid: 'x', labels: {} };
    const spec = { on: false, list: [], items: [{ gone: null }, null], values: { livenessProbe: null } };

    expect(rewritten('example.com/v1', 'Gadget', { metadata, spec, status: { ready: true } })).toStrictEqual(
      object('example.com/v1', 'Gadget', { spec: { ...spec, items: [{}, null] } }),
    );
  });

  test("moves a Secret's stringData into data, except for what is malformed", () => {
    const given = { data: { a: 'b2xk', b: 'a2Vw\ndA==' }, stringData: { a: 'né', c: LATE, d: 5 } };

    expect(rewritten('v1', 'Secret', given)).toMatchObject({
      data: { a: 'bsOp', b: 'a2VwdA==', c: call('base64', LATE) },
      stringData: { d: 5 },
    });
    expect(rewritten('v1', 'Secret', { stringData: { a: '' } })).toStrictEqual(
      object('v1', 'Secret', { data: { a: '' } }),
    );
  });

  test('asks for the text of a late value only where Kubernetes wants text', () => {
    expect(
      container({ workingDir: NUMBER, resources: { limits: { cpu: NUMBER } }, ports: [{ containerPort: NUMBER }] }),
    ).toEqual({
      workingDir: call('text', NUMBER),
      resources: { limits: { cpu: call('text', NUMBER) } },
      ports: [{ containerPort: NUMBER, protocol: 'TCP' }],
    });
  });

  test.each([
    ['nginx', 'Always'],
    ['localhost:5000/nginx', 'Always'],
    ['nginx:latest', 'Always'],
    ['nginx:1.27', 'IfNotPresent'],
    [`nginx@sha256:${'a'.repeat(64)}`, 'IfNotPresent'],
    [joined([LATE, '/nginx:1.27']), 'IfNotPresent'],
    [joined(['nginx:', LATE]), undefined],
    [LATE, undefined],
    ['<your image>', undefined],
  ])('gives the image %s the pull policy %s', (image, policy) => {
    expect(container({ image }).imagePullPolicy).toBe(policy);
  });

  test('writes no default that hangs on a late value, and never replicas or resources', () => {
    const { spec } = rewritten('apps/v1', 'Deployment', {
      spec: { strategy: { type: LATE }, template: { spec: { containers: [{ name: 'a' }] } } },
    });

    expect(spec).toEqual({ strategy: { type: LATE }, template: { spec: { containers: [{ name: 'a' }] } } });
  });

  test("writes a Service's IP family policy, since an update would otherwise keep the old one", () => {
    const policy = (spec: object) => rewritten('v1', 'Service', { spec }).spec.ipFamilyPolicy;

    expect(policy({ selector: { a: 'a' } })).toBe('SingleStack');
    expect(policy({ clusterIP: 'None' })).toBe('RequireDualStack');
    expect([{ type: 'ExternalName' }, { type: LATE }, { clusterIP: LATE }].map(policy)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('shares nothing between two results', () => {
    const metrics = () => rewritten('autoscaling/v2', 'HorizontalPodAutoscaler', { spec: {} }).spec.metrics;
    metrics()[0].resource.name = 'memory';

    expect(metrics()[0].resource.name).toBe('cpu');
  });
});

describe('withoutDefaults', () => {
  const deployment = (spec: object, main: object) =>
    object('apps/v1', 'Deployment', {
      spec: { ...spec, template: { spec: { containers: [{ name: 'a', ...main }] } } },
    });

  test('undoes canonical', () => {
    const plain = deployment(
      { replicas: 1 },
      { image: 'nginx', livenessProbe: { httpGet: { port: 80 }, periodSeconds: 5 } },
    );

    expect(withoutDefaults(canonical(plain))).toStrictEqual(plain);
  });

  test("keeps a value that is a default only elsewhere, and the author's spelling", () => {
    const given = deployment({}, { image: 'nginx:1', imagePullPolicy: 'Always', resources: { limits: { cpu: 0.5 } } });
    const job = object('batch/v1', 'Job', { spec: { completions: 1, parallelism: 2 } });

    expect(withoutDefaults(given)).toStrictEqual(given);
    expect(withoutDefaults(job)).toStrictEqual(job);
  });

  test('keeps the source of an emptyDir volume', () => {
    const given = object('v1', 'Pod', { spec: { volumes: [{ name: 'tmp', emptyDir: {} }] } });

    expect(withoutDefaults(given)).toStrictEqual(given);
  });
});

test('every rule names a struct and fields that the schema has', () => {
  for (const [key, rule] of SERVER_DEFAULTS) {
    const [name = '', field] = key.split('.');
    let type: any = field ? structSchema(name).fields.get(field)?.type : structSchema(name);
    type = type.item ?? type;

    expect([...type.fields.keys()]).toEqual(expect.arrayContaining(Object.keys({ ...rule.written, ...rule.implied })));
  }
});
