import { cronJob, job, probe, raw, statefulSet } from '@kubeloom/core';
import { reliability } from '.';
import { broken, diagnose, LATE, web } from '../testing/judge';

const pack = reliability();
const resources = { requests: { cpu: '100m', memory: '64Mi' }, limits: { memory: '64Mi' } };
const containers = { main: { image: 'a:1', resources } };
const sound = web({ resources, ports: { http: 80 }, readinessProbe: probe.tcp() }).with({
  replicas: 2,
  disruption: { maxUnavailable: 1 },
  scheduling: { spread: { zone: 'prefer' } },
});
const exposed = sound.with({ expose: true });
const main = (layer: any) => sound.with({ containers: { main: layer } });

const rollout = (spec: object) =>
  raw({ apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout', metadata: { name: 'web' }, spec });
const template = {
  metadata: { labels: { app: 'web' } },
  spec: { containers: [{ name: 'main', ...containers.main, ports: [{ containerPort: 80 }] }] },
};

test.each([
  ['a sound workload, with no CPU limit', sound, []],
  ['no CPU request', main({ resources: { requests: { cpu: null } } }), ['requests']],
  ['limits that imply requests', main({ resources: { requests: null, limits: { cpu: 1 } } }), []],
  ['a memory limit of zero', main({ resources: { limits: { memory: '0Mi' } } }), ['memory-limit']],
  ['a late limit', main({ resources: { limits: { memory: LATE } } }), ['unknown']],
  ['resources on the pod', main({ resources: null }).with({ pod: { resources } }), []],
  [
    'an init container with no resources',
    sound.with({ initContainers: { i: { image: 'a:1' } } }),
    ['requests', 'requests', 'memory-limit'],
  ],
  ['a port with no probe', main({ readinessProbe: null }), ['probes']],
  ['no port and no probe', main({ readinessProbe: null, ports: null }), []],
  [
    'a Service on an undeclared port',
    main({ readinessProbe: null, ports: null }).with({ expose: { ports: [80] } }),
    ['probes', 'pre-stop'],
  ],
  ['a Service and no preStop hook', exposed, ['pre-stop']],
  ['a Service and a hook', exposed.with({ containers: { main: { drain: true } } }), []],
  ['a Service and a late grace period', exposed.with({ pod: { terminationGracePeriodSeconds: LATE } }), []],
  ['a Service and no grace period', exposed.with({ pod: { terminationGracePeriodSeconds: 0 } }), []],
  ['a headless Service', sound.with({ expose: { clusterIP: 'None' } }), []],
  ['a Service on pods that all stop at once', exposed.with({ strategy: { type: 'Recreate' } }), []],
  ['one pod', sound.with({ replicas: null, disruption: null, scheduling: null }), ['replicas']],
  ['no pod, on purpose', sound.with({ replicas: 0 }), []],
  ['a late count', sound.with({ replicas: LATE }), ['unknown']],
  ['an autoscaler from two', sound.with({ autoscale: { min: 2, max: 5 } }), []],
  [
    'a bare autoscaler',
    sound.with({ autoscale: { max: 5 }, disruption: null, scheduling: null }),
    ['replicas', 'disruption-budget', 'spread'],
  ],
  ['anti-affinity in place of a spread', sound.with({ scheduling: { spread: null, awayFrom: 'self' } }), []],
  ['a Rollout of one pod', rollout({ template }), ['replicas', 'probes']],
  ['a Rollout of three', rollout({ replicas: 3, template }), ['disruption-budget', 'spread', 'probes']],
  ["a Rollout of another's pods", rollout({ replicas: 3, workloadRef: { kind: 'Deployment', name: 'web' } }), []],
  ['a single database', statefulSet('db', { containers }), []],
  ['a Job with no deadline', job('j', { containers }), ['job-deadline']],
  ['a Job with one', job('j', { containers, activeDeadlineSeconds: LATE }), []],
  [
    'a CronJob with only a starting deadline',
    cronJob('c', { containers, schedule: '@daily', startingDeadlineSeconds: 9 }),
    ['job-deadline'],
  ],
  [
    'a CronJob with a deadline',
    cronJob('c', { containers, schedule: '@daily', job: { activeDeadlineSeconds: 9 } }),
    [],
  ],
])('it judges %s', (_, workload, expected) => {
  expect(broken(pack, workload)).toEqual(expected);
});

test('it can demand more pods, more probes and CPU limits', () => {
  const strict = reliability({ minReplicas: 3, probes: ['readiness', 'liveness'], rules: { 'cpu-limit': 'error' } });
  expect(broken(strict, sound)).toEqual(['replicas', 'cpu-limit', 'probes']);
});

test('pre-stop is a warning until `rules` says otherwise, and only for the container that the Service reaches', () => {
  const metrics = { image: 'a:1', resources, ports: { metrics: 9090 }, readinessProbe: probe.tcp() };
  const workload = sound.with({ expose: { ports: { http: 80 } } }).with<'metrics'>({ containers: { metrics } });
  expect(diagnose(pack, workload)).toMatchObject([{ severity: 'warning', path: 'containers[main].lifecycle' }]);
  expect(diagnose(reliability({ rules: { 'pre-stop': 'error' } }), workload)).toMatchObject([{ severity: 'error' }]);
});
