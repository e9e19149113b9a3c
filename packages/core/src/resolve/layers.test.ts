import { configMap, cronJob, daemonSet, deployment, env, existing, job, policy, probe, raw, volume } from '..';
import { codes, compiled, image, main, names, podSpec, valid, web } from '../testing/model';

describe('the restricted profile', () => {
  test('sets its fields and invents nothing else', () => {
    const { spec } = valid(web()).get('Deployment', 'web');
    expect(spec.replicas).toBeUndefined();
    expect(spec.template.spec.securityContext).toEqual({
      runAsNonRoot: true,
      seccompProfile: { type: 'RuntimeDefault' },
    });
    expect(spec.template.spec.automountServiceAccountToken).toBe(false);
    expect(spec.template.spec.containers[0].resources).toBeUndefined();
    expect(spec.template.spec.containers[0].securityContext).toEqual({
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ['ALL'] },
    });
  });

  test.each([{ runAsUser: 1000 }, { runAsNonRoot: false }])(
    'puts nothing on the container that overrides %j',
    (securityContext) => {
      const spec = podSpec(web({}, { pod: { securityContext } }));
      expect(spec.securityContext).toMatchObject(securityContext);
      expect(Object.keys(spec.containers[0].securityContext)).not.toContain(Object.keys(securityContext)[0]);
    },
  );

  test('does not forbid escalation beside privileged, whichever layer says it', () => {
    const privileged = { securityContext: { privileged: true } };
    expect(main(web(privileged)).securityContext.allowPrivilegeEscalation).toBeUndefined();
    expect(
      main(web(), { defaults: { eachContainer: privileged } }).securityContext.allowPrivilegeEscalation,
    ).toBeUndefined();
    expect(
      main(web(privileged).with({ containers: { main: { securityContext: { privileged: null } } } })).securityContext,
    ).toMatchObject({ allowPrivilegeEscalation: false });
  });

  test.each([{ serviceAccount: existing.serviceAccount('app') }, { pod: { serviceAccountName: 'app' } }])(
    'leaves the token of a given account alone',
    (props) => {
      expect(podSpec(web({}, props))).toMatchObject({ serviceAccountName: 'app' });
      expect(podSpec(web({}, props)).automountServiceAccountToken).toBeUndefined();
    },
  );

  test('gives way to none, on the bundle or the workload', () => {
    expect(podSpec(web(), { profile: 'none' }).securityContext).toBeUndefined();
    expect(main(web({}, { profile: 'none' })).securityContext).toBeUndefined();
    expect(main(web({}, { profile: 'restricted' }), { profile: 'none' }).securityContext).toBeDefined();
  });

  test('never touches raw, and nor do defaults', () => {
    const object = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'p' },
      spec: { containers: [{ name: 'c', image }] },
    };
    const { spec, metadata } = valid(raw(object), {
      defaults: { pod: { hostNetwork: true } },
      commonLabels: { team: 'a' },
    }).get('Pod', 'p');
    expect([spec.securityContext, spec.hostNetwork, metadata.labels]).toEqual([undefined, undefined, { team: 'a' }]);
  });
});

