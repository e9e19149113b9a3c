import { readFileSync } from 'node:fs';
import { configMap, cronJob, deployment, probe, secret, service, volume } from '..';
import { compiled, image } from '../testing/model';

const main = { image };
const settings = configMap('settings', { data: { 'web.toml': '' } });
const db = secret('db', { stringData: { password: 'hunter2' } });
const otherDb = secret('db', { namespace: 'other', stringData: { password: 'hunter2' } });
const requests = { cpu: 1 };

// Each mistake is on one line, which is the line that its diagnostic must give.
// prettier-ignore
const MISTAKES: [title: string, code: string, make: () => unknown][] = [
  ['an object named My_App', 'name/invalid', () => deployment('My_App', { containers: { main: { image, ports: [80] } }, expose: true })],
  ['a container named Web_1', 'name/invalid', () => deployment('web', { containers: { Web_1: main } })],
  ['two containers with one name', 'container/duplicate-name', () => deployment('web', { initContainers: { main }, containers: { main } })],
  ['a label value with a space', 'label/invalid-value', () => deployment('web', { containers: { main: { image, ports: [80] } }, labels: { team: 'shop front' }, expose: true })],
  ['a request above its limit', 'resources/request-above-limit', () => deployment('web', { containers: { main: { image, resources: { requests, limits: { cpu: '500m' } } } } })],
  ['a port name used twice', 'port/duplicate-name', () => deployment('web', { containers: { main: { image, ports: [{ name: 'http', containerPort: 80 }, { name: 'http', containerPort: 81 }] } } })],
  ['a port name of 18 characters', 'port/invalid-name', () => deployment('web', { containers: { main: { image, ports: { 'prometheus-metrics': 9090 }, readinessProbe: probe.tcp() } }, expose: true })],
  ['port 80800', 'port/invalid-number', () => deployment('web', { containers: { main: { image, ports: { http: 80800 }, readinessProbe: probe.tcp() } }, expose: true })],
  ['cron hour 25', 'cron/invalid-schedule', () => cronJob('report', { containers: { main }, schedule: '0 25 * * *' })],
  ['a CronJob name of 53 characters', 'name/too-long', () => cronJob('x'.repeat(53), { containers: { main }, schedule: '@daily' })],
  ['two mounts on one path', 'mount/duplicate-path', () => deployment('web', { containers: { main }, volumes: { a: volume.emptyDir(), b: volume.emptyDir() }, patch: { spec: { template: { spec: { containers: [{ name: 'main', volumeMounts: [{ $patch: 'replace' } as any, { name: 'a', mountPath: '/data' }, { name: 'b', mountPath: '/data' }] }] } } } } })],
  ['two volumes with one name', 'volume/duplicate-name', () => deployment('web', { containers: { main }, patch: { spec: { template: { spec: { volumes: [{ $patch: 'replace' } as any, { name: 'tmp', emptyDir: {} }, { name: 'tmp', emptyDir: {} }] } } } } })],
  ['defaultMode: 644', 'volume/invalid-mode', () => [settings, deployment('web', { containers: { main: { image, mounts: { '/etc/web': volume.configMap(settings, { defaultMode: 644 }) } } } })]],
  ['a liveness successThreshold of 2', 'probe/success-threshold', () => deployment('web', { containers: { main: { image, livenessProbe: probe.exec(['true'], { successThreshold: 2 }) } } })],
  ['a readiness probe on a plain init container', 'container/not-for-init', () => deployment('web', { containers: { main }, initContainers: { setup: { image, readinessProbe: probe.exec(['true']) } } })],
  ['Localhost seccomp with no profile', 'schema/missing-field', () => deployment('web', { containers: { main }, pod: { securityContext: { seccompProfile: { type: 'Localhost' } } } })],
  ['privileged without escalation', 'security/escalation-conflict', () => deployment('web', { containers: { main: { image, securityContext: { privileged: true, allowPrivilegeEscalation: false } } } })],
  ['a selector that misses its pods', 'selector/misses-pods', () => deployment('web', { containers: { main: { image, ports: [80] } }, selector: { app: 'web' }, expose: true, patch: { spec: { template: { metadata: { labels: { app: 'api' } } } } } })],
  ['a Deployment that never restarts', 'workload/restart-policy', () => deployment('web', { containers: { main }, pod: { restartPolicy: 'Never' } })],
  ['surge and unavailable both 0', 'rollout/cannot-progress', () => deployment('web', { containers: { main }, strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: '0%' } } })],
  ['an autoscaler with min above max', 'autoscale/min-above-max', () => deployment('web', { containers: { main: { image, resources: { requests } } }, autoscale: { min: 5, max: 2 } })],
  ['two containers on one port', 'port/shared', () => deployment('web', { containers: { main: { image, ports: [8080] }, proxy: { image, ports: [8080] } } })],
  ['a probe on an undeclared port', 'probe/undeclared-port', () => deployment('web', { containers: { main: { image, ports: [8080], readinessProbe: probe.http('/', { port: 9090 }) } } })],
  ['a targetPort that no container has', 'service/unknown-target-port', () => deployment('web', { containers: { main: { image, ports: { http: 8080 } } }, expose: { ports: [{ port: 80, targetPort: 'web' }] } })],
  ['a Service that selects nothing', 'service/selects-nothing', () => [deployment('web', { containers: { main } }), service('api', { selector: { app: 'api' }, ports: [80] })]],
  ['user 0 with runAsNonRoot', 'security/root-user', () => deployment('web', { containers: { main, second: main }, pod: { securityContext: { runAsUser: 0 } } })],
  ['a key that the Secret lacks', 'config/missing-key', () => [db, deployment('web', { containers: { main: { image, env: { PASSWORD: db.key('pasword' as never) } } } })]],
  ['a Secret in another namespace', 'reference/other-namespace', () => [otherDb, deployment('web', { containers: { main: { image, env: { PASSWORD: otherDb.key('password') } } } })]],
  ['an undefined $(VAR)', 'env/undefined-variable', () => deployment('web', { containers: { main: { image, command: ['sh', '-c', 'echo $(date) $(HOST)'] } } })],
  ['a malformed image reference', 'image/malformed', () => deployment('web', { containers: { main: { image: 'registry.example/Web::1' } } })],
];

const lines = readFileSync(__filename, 'utf8').split('\n');

test.each(MISTAKES)('%s is reported once, as %s, at its line', (title, code, make) => {
  const line = lines.findIndex((text) => text.includes(`['${title}',`)) + 1;
  expect(compiled(make()).diagnostics).toEqual([expect.objectContaining({ code, file: __filename, line })]);
});
