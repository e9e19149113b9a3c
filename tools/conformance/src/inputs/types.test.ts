import { programOf, project, typeErrors } from '../typed/testing/project';

const HEAD = `import * as core from '@kubeloom/core';
import { includeManifests } from '@kubeloom/manifests';
import { definePlatform } from '@kubeloom/platform';
import * as kinds from '../../../../apps/shop/src/generated/kinds';
export const { and, deployment, env, equals, existing, hook, ingress, input, not, or, probe, text, volume, when } = core;
export const on = input('on', { default: false });
export const n = input('n', { default: 2 });
export const tag = input('tag', { default: '1' });
export const stage = input('stage', { oneOf: ['dev', 'prod'] });
export const acme = definePlatform({ name: 'acme' });
export const web = (main: core.Layer<core.ContainerFields>, props: core.WorkloadLayer<'Deployment', 'main'> = {}) =>
  deployment('web', { containers: { main: { image: 'web:1' } } }).with({ containers: { main } }).with(props);
export { includeManifests, kinds };
`;

const REFUSED = [
  "on && ingress('web', {})",
  "on ? 'a' : 'b'",
  '(() => { if (on) return 1; return 2; })()',
  "stage === 'prod' ? 5 : 1",
  "tag !== ''",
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
  "web({ args: [when(on, '--verbose')] })",
  "deployment('web', { containers: { main: { image: when(on, 'web:1') } } })",
  'when(on, { a: 1 })',
  "equals(stage, 'production')",
  "equals(n, '2')",
  'tag.map((value) => value.split("."))',
  'tag.length > 3',
];

const ACCEPTED = [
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

const lines = [...REFUSED, ...ACCEPTED];
const { program } = project({
  program: HEAD + lines.map((line, index) => `export const v${index}: unknown = ${line};\n`).join(''),
});
const errors = typeErrors(programOf(program));
const first = HEAD.split('\n').length;
const errorsOf = (line: string) =>
  errors.filter((error) => error.startsWith(`program.ts:${first + lines.indexOf(line)}:`));

test('the declarations compile', () => expect(errors).toEqual(lines.flatMap(errorsOf)));
test.each(REFUSED)('%s does not compile', (line) => expect(errorsOf(line)).not.toEqual([]));
test.each(ACCEPTED)('%s compiles', (line) => expect(errorsOf(line)).toEqual([]));