describe('layers', () => {
  test('lie in order: policy defaults, bundle defaults, props, with, enforce', () => {
    const sets = (value, ...variables) => ({ env: Object.fromEntries(variables.map((name) => [name, value])) });
    const acme = policy('acme', {
      defaults: { eachContainer: sets('policy', ...'ABCDE') },
      enforce: { eachContainer: sets('enforce', 'E') },
    });
    const workload = web(sets('props', ...'EDC')).with({ containers: { main: sets('with', 'E', 'D') } });
    const container = main(workload, { policies: [acme], defaults: { eachContainer: sets('bundle', ...'BCDE') } });
    expect(container.env.map(({ name, value }) => `${name}=${value}`)).toEqual([
      'A=policy',
      'B=bundle',
      'C=props',
      'D=with',
      'E=enforce',
    ]);
  });

  test('null unsets a default CPU limit, and undefined does not', () => {
    const defaults = { eachContainer: { resources: { limits: { cpu: 1, memory: '1Gi' } } } };
    expect(main(web({ resources: { limits: { cpu: null } } }), { defaults }).resources).toEqual({
      limits: { memory: '1Gi' },
    });
    expect(main(web({ resources: { limits: { cpu: undefined } } }), { defaults }).resources.limits.cpu).toBe('1');
  });

  test('nothing leaks between two workloads that share one defaults object', () => {
    const defaults = {
      eachContainer: { env: { A: '1' } },
      pod: { tolerations: [{ key: 'a', operator: 'Exists' as const }] },
    };
    const before = JSON.stringify(defaults);
    const other = deployment('other', {
      containers: { main: { image, env: { B: '2' } } },
      pod: { tolerations: [{ key: 'b', operator: 'Exists' }] },
    });
    const spec = podSpec([other, web()], { defaults });
    expect([names(spec.containers[0].env), spec.tolerations.length]).toEqual([['A'], 1]);
    expect(JSON.stringify(defaults)).toBe(before);
  });

  test('an intent is a frozen copy of its input', () => {
    const variables = { A: '1' };
    const workload = web({ env: variables });
    variables.A = '2';
    workload.with({ replicas: 3 });
    expect(Object.isFrozen(workload)).toBe(true);
    expect(valid(workload).get('Deployment', 'web').spec).toMatchObject({
      template: { spec: { containers: [{ env: [{ value: '1' }] }] } },
    });
    expect(valid(workload).get('Deployment', 'web').spec.replicas).toBeUndefined();
  });

  test('lists replace, but tolerations add up and appear once', () => {
    const toleration = (key) => ({ key, operator: 'Exists' });
    const workload = web(
      { args: ['a'] },
      { scheduling: { tolerations: [toleration('a')] }, pod: { tolerations: [toleration('b')] } },
    ).with({
      containers: { main: { args: ['b'] } },
      scheduling: { tolerations: [toleration('c'), toleration('a')] },
    });
    expect(main(workload).args).toEqual(['b']);
    expect(podSpec(workload).tolerations.map(({ key }) => key)).toEqual(['b', 'a', 'c']);
  });

  test('a probe, env value, volume and seccomp profile replace whole', () => {
    const workload = web({
      ports: { http: 80 },
      readinessProbe: probe.http('/', { periodSeconds: 3 }),
      env: { A: env.field('metadata.name') },
      mounts: { '/tmp': volume.hostPath('/x') },
      securityContext: { seccompProfile: { type: 'Localhost', localhostProfile: 'a.json' } },
    }).with({
      containers: {
        main: {
          readinessProbe: probe.tcp(),
          env: { A: env.resource('limits.cpu') },
          mounts: { '/tmp': volume.emptyDir() },
          securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
        },
      },
    });
    const container = main(workload);
    expect([container.readinessProbe.httpGet, container.readinessProbe.periodSeconds]).toEqual([undefined, 10]);
    expect(Object.keys(container.env[0].valueFrom)).toEqual(['resourceFieldRef']);
    expect(container.securityContext.seccompProfile).toEqual({ type: 'RuntimeDefault' });
    expect(podSpec(workload).volumes).toEqual([{ name: 'main-tmp', emptyDir: {} }]);
  });

  test('setting one member of a one-of drops its siblings', () => {
    const base = web(
      {},
      { replicas: 3, disruption: { minAvailable: 1 }, strategy: { rollingUpdate: { maxSurge: 1 } } },
    );
    const result = valid(
      base.with({ autoscale: { max: 5 }, disruption: { maxUnavailable: 1 }, strategy: { type: 'Recreate' } }),
    );
    expect(result.get('Deployment', 'web').spec.replicas).toBeUndefined();
    expect(result.get('Deployment', 'web').spec.strategy).toEqual({ type: 'Recreate' });
    expect(result.get('PodDisruptionBudget', 'web').spec.minAvailable).toBeUndefined();
  });

  test('a port given as a number merges with one given as fields', () => {
    const workload = web({ ports: { dns: 53 } }).with({
      containers: { main: { ports: { dns: { protocol: 'UDP' } } } },
    });
    expect(main(workload).ports).toEqual([{ name: 'dns', containerPort: 53, protocol: 'UDP' }]);
  });

  test("an enforced priority beats the pod's own priorityClassName", () => {
    const policies = [policy('acme', { enforce: { scheduling: { priority: existing.priorityClass('low') } } })];
    expect(podSpec(web({}, { pod: { priorityClassName: 'high' } }), { policies }).priorityClassName).toBe('low');
  });
});

