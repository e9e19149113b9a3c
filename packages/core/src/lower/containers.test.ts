import {
  configMap,
  deployment,
  env,
  existing,
  hook,
  persistentVolumeClaim,
  probe,
  secret,
  statefulSet,
  volume,
} from '..';
import { codes, compiled, image, main, names, podSpec, valid, web } from '../testing/model';

describe('ports and probes', () => {
  test('named ports, two protocols on one number, and unnamed ports keep their names and order', () => {
    const named = {
      z: 8080,
      dns: 53,
      'dns-udp': { containerPort: 53, protocol: 'UDP', hostPort: 53, hostIP: '127.0.0.1' },
    };
    expect(main(web({ ports: named })).ports).toEqual([
      { name: 'z', containerPort: 8080, protocol: 'TCP' },
      { name: 'dns', containerPort: 53, protocol: 'TCP' },
      { name: 'dns-udp', ...named['dns-udp'] },
    ]);
    expect(main(web({ ports: [9, { containerPort: 8 }] })).ports).toEqual(
      [9, 8].map((containerPort) => ({ containerPort, protocol: 'TCP' })),
    );
  });

  test("a probe or hook with no port takes the container's first TCP port", () => {
    const container = main(
      web({
        ports: { udp: { containerPort: 53, protocol: 'UDP' }, http: 8080, rpc: 9090 },
        readinessProbe: probe.http('/healthz', { scheme: 'HTTPS', periodSeconds: 3 }),
        livenessProbe: probe.tcp(),
        startupProbe: probe.grpc('rpc'),
        lifecycle: { postStart: hook.http('/warm'), preStop: hook.sleep(5) },
      }),
    );
    expect(container).toMatchObject({
      readinessProbe: { httpGet: { path: '/healthz', port: 8080, scheme: 'HTTPS' }, periodSeconds: 3 },
      livenessProbe: { tcpSocket: { port: 8080 } },
      startupProbe: { grpc: { port: 9090 } },
      lifecycle: { postStart: { httpGet: { port: 8080 } }, preStop: { sleep: { seconds: 5 } } },
    });
  });

  test('a lone port stands for the options', () => {
    expect(main(web({ ports: { a: 1, b: 2 }, readinessProbe: probe.http('/', 'b') })).readinessProbe.httpGet.port).toBe(
      'b',
    );
  });

  test('a probe with no port to take is one error', () => {
    expect(compiled(web({ readinessProbe: probe.http('/') })).diagnostics).toMatchObject([
      { code: 'reference/no-port', path: 'containers[main].readinessProbe' },
    ]);
  });

  test('a startup probe is accepted on a native sidecar, and refused on a plain init container', () => {
    const withInit = (restartPolicy) =>
      web({}, { initContainers: { side: { image, restartPolicy, startupProbe: probe.exec(['true']) } } });
    expect(codes(withInit('Always'))).toEqual([]);
    expect(compiled(withInit(undefined)).diagnostics).toMatchObject([
      { severity: 'error', path: 'initContainers[side].startupProbe' },
    ]);
  });
});

test.each([
  [{ requests: { cpu: 0.25 } }, { requests: { cpu: '250m' } }],
  [{ limits: { memory: '0.5Gi' } }, { limits: { memory: '512Mi' } }],
  [{ requests: { 'ephemeral-storage': '400Mi' } }, { requests: { 'ephemeral-storage': '400Mi' } }],
  [{ limits: { 'nvidia.com/gpu': 1 } }, { limits: { 'nvidia.com/gpu': '1' } }],
])('resources %j work', (resources, expected) => {
  expect(main(web({ resources })).resources).toEqual(expected);
});

describe('env', () => {
  const order = (variables, more = {}) => names(main(web({ env: variables, ...more })).env).join('');

  test('takes every kind of source', () => {
    const db = existing.secret('db');
    const variables = {
      N: 8080,
      B: false,
      S: db.key('password', { optional: true }),
      L: env.label('app'),
      A: env.annotation('note'),
      R: env.resource('limits.memory', { container: 'main', divisor: '1Mi' }),
    };
    const container = main(
      web({ env: variables, envFrom: [existing.configMap('all'), env.from(db, { prefix: 'DB_', optional: true })] }),
    );
    expect(container.env).toMatchObject([
      { value: '8080' },
      { value: 'false' },
      { valueFrom: { secretKeyRef: { name: 'db', key: 'password', optional: true } } },
      { valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } },
      { valueFrom: { fieldRef: { fieldPath: "metadata.annotations['note']" } } },
      { valueFrom: { resourceFieldRef: { resource: 'limits.memory', containerName: 'main', divisor: '1Mi' } } },
    ]);
    expect(container.envFrom).toEqual([
      { configMapRef: { name: 'all' } },
      { prefix: 'DB_', secretRef: { name: 'db', optional: true } },
    ]);
  });

  test('env.process reads the synth process, and an unset required variable is an error unless it is overridden', () => {
    process.env.KUBELOOM_TEST_SET = 'yes';
    expect(
      main(web({ env: { A: env.process('KUBELOOM_TEST_SET'), B: env.process('KUBELOOM_TEST_UNSET') } })).env,
    ).toEqual([{ name: 'A', value: 'yes' }]);
    const needy = web({ env: { A: env.process('KUBELOOM_TEST_UNSET', { required: true }) } });
    expect(codes(needy)).toEqual(['env/unset-in-process']);
    expect(codes(needy.with({ containers: { main: { env: { A: 'x' } } } }))).toEqual([]);
  });

  test('is sorted only as far as $(VAR) demands', () => {
    expect(order({ A: 'x$(Z)', B: '', Z: '' })).toBe('ZAB');
    expect(order({ A: '$(B)', B: '$(C)', C: '' })).toBe('CBA');
    expect(order({ A: '$$(Z) $(A) $(NOPE)', Z: '' })).toBe('AZ');
    expect(order({ A: '$$$(Z)', Z: '' })).toBe('ZA');
    expect(order({ A: '$(Z)', Z: '' }, { envOrder: 'declared' })).toBe('AZ');
  });

  test('a cycle is an error that names it', () => {
    expect(compiled(web({ env: { A: '$(B)', B: '$(A)' } })).diagnostics[0]).toMatchObject({
      code: 'env/cycle',
      message: expect.stringContaining('A -> B -> A'),
    });
  });

  test('a name that JavaScript treats specially is kept', () => {
    expect(order(JSON.parse('{"__proto__": "a", "constructor": "b"}'))).toBe('__proto__constructor');
  });
});

