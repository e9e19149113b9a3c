// What the server stores with a warning gets one from us first.
import { bundle, compile, raw } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';

let lab: Lab;
beforeAll(async () => (lab = await startLab()));
afterAll(() => lab?.stop());

const labels = { app: 'web' };
const workload = (spec: object, container: object = {}, annotations?: object) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web' },
  spec: {
    selector: { matchLabels: labels },
    template: {
      metadata: { labels, annotations },
      spec: { containers: [{ name: 'main', image: 'web:1', ...container }], ...spec },
    },
  },
});
const service = (spec: object) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'web' },
  spec: { ports: [{ port: 80 }], ...spec },
});
const withVolume = (source: object) => workload({ volumes: [{ name: 'a', ...source }] });
const spread = (more: object) =>
  workload({
    topologySpreadConstraints: [{ maxSkew: 1, topologyKey: 'rack', whenUnsatisfiable: 'DoNotSchedule', ...more }],
  });
const files = (...paths: string[]) => ({ name: 'a', items: paths.map((path) => ({ key: 'a', path })) });
const nodes = (key: string) => {
  const nodeSelectorTerms = [{ matchExpressions: [{ key, operator: 'Exists' }] }];
  return workload({
    affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
  });
};
const SECCOMP = { 'seccomp.security.alpha.kubernetes.io/pod': 'runtime/default' };

test.each<[string | undefined, any]>([
  ['api/deprecated', workload({ nodeSelector: { 'beta.kubernetes.io/os': 'linux' } })],
  ['api/deprecated', nodes('node-role.kubernetes.io/master')],
  [
    'api/deprecated',
    spread({ labelSelector: { matchLabels: labels }, topologyKey: 'failure-domain.beta.kubernetes.io/zone' }),
  ],
  ['api/ignored-field', workload({}, {}, { 'scheduler.alpha.kubernetes.io/critical-pod': '' })],
  ['api/ignored-field', workload({}, {}, SECCOMP)],
  ['api/ignored-field', workload({}, {}, { 'container.seccomp.security.alpha.kubernetes.io/main': 'unconfined' })],
  ['api/ignored-field', workload({}, { ports: [{ containerPort: 80, hostIP: '127.0.0.1' }] })],
  ['api/ignored-field', service({ externalName: 'db.example' })],
  ['api/ignored-field', service({ clusterIP: 'None', externalIPs: ['192.0.2.1'] })],
  ['api/ignored-field', service({ clusterIP: 'None', loadBalancerIP: '192.0.2.1' })],
  ['api/ignored-field', service({ clusterIP: 'None', sessionAffinity: 'ClientIP' })],
  ['apply/duplicate-key', workload({ imagePullSecrets: [{ name: 'a' }, { name: 'a' }] })],
  [
    'apply/duplicate-key',
    workload({ hostAliases: ['a', 'b'].map((name) => ({ ip: '192.0.2.1', hostnames: [name] })) }),
  ],
  ['resources/millibytes', workload({}, { resources: { limits: { memory: '0.1Gi' } } })],
  ['scheduling/selects-nothing', spread({})],
  [
    'scheduling/selects-nothing',
    workload({
      affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: 'rack' }] } },
    }),
  ],
  ['volume/disabled-type', withVolume({ cephfs: { monitors: ['192.0.2.1:6789'] } })],
  ['volume/disabled-type', withVolume({ glusterfs: { endpoints: 'a', path: 'a' } })],
  ['volume/overlapping-paths', withVolume({ configMap: files('a', 'a') })],
  ['volume/overlapping-paths', withVolume({ configMap: files('a/b', 'a') })],
  [
    'volume/overlapping-paths',
    withVolume({ projected: { sources: [{ configMap: files('a') }, { secret: files('a/b') }] } }),
  ],
  [undefined, withVolume({ configMap: files('a/b', 'a/c', 'ab') })],
  [undefined, nodes('node-role.kubernetes.io/control-plane')],
  [undefined, workload({ securityContext: { seccompProfile: { type: 'RuntimeDefault' } } }, {}, SECCOMP)],
  [undefined, workload({}, { resources: { limits: { memory: '1.5Gi' } } })],
  [undefined, service({ type: 'ExternalName', externalName: 'db.example' })],
])('%s, exactly where the server warns (%#)', async (code, object) => {
  const { ok, warnings } = await lab.dryRun(object);
  expect({ ok, warns: warnings.length > 0 }).toEqual({ ok: true, warns: code !== undefined });
  const { diagnostics } = compile(bundle('check', {}, [raw(object)]));
  expect(diagnostics).toMatchObject(code ? [{ code, severity: 'warning' }] : []);
});

test.each([
  { imagePullSecrets: [{ name: 'a' }, { name: 'a' }] },
  { hostAliases: [{ ip: '192.0.2.1' }, { ip: '192.0.2.1' }] },
])('a server-side apply refuses %j, as our warning says', async (spec) => {
  const object = workload(spec);
  const path = `${await lab.pathOf(object)}?fieldManager=lab&dryRun=All`;
  expect((await lab.request('PATCH', path, object, 'application/apply-patch+yaml')).body.message).toContain(
    'duplicate entries',
  );
});