describe('shared layers', () => {
  const setup = { initContainers: { setup: { image } } };

  test('sidecars are native, come first even from enforce, and can be adjusted in part or removed', () => {
    const policies = [
      policy('acme', {
        defaults: { sidecars: { log: { image, args: ['a'] } } },
        enforce: { sidecars: { mesh: { image } } },
      }),
    ];
    const adjusted = podSpec(web({}, setup).with({ initContainers: { log: { env: { A: '1' } } } }), {
      policies,
    }).initContainers;
    expect(adjusted.map(({ name, restartPolicy }) => [name, restartPolicy])).toEqual([
      ['log', 'Always'],
      ['mesh', 'Always'],
      ['setup', undefined],
    ]);
    expect(adjusted[0]).toMatchObject({
      args: ['a'],
      env: [{ name: 'A' }],
      securityContext: { readOnlyRootFilesystem: true },
    });
    expect(names(podSpec(web({}, { initContainers: { log: null, mesh: null } }), { policies }).initContainers)).toEqual(
      ['mesh'],
    );
  });

  test('eachContainer reaches init containers, but gives a plain one no probe', () => {
    const defaults = {
      eachContainer: { env: { A: '1' }, startupProbe: probe.exec(['true']) },
      sidecars: { log: { image } },
    };
    const { initContainers } = podSpec(web({}, setup), { defaults });
    expect(initContainers.map(({ env, startupProbe }) => [env.length, startupProbe !== undefined])).toEqual([
      [1, true],
      [1, false],
    ]);
  });

  test('eachContainer does not bring back a container that was removed', () => {
    const workload = deployment('web', { containers: { main: { image }, debug: { image } } }).with({
      containers: { debug: null },
    });
    const policies = [policy('acme', { enforce: { eachContainer: { env: { A: '1' } } } })];
    expect(names(podSpec(workload, { policies }).containers)).toEqual(['main']);
  });

  test('may be a function of the workload, a list, or by kind', () => {
    const defaults = [
      ({ kind, name, namespace, labels }) => ({
        eachContainer: { env: { WHO: [kind, namespace, name, labels.team].join('/') } },
      }),
      false as const,
      { byKind: { Deployment: { replicas: 2 }, Job: { backoffLimit: 1 } } },
    ];
    const { spec } = valid(web(), { defaults, commonLabels: { team: 'a' } }).get('Deployment', 'web');
    expect([spec.replicas, spec.template.spec.containers[0].env[0].value]).toEqual([2, 'Deployment/shop/web/a']);
  });

  test('a field that only some kinds have reaches only those', () => {
    const containers = { main: { image } };
    const items = [
      web(),
      daemonSet('agent', { containers }),
      job('once', { containers }),
      cronJob('often', { schedule: '@daily', containers }),
    ];
    const result = valid(items, { defaults: { replicas: 2, backoffLimit: 1, disruption: { maxUnavailable: 1 } } });
    expect(result.objects.map(({ kind }) => kind)).toEqual([
      'Deployment',
      'PodDisruptionBudget',
      'DaemonSet',
      'Job',
      'CronJob',
    ]);
    expect(result.get('CronJob', 'often').spec.jobTemplate.spec.backoffLimit).toBe(1);
    expect(codes(web(), { defaults: { replicsa: 2 } as any })).toEqual(['schema/unknown-field']);
  });

  test('a function that throws is an error, with its message', () => {
    const defaults = () => {
      throw new Error('no such tier');
    };
    expect(compiled(web(), { defaults }).diagnostics).toMatchObject([
      { code: 'layer/threw', message: expect.stringContaining('no such tier') },
    ]);
  });

  test('commonLabels reach every object, and no selector or pod', () => {
    const result = valid([configMap('a'), web({ ports: { http: 80 } }, { expose: true })], {
      commonLabels: { team: 'a' },
    });
    expect(result.objects.map(({ metadata }) => metadata.labels)).toEqual([
      { team: 'a' },
      { team: 'a' },
      { team: 'a' },
    ]);
    expect(JSON.stringify(result.objects.map(({ spec }) => spec))).not.toContain('team');
  });
});
