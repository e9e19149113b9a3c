import { bundle, compile, configMap, deployment, hook, namespace, probe, raw, secret } from '../..';
import { codes, compiled, image, web } from '../../testing/model';
import { lateNumber, lateString, tokens } from '../testing/late';

const object = (apiVersion: string, kind: string, body: object = {}) =>
  raw({ apiVersion, kind, metadata: { name: 'web' }, ...body });
const pod = (container: object) => object('v1', 'Pod', { spec: { containers: [{ name: 'main', ...container }] } });
const only = (items: unknown, options = {}) => {
  const { diagnostics } = compiled(items, options);
  expect(diagnostics).toHaveLength(1);
  return diagnostics[0]!;
};

describe('fields', () => {
  test('a misspelt required field is not also missing', () => {
    expect(only(pod({ imgae: image }))).toMatchObject({ code: 'schema/unknown-field', fix: 'Did you mean "image"?' });
  });

  test('a field that is one level too high is pointed to its place', () => {
    expect(only(pod({ image, runAsUser: 1 })).fix).toBe('Did you mean "securityContext.runAsUser"?');
  });

  test('all of the problems of an object are reported at once', () => {
    expect(codes(pod({ image: 'A', tty: 'yes', ports: [{ containerPort: 0 }] })).sort()).toEqual([
      'image/malformed',
      'port/invalid-number',
      'schema/wrong-type',
    ]);
  });

  test('a __proto__ key is an unknown field like any other', () => {
    expect(only(pod(JSON.parse('{ "image": "web", "__proto__": { "tty": 1 } }'))).code).toBe('schema/unknown-field');
  });

  test('an instance of a class is named', () => {
    expect(only(pod({ image, workingDir: new Date(0) }))).toMatchObject({
      code: 'value/not-data',
      message: expect.stringContaining('Date'),
    });
  });

  test('a bad Service port is not reported again as the target that defaults to it', () => {
    expect(only(object('v1', 'Service', { spec: { ports: [{ port: '80' }] } })).fix).toBe('Write it without quotes.');
  });

  test('a bad namespace is reported once, not for each object in it', () => {
    expect(only([web(), configMap('a', {})], { namespace: 'My Shop' }).code).toBe('name/invalid');
  });
});

describe('what lowering copies is reported where it was written', () => {
  const badName = configMap('My_Settings', { data: { a: '' } });
  const badKey = configMap('settings', { data: { 'a/b': '' } });
  const served = (http: any) => web({ readinessProbe: probe.tcp(), ports: { http } }, { expose: true });

  test.each([
    [
      'a name in labels and companions',
      deployment('My App', { containers: { main: { image, ports: [80] } }, expose: true }),
      'metadata.name',
    ],
    ['a name in references', [web({ env: { A: badName.key('a') }, envFrom: [badName] }), badName], 'metadata.name'],
    ['a key in references', [web({ env: { A: badKey.key('a/b') } }), badKey], 'data[a/b]'],
    ['a namespace in its objects', [namespace('My_Shop'), configMap('a', { namespace: 'My_Shop' })], 'metadata.name'],
    ['a port out of range', served(80800), 'containers[main].ports[http].containerPort'],
    ['a port in quotes', served('8080'), 'containers[main].ports[http].containerPort'],
    ['a port that is NaN', served(NaN), 'containers[main].ports[http].containerPort'],
  ])('%s', (_, items, path) => expect(only(items).path).toBe(path));
});