describe('volumes', () => {
  const volumeNames = (sources, mounts, props = {}) => names(podSpec([sources, web({ mounts }, props)]).volumes);

  test('declared ones come first and stay unmounted; inline ones are named after their source or mount', () => {
    const sources = [configMap('a'), secret('b'), persistentVolumeClaim('c', { storage: '1Gi' })];
    const mounts = {
      '/a': sources[0],
      '/b': sources[1],
      '/c': sources[2],
      '/var/My_Cache/': volume.emptyDir(),
      '/d': { volume: 'own' },
    };
    expect(
      volumeNames(sources, mounts, {
        volumes: { spare: volume.emptyDir(), own: { nfs: { server: 'nfs', path: '/' } } },
      }),
    ).toEqual(['spare', 'own', 'configmap-a', 'secret-b', 'pvc-c', 'main-var-my-cache']);
  });

  test('a mount takes its options', () => {
    const options = { readOnly: true, subPathExpr: '$(POD)', mountPropagation: 'HostToContainer' };
    const container = main(
      web({
        env: { POD: env.field('metadata.name') },
        mounts: { '/logs': { volume: volume.hostPath('/var/log'), ...options } },
      }),
    );
    expect(container.volumeMounts).toEqual([{ name: 'main-logs', mountPath: '/logs', ...options }]);
  });

  test('a derived name is a DNS label, with a hash only when it is too long or clashes', () => {
    const sources = [configMap('a.b'), configMap('a-b'), configMap('x'.repeat(63)), configMap(`${'x'.repeat(62)}y`)];
    const derived = volumeNames(sources, Object.fromEntries(sources.map((source, index) => [`/${index}`, source])));
    expect(derived[0]).toBe('configmap-a-b');
    expect(derived[1]).toMatch(/^configmap-a-b-[0-9a-f]{6}$/);
    expect(derived.slice(2).map((name) => name.length)).toEqual([63, 63]);
    expect(new Set(derived).size).toBe(4);
    expect(volumeNames(configMap('a--b'), { '/a': configMap('a--b') })).toEqual(['configmap-a--b']);
  });

  test('one object mounted twice is one volume, unless its options differ; a scratch folder is never shared', () => {
    const config = configMap('a', { data: { k: '' } });
    const mounts = { '/a': config, '/tmp': volume.emptyDir() };
    const second = {
      image,
      mounts: {
        ...mounts,
        '/b': { volume: config, subPath: 'k' },
        '/c': volume.configMap(config, { defaultMode: 0o400 }),
      },
    };
    const { volumes } = podSpec([config, deployment('web', { containers: { one: { image, mounts }, two: second } })]);
    expect(names(volumes)).toEqual(['configmap-a', 'one-tmp', 'two-tmp', expect.stringMatching(/^configmap-a-/)]);
  });

  test('a projected volume takes references, and the pod depends on them', () => {
    const [config, token] = [configMap('a'), secret('b')];
    const result = valid([
      web({ mounts: { '/p': volume.projected([config, { from: token, optional: true }]) } }),
      config,
      token,
    ]);
    expect(result.get('Deployment', 'web').spec.template.spec.volumes[0].projected.sources).toEqual([
      { configMap: { name: 'a' } },
      { secret: { name: 'b', optional: true } },
    ]);
    expect(result.objects.map(({ kind }) => kind)).toEqual(['ConfigMap', 'Secret', 'Deployment']);
  });

  test('a StatefulSet with no claim template and no port keeps its volume, and gets no Service', () => {
    const config = configMap('a');
    const result = valid([config, statefulSet('db', { containers: { main: { image, mounts: { '/a': config } } } })]);
    expect(names(result.get('StatefulSet', 'db').spec.template.spec.volumes)).toEqual(['configmap-a']);
    expect(result.objects).toHaveLength(2);
  });

  test('a claim template keeps its volumeMode and labels, and is mounted by name', () => {
    const db = statefulSet('db', {
      containers: {
        main: {
          image,
          mounts: { '/data': { volume: 'data' } },
          volumeDevices: [{ name: 'disk', devicePath: '/dev/x' }],
        },
      },
      volumeClaimTemplates: {
        data: { storage: '1Gi' },
        disk: { storage: '2Gi', volumeMode: 'Block', labels: { backup: 'daily' } },
      },
    });
    const { spec } = valid(db).get('StatefulSet', 'db');
    expect(spec.template.spec.volumes).toBeUndefined();
    expect(spec.volumeClaimTemplates[1]).toMatchObject({
      metadata: { name: 'disk', labels: { backup: 'daily' } },
      spec: { volumeMode: 'Block', accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '2Gi' } } },
    });
  });
});
