import { programOf, project, typeErrors } from '../typed/testing/project';

const HEAD = `import * as core from '@kubeloom/core';
import { includeChart } from '@kubeloom/helm';
import { includeManifests } from '@kubeloom/manifests';
import { definePlatform } from '@kubeloom/platform';
import * as kinds from '../../../../apps/shop/src/generated/kinds';
export const { and, deployment, env, equals, existing, hook, ingress, input, not, or, probe, text, volume, when } = core;
export const on = input('on', { default: false });
export const n = input('n', { default: 2 });
export const tag = input('tag', { default: '1' });
export const stage = input('stage', { oneOf: ['dev', 'prod'] });
export const { concat } = core;
export const values = core.inputs({
  image: { tag: '1' },
  enabled: false,
  names: ['a'],
  optional: input({ type: 'string', optional: true }),
  list: input({ type: 'list', default: [] }),
  map: input({ type: 'map', default: {} }),
  object: input({ type: 'object', default: {} }),
  probe: input<core.k8s.Probe>({ type: 'object', default: { httpGet: { port: 80 } } }),
  hosts: input({ type: 'list', of: { name: 'string', paths: input({ type: 'list', of: 'string' }), port: input({ default: 80 }) }, default: [{ name: 'a', paths: ['/'] }] }),
});
export const acme = definePlatform({ name: 'acme' });
export const web = (main: core.Layer<core.ContainerFields>, props: core.WorkloadLayer<'Deployment', 'main'> = {}) =>
  deployment('web', { containers: { main: { image: 'web:1' } } }).with({ containers: { main } }).with(props);
export { includeChart, includeManifests, kinds };
`;

const REFUSED = [
  "on && ingress('web', {})",
  "on ? 'a' : 'b'",
  '(() => { if (on) return 1; return 2; })()',
  "stage === 'prod' ? 5 : 1",
  "tag !== ''",
  "includeChart<{ replicas?: number }>('a', { chart: 'a', values: { replicsa: 3 } })",
  'n + 1',
  'n * 2',
  'n > 1',
  'tag.toUpperCase()',
  'tag.slice(0, 7)',
  'n.toFixed()',
  'encodeURIComponent(tag)',
  'Buffer.from(tag)',
  '((value: string) => value)(tag)',
  '({ [tag]: 1 })',
  'core.configMap(tag)',
  'core.ref.secret(tag)',
  'web({}, { replicas: tag })',
  "web({}, { replicas: when(on, 'a', 1) })",
  'web({}, { replicas: stage.map((value) => value) })',
  'web({ imagePullPolicy: tag })',
  "web({ imagePullPolicy: when(on, 'Always', 'Sometimes') })",
  'web({ args: [when(on, 1)] })',
  "deployment('web', { containers: { main: { image: when(on, 'web:1') } } })",
  "web({}, { autoscale: when(on, { max: 'many' }) })",
  "web({ readinessProbe: when(on, 'ready') })",
  'web({ args: values.object })',
  'web({ workingDir: values.list })',
  'web({}, { replicas: values.object })',
  'web({}, { replicas: values.image.tag })',
  'web({ image: values.image.digest })',
  "deployment('web', { containers: { main: { image: values.optional } } })",
  'web({ args: values.hosts })',
  'values.hosts.each((host) => host.nmae)',
  'values.object.each((item) => item)',
  'values.list.length > 0',
  'values.hosts && 1',
  "concat(['a'], tag)",
  "input({ type: 'list', of: 'string', default: [1] })",
  "input({ type: 'list', of: { name: 'string' }, default: [{}] })",
  "input<core.k8s.ResourceRequirements>({ type: 'object', default: { limts: {} } })",
  "web({ args: input<core.k8s.Probe>({ type: 'object' }) })",
  "core.bundle('b', {}, [when(on, 'web')])",
  "web({}).with(core.usualValues({ container: 'other' }))",
  "equals(stage, 'production')",
  "equals(n, '2')",
  'web({ workingDir: tag.map((value) => value.split(".")) })',
  'tag.length > 3',
  "volume.configMap(existing.configMap('a'), values.object)",
  "volume.secret(existing.secret('a'), when(on, { defaultMode: 0o444 }))",
  "volume.persistentVolumeClaim(existing.persistentVolumeClaim('a'), values.object)",
  "volume.hostPath('/srv', values.object)",
  'volume.projected([], values.object)',
  "probe.http('/', values.object)",
  'probe.tcp(values.object)',
  'probe.grpc(values.object)',
  "probe.exec(['true'], values.object)",
  "hook.http('/', values.object)",
];

