import type { Random } from '../../testing/random';

/** Random values for the chart that `helm create` writes, all of which the server accepts. */
export function starterValues(random: Random): Record<string, any> {
  const { pick, int, chance } = random;
  /** Each field is given or left to its default. */
  const some = (fields: Record<string, unknown>) =>
    Object.fromEntries(Object.entries(fields).filter(() => chance(0.6)));
  const few = <T>(make: (index: number) => T, least = 0) =>
    Array.from({ length: int(least, 3) }, (_, index) => make(index));
  const word = () => pick(['shop', 'web', 'a-b', 'api-web-2', 'x'.repeat(62) + '-long']);
  const text = () =>
    pick(['', 'true', '007', '1.10', 'a: b', '# c', 'two\nlines\n', '{{ .Values.a }}', 'é "q" \\', ' ']);
  const annotations = () => some({ 'example.com/a': text(), b: text(), no: text() });
  const host = (index: number) => pick([`h${index}.example`, `*.w${index}.example`]);
  const quantity = () => pick([1, 0.5, '100m', '1000m', '1']);

  const timing = () => some({ initialDelaySeconds: int(0, 9), periodSeconds: int(1, 30), failureThreshold: int(1, 5) });
  const probe = () =>
    pick([
      null,
      timing(),
      { httpGet: some({ path: '/healthz', port: pick([8080, 'http']), scheme: 'HTTPS' }), ...timing() },
      { httpGet: null, ...pick([{ tcpSocket: { port: 'http' } }, { exec: { command: ['true', text()] } }]) },
    ]);
  const volumes = few((index) => ({
    name: `v${index}`,
    ...pick([
      { emptyDir: {} },
      { emptyDir: { sizeLimit: '1024Mi' } },
      { secret: { secretName: 'tls', optional: chance(0.5), defaultMode: 0o400 } },
      { configMap: { name: 'settings', items: [] } },
    ]),
  }));
  const mounts = volumes.map(({ name }) => ({ name, mountPath: `/${name}`, ...some({ readOnly: chance(0.5) }) }));
  const zone = { key: 'topology.kubernetes.io/zone', operator: 'In', values: ['a', '1'] };

  return {
    ...(chance(0.6) && { volumes, ...some({ volumeMounts: mounts }) }),
    ...some({
      replicaCount: int(0, 4),
      image: some({
        repository: 'registry.example/web',
        pullPolicy: pick(['Always', 'Never']),
        tag: pick(['', '1.10', 'latest']),
      }),
      imagePullSecrets: few((index) => ({ name: `pull-${index}` })),
      nameOverride: pick(['', word()]),
      fullnameOverride: pick(['', word()]),
      serviceAccount: some({
        create: chance(0.6),
        automount: chance(0.5),
        annotations: annotations(),
        name: pick(['', 'runner']),
      }),
      podAnnotations: pick([annotations(), annotations(), null]),
      podLabels: some({ team: 'shop', 'example.com/tier': pick(['', '1', 'no']), 'app.kubernetes.io/version': 'next' }),
      podSecurityContext: some({
        fsGroup: pick([0, 2000, 1000660000]),
        runAsNonRoot: chance(0.5),
        supplementalGroups: few(() => int(1, 9)),
      }),
      securityContext: some({
        capabilities: { drop: ['ALL'] },
        readOnlyRootFilesystem: chance(0.5),
        runAsUser: int(0, 1000),
      }),
      service: some({ type: pick(['ClusterIP', 'NodePort', 'LoadBalancer']), port: int(1, 65535) }),
      ingress: some({
        enabled: chance(0.8),
        className: pick(['', 'nginx']),
        annotations: annotations(),
        hosts: few(
          (index) => ({
            host: host(index),
            paths: few((at) => ({ path: `/p${at}`, pathType: pick(['Prefix', 'Exact']) }), 1),
          }),
          1,
        ),
        tls: few((index) => ({ secretName: `tls-${index}`, hosts: few(host, 1) })),
      }),
      httpRoute: some({
        enabled: chance(0.8),
        annotations: annotations(),
        parentRefs: few(
          (index) => ({ name: `gateway-${index}`, ...some({ sectionName: 'https', namespace: 'edge' }) }),
          1,
        ),
        hostnames: few(host),
        rules: few(
          (index) => ({
            matches: few(
              () => ({
                path: { type: pick(['Exact', 'PathPrefix']), value: `/r${index}` },
                ...some({ method: 'GET' }),
              }),
              1,
            ),
            ...some({
              filters: chance(0.2)
                ? []
                : [{ type: 'RequestHeaderModifier', requestHeaderModifier: { set: [{ name: 'X-A', value: '1' }] } }],
            }),
          }),
          1,
        ),
      }),
      resources: some({
        requests: some({ cpu: quantity(), memory: '128Mi' }),
        limits: some({ cpu: 2, memory: pick(['0.5Gi', 1e9]) }),
      }),
      livenessProbe: probe(),
      readinessProbe: probe(),
      autoscaling: some({
        enabled: chance(0.7),
        minReplicas: int(1, 3),
        maxReplicas: int(3, 20),
        targetCPUUtilizationPercentage: pick([0, 50, 120]),
        targetMemoryUtilizationPercentage: pick([0, 70, null]),
      }),
      nodeSelector: some({ 'kubernetes.io/os': 'linux', spot: 'true' }),
      tolerations: few((index) => ({
        key: `k${index}`,
        ...pick([{ operator: 'Exists' }, { value: '' }, { value: '1', effect: 'NoExecute', tolerationSeconds: 0 }]),
      })),
      affinity: some({
        nodeAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [zone] }] },
        },
        podAntiAffinity: {
          preferredDuringSchedulingIgnoredDuringExecution: [
            { weight: int(1, 100), podAffinityTerm: { topologyKey: zone.key, labelSelector: {} } },
          ],
        },
      }),
    }),
  };
}
