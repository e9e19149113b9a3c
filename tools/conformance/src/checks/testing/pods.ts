const selector = {
  matchLabels: { app: 'web' },
  matchExpressions: [{ key: 'tier', operator: 'In', values: ['a', 'b'] }],
};
const term = { labelSelector: selector, topologyKey: 'kubernetes.io/hostname' };
const nodes = { matchExpressions: [{ key: 'pool', operator: 'In', values: ['general'] }] };
const items = [{ key: 'a.conf', path: 'conf/a', mode: 0o440 }];
const main = { name: 'main', image: 'registry.example/web:1.2' };

export const claim = {
  accessModes: ['ReadWriteOnce'],
  resources: { requests: { storage: '1Gi' } },
  storageClassName: 'fast',
};
export const plainPod = { containers: [main] };

/** Valid pod specs, each rich in one area. */
export const pods: readonly object[] = [
  plainPod,
  {
    terminationGracePeriodSeconds: 20,
    initContainers: [
      { name: 'setup', image: 'busybox', command: ['true'] },
      {
        name: 'proxy',
        image: 'envoy:1',
        restartPolicy: 'Always',
        ports: [{ name: 'admin', containerPort: 9901 }],
        startupProbe: { tcpSocket: { port: 'admin' } },
      },
    ],
    containers: [
      {
        ...main,
        ports: [
          { name: 'http', containerPort: 8080, hostPort: 8080 },
          { name: 'dns', containerPort: 53, protocol: 'UDP' },
        ],
        livenessProbe: {
          httpGet: { path: '/up', port: 'http', httpHeaders: [{ name: 'X-Probe', value: '1' }] },
          periodSeconds: 5,
        },
        readinessProbe: { grpc: { port: 8080 }, successThreshold: 2 },
        startupProbe: { exec: { command: ['true'] }, terminationGracePeriodSeconds: 5 },
        lifecycle: { preStop: { sleep: { seconds: 10 } }, postStart: { httpGet: { port: 8080 } } },
      },
    ],
  },
  {
    containers: [
      {
        ...main,
        env: [
          { name: 'MODE', value: 'live' },
          { name: 'POD', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
          { name: 'MEMORY', valueFrom: { resourceFieldRef: { resource: 'limits.memory', divisor: '1Mi' } } },
          { name: 'COLOUR', valueFrom: { configMapKeyRef: { name: 'settings', key: 'colour' } } },
          { name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'api', key: 'token', optional: true } } },
        ],
        envFrom: [{ configMapRef: { name: 'settings' }, prefix: 'APP_' }, { secretRef: { name: 'api' } }],
      },
    ],
  },
  {
    resourceClaims: [{ name: 'gpu', resourceClaimTemplateName: 'gpu' }],
    containers: [
      {
        ...main,
        resources: {
          requests: { cpu: '250m', memory: '64Mi', 'example.com/gpu': '1', 'hugepages-2Mi': '4Mi' },
          limits: {
            cpu: '1',
            memory: '128Mi',
            'ephemeral-storage': '1Gi',
            'example.com/gpu': '1',
            'hugepages-2Mi': '4Mi',
          },
          claims: [{ name: 'gpu' }],
        },
        resizePolicy: [{ resourceName: 'cpu', restartPolicy: 'NotRequired' }],
      },
    ],
  },
  {
    resources: { requests: { cpu: '1', memory: '128Mi' }, limits: { cpu: '2', memory: '1Gi' } },
    containers: [
      { ...main, resources: { requests: { cpu: '500m' }, limits: { memory: '128Mi' } } },
      { name: 'second', image: 'busybox' },
    ],
  },
  {
    volumes: [
      { name: 'config', configMap: { name: 'settings', items, defaultMode: 0o644 } },
      { name: 'keys', secret: { secretName: 'api', items } },
      { name: 'scratch', emptyDir: { sizeLimit: '1Gi' } },
      { name: 'disk', persistentVolumeClaim: { claimName: 'disk' } },
      { name: 'host', hostPath: { path: '/var/log', type: 'Directory' } },
    ],
    containers: [
      {
        ...main,
        volumeMounts: [
          { name: 'config', mountPath: '/etc/web', readOnly: true, recursiveReadOnly: 'IfPossible' },
          { name: 'scratch', mountPath: '/tmp', subPath: 'web' },
          { name: 'host', mountPath: '/logs', mountPropagation: 'HostToContainer' },
        ],
        volumeDevices: [{ name: 'disk', devicePath: '/dev/disk' }],
      },
    ],
  },
  {
    ...plainPod,
    volumes: [
      {
        name: 'about',
        downwardAPI: {
          items: [
            { path: 'labels', fieldRef: { fieldPath: 'metadata.labels' } },
            { path: 'cpu', resourceFieldRef: { containerName: 'main', resource: 'limits.cpu' } },
          ],
        },
      },
      {
        name: 'all',
        projected: {
          sources: [
            { configMap: { name: 'settings', items } },
            { secret: { name: 'api' } },
            { serviceAccountToken: { path: 'token', expirationSeconds: 3600 } },
          ],
        },
      },
      { name: 'cache', ephemeral: { volumeClaimTemplate: { metadata: { labels: { app: 'web' } }, spec: claim } } },
      { name: 'vault', csi: { driver: 'secrets.example.com', nodePublishSecretRef: { name: 'api' } } },
      { name: 'share', nfs: { server: 'files.example', path: '/export' } },
    ],
  },
  {
    hostUsers: false,
    securityContext: {
      runAsNonRoot: true,
      runAsUser: 1000,
      fsGroup: 2000,
      supplementalGroups: [3000],
      seccompProfile: { type: 'RuntimeDefault' },
      sysctls: [{ name: 'net.core.somaxconn', value: '1024' }],
    },
    containers: [
      {
        ...main,
        securityContext: {
          allowPrivilegeEscalation: false,
          capabilities: { drop: ['ALL'], add: ['NET_BIND_SERVICE'] },
          seccompProfile: { type: 'Localhost', localhostProfile: 'web.json' },
          appArmorProfile: { type: 'Localhost', localhostProfile: 'web' },
        },
      },
    ],
  },
  {
    hostNetwork: true,
    hostPID: true,
    os: { name: 'linux' },
    dnsPolicy: 'None',
    dnsConfig: { nameservers: ['10.0.0.10'], searches: ['shop.svc'], options: [{ name: 'ndots', value: '2' }] },
    hostAliases: [{ ip: '10.0.0.1', hostnames: ['db.example'] }],
    hostname: 'web',
    subdomain: 'webs',
    readinessGates: [{ conditionType: 'example.com/ready' }],
    imagePullSecrets: [{ name: 'registry' }],
    containers: [{ ...main, ports: [{ containerPort: 80 }], securityContext: { privileged: true } }],
  },
  {
    ...plainPod,
    os: { name: 'windows' },
    hostNetwork: true,
    securityContext: { windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\\SYSTEM' } },
  },
  {
    ...plainPod,
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    schedulingGates: [{ name: 'example.com/quota' }],
    tolerations: [
      { key: 'spot', operator: 'Equal', value: 'yes', effect: 'NoSchedule' },
      { operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 60 },
    ],
    topologySpreadConstraints: [
      {
        maxSkew: 1,
        minDomains: 2,
        topologyKey: 'zone',
        whenUnsatisfiable: 'DoNotSchedule',
        labelSelector: selector,
        matchLabelKeys: ['revision'],
      },
    ],
  },
  {
    ...plainPod,
    affinity: {
      nodeAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: {
          nodeSelectorTerms: [nodes, { matchFields: [{ key: 'metadata.name', operator: 'In', values: ['node-1'] }] }],
        },
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 10, preference: nodes }],
      },
      podAffinity: {
        preferredDuringSchedulingIgnoredDuringExecution: [
          { weight: 50, podAffinityTerm: { ...term, namespaces: ['shop'] } },
        ],
      },
      podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ ...term, matchLabelKeys: ['revision'] }] },
    },
  },
];