describe('kinds', () => {
  test('a custom kind has its metadata and its data checked, and any shape', () => {
    expect(codes(object('example.com/v1', 'Widget', { spec: { any: [1, null, { thing: true }] } }))).toEqual([]);
    expect(
      codes(object('example.com/v1', 'Widget', { metadata: { name: 'A', label: {} }, spec: { size: NaN } })).sort(),
    ).toEqual(['name/invalid', 'schema/unknown-field', 'value/not-data']);
  });

  test("a custom kind that shares a built-in kind's name is not held to its rules", () => {
    expect(
      codes(
        object('serving.knative.dev/v1', 'Service', { metadata: { name: '1.web' }, spec: { selector: { a: 'b' } } }),
      ),
    ).toEqual([]);
  });

  test.each([
    ['v1', 'Deployment', 'Use apiVersion "apps/v1".'],
    ['app/v1', 'Deployment', 'Use apiVersion "apps/v1".'],
    ['networking.k8s.io/v1', 'ingress', 'Did you mean "Ingress"?'],
    ['extensions/v1beta1', 'Ingress', 'Use networking.k8s.io/v1.'],
  ])('%s %s is told what to use', (apiVersion, kind, fix) => {
    expect(only(object(apiVersion, kind)).fix).toBe(fix);
  });

  test('a removed version is fine on a cluster that still serves it', () => {
    expect(codes(object('autoscaling/v2beta2', 'HorizontalPodAutoscaler'), { kubernetes: '1.25' })).toEqual([]);
  });
});

describe('older clusters', () => {
  const sleeper = web({ lifecycle: { preStop: hook.sleep(5) } });

  test('a version that knows the field is not warned', () => {
    expect(codes(sleeper, { kubernetes: '1.30' })).toEqual([]);
  });

  test('a version that we have no data for is warned with less certainty', () => {
    expect(only(sleeper, { kubernetes: '1.25' }).message).toContain('does not have');
    expect(only(sleeper, { kubernetes: '1.27' }).message).toContain('may not have');
  });

  test('a variable name that only newer versions take is a warning on older ones', () => {
    expect(codes(web({ env: { 'a:b': '1' } }))).toEqual([]);
    expect(codes(web({ env: { 'a:b': '1' } }), { kubernetes: '1.31' })).toEqual(['version/newer-field']);
  });
});

describe('secrets', () => {
  test.each([
    ['a number in a Secret', secret('db', { stringData: { pin: 271828 as never } })],
    ['text where base64 belongs', secret('db', { data: { pin: 'pin 271828' } })],
    ['text for the whole map', object('v1', 'Secret', { data: 'pin=271828' })],
    [
      'a registry login that is not JSON',
      secret('db', { type: 'kubernetes.io/dockerconfigjson', stringData: { '.dockerconfigjson': '{271828' } }),
    ],
    ['an object made into text', secret('db', { stringData: { url: `271828@${{}}` } })],
    ['a number as a variable', pod({ image, env: [{ name: 'PIN', value: 271828 }] })],
    ['a variable written as text', pod({ image, env: ['PIN=271828'] })],
    ['a value beside a reference', pod({ image, env: [{ name: 'PIN', value: '271828$(NONE)' }] })],
  ])('%s is reported without its value', (_, item) => {
    const { message, fix, path } = only(item);
    expect(`${message} ${fix} ${path}`).not.toMatch(/271828|MjcxODI4/);
  });

  test('a label named env is no secret', () => {
    expect(only(web({}, { labels: { env: 'prod eu' } })).message).toContain('"prod eu"');
  });
});

describe('late values', () => {
  const lateCodes = (item: any) =>
    compile(bundle('test', { namespace: 'shop' }, [item]), { tokens }).diagnostics.map(({ code }) => code);

  test('are skipped wherever a scalar can stand', () => {
    const container = {
      image: `web:${lateString}`,
      ports: { http: lateNumber },
      resources: { requests: { cpu: lateString }, limits: { cpu: 1 } },
    };
    expect(
      lateCodes(web(container, { replicas: lateNumber, expose: true, pod: { nodeSelector: { pool: lateString } } })),
    ).toEqual([]);
  });

  test("in a workload's selector are reported once, not for each companion", () => {
    const props = { selector: { app: lateString }, expose: true, disruption: { maxUnavailable: 1 } };
    expect(lateCodes(web({ ports: [80] }, props))).toEqual(['late/in-selector']);
  });
});