const ACCEPTED = [
  "[includeChart<{ a?: number }>('a', { chart: 'a', values: { a: 3 } }), includeChart('a', { chart: 'a', values: { b: 3 } })]",
  "[volume.secret(existing.secret('a'), { defaultMode: n, items: values.list }), volume.emptyDir(values.object), probe.tcp(n)]",
  "web({ args: [when(on, '--verbose')], env: { A: when(on, 'a'), B: when(on, env.field('metadata.name'), 'b') } })",
  "web({ args: concat(['a'], values.list, when(on, ['b']), values.names), command: values.names.each((name) => ['-n', name]) })",
  'web({ env: values.map, mounts: values.list, ports: values.list, resources: values.object, livenessProbe: values.probe })',
  'web({ env: values.list, workingDir: values.optional }, { volumes: values.list, labels: values.map, pod: { tolerations: values.list } })',
  'web({ env: values.map.each((value, name) => ({ name, value })), readinessProbe: when(values.object, values.object) })',
  "web({ mounts: { '/a': when(on, volume.emptyDir()) }, ports: { a: when(on, 80) }, envFrom: [when(on, existing.secret('s'))] })",
  "web({}, { expose: values.enabled, autoscale: when(on, { max: n }), strategy: when(on, { type: 'Recreate' }), serviceAccount: when(on, existing.serviceAccount('a'), 'b') })",
  'web({}, { initContainers: { a: when(on, { image: tag }) }, pod: when(on, { hostname: tag }), patch: when(on, { spec: { paused: true } }) })',
  'web({}).with(when(on, { replicas: 2 })).with(core.usualValues())',
  "web({}, { network: { allowFrom: [{ peer: values.names.each((cidr) => ({ ipBlock: { cidr } })), ports: [80] }, when(on, 'anywhere')] } })",
  "ingress('i', { tls: values.list, rules: values.hosts.each(({ name, paths, port }) => ({ host: name, http: { paths: paths.each((path) => ({ path, backend: { to: web({}), port } })) } })) })",
  "core.bundle('b', { inputs: values, commonLabels: values.map, defaults: when(on, { replicas: 2 }) }, [when(on, web({})), when(values.list, [web({})], web({}))])",
  "core.configMap('c', { data: values.map }).with({ data: { a: text.json(values.object), b: core.release.name } })",
  "kinds.podMonitor('a', { spec: { selector: values.object, podMetricsEndpoints: concat([{ port: tag }], values.list) } })",
  "acme.webService('web', { image: tag, resources: values.object, env: values.list, autoscale: when(on, { max: 3 }) }).with(core.usualValues())",
  "core.raw({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'p', labels: values.map }, spec: { containers: values.list } })",
  "core.compile(core.bundle('b', { inputs: [values, on] }, []), { inputs: { image: { tag: '2' }, list: [1], optional: null } })",
  'web({ image: tag, stdin: on, args: [tag, `--n=${n}`] }, { replicas: n, labels: { tag } })',
  "web({ imagePullPolicy: when(on, 'Always', 'Never') }, { replicas: when(equals(stage, 'prod'), 5, 1) })",
  "web({ imagePullPolicy: stage.map((value) => (value === 'prod' ? 'IfNotPresent' : 'Always')) })",
  'web({ workingDir: when(tag, tag) }, { replicas: when(and(on, not(or(tag, n))), undefined, n), labels: { a: when(on, tag) } })',
  'web({}, { replicas: n.map((value) => value + 1), minReadySeconds: on.map((value) => (value ? n : undefined)) })',
  'web({ env: { A: text.base64(`u:${tag}`), B: text.json({ n }), C: text.fallback(tag, stage), D: env.literal(tag) } })',
  'web({ readinessProbe: probe.http(tag, { port: n, periodSeconds: n }), lifecycle: { preStop: hook.sleep(n) } })',
  "web({ mounts: { '/a': volume.emptyDir({ sizeLimit: tag }), '/b': existing.secret(tag) }, ports: [n] })",
  'web({ env: { A: existing.secret(tag).key(tag, { optional: on }) }, envFrom: [{ prefix: tag }] })',
  'web({}, { pod: { tolerations: [{ key: tag, tolerationSeconds: n }] }, patch: [{ spec: { paused: on } }] })',
  "core.cronJob('a', { schedule: tag, containers: { main: { image: tag } } })",
  "core.priorityClass('a', { value: n })",
  "core.bundle('b', { inputs: [on, n, tag, stage], commonLabels: { tag } }, [])",
  "acme.webService('web', { image: tag, port: n, health: tag, replicas: when(on, n) })",
  "acme.statefulService('db', { image: tag, port: n, storage: { path: '/data', size: tag, storageClassName: when(tag, tag) } })",
  "acme.cronTask('a', { image: tag, schedule: tag })",
  "kinds.podMonitor('a', { spec: { selector: {}, podMetricsEndpoints: [{ port: tag, interval: when(on, tag) }] } })",
  "includeManifests('a.yaml', { patch: { Deployment: { spec: { replicas: n } } } })",
  '((limits: core.WithInputs<core.k8s.ResourceRequirements>) => web({ resources: limits }))({ limits: { cpu: n } })',
];

/** Exports whose types are inferred, as in a company library. */
const LIBRARY = `import * as core from '@kubeloom/core';
import { fromConstruct } from '@kubeloom/cdk8s';
import type { Construct } from 'constructs';
import { values } from './program';
export * from './program';
export const { input, inputs, text, when, release } = core;
export const routes = values.hosts.each((host) => ({ host: host.name, paths: host.paths }));
export const group = <Spec extends core.InputSpec>(spec: Spec) => ({ ...core.inputs(spec), on: true });
export const member = <T extends string>(value: T) => core.inputs({ value }).value;
export const maybe = <Is extends boolean>(optional: Is) => core.input('a', { type: 'string', optional });
export const listOf = <Of extends core.ItemSpec>(of: Of) => core.input('a', { type: 'list', of });
export const twice = <T>(items: T[]) => core.concat(items, items);
export const fields = (layer: core.Layer<core.ContainerFields>) => ({ ...layer });
export const inside = (limits: core.WithInputsInside<core.k8s.ResourceRequirements>) => ({ ...limits });
export const beside = (construct: Construct) => fromConstruct(construct);
export const reference = <T extends Construct>(construct: T) => fromConstruct(construct);
`;

const lines = [...REFUSED, ...ACCEPTED];
const { program, library } = project({
  library: LIBRARY,
  program: HEAD + lines.map((line, index) => `export const v${index}: unknown = ${line};\n`).join(''),
});
const compiled = programOf(program, library);
const errors = typeErrors(compiled);
const first = HEAD.split('\n').length;
const errorsOf = (line: string) =>
  errors.filter((error) => error.startsWith(`program.ts:${first + lines.indexOf(line)}:`));

test('the declarations compile', () => expect(errors).toEqual(lines.flatMap(errorsOf)));
test.each(REFUSED)('%s does not compile', (line) => {
  expect(errorsOf(line)).not.toEqual([]);
  // A slip in the line itself would prove nothing.
  expect(errorsOf(line).join()).not.toMatch(/Cannot find name|does not exist on type 'typeof import/);
});
test.each(ACCEPTED)('%s compiles', (line) => expect(errorsOf(line)).toEqual([]));

test.each([['program'], ['library']])('the types that a %s exports can be named from public entries', (name) => {
  let declarations = '';
  const file = compiled.getSourceFile(name === 'program' ? program : library);
  const { diagnostics } = compiled.emit(file, (path, text) => path.endsWith('.d.ts') && (declarations = text));
  expect(diagnostics.map(({ messageText }) => messageText)).toEqual([]);
  expect(declarations).toContain('export declare const');
  expect(declarations.match(/import\("(?!@kubeloom\/\w+").*?"\)/g)).toBeNull();
});
