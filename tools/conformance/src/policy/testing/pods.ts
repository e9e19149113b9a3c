import type { Json } from '@kubeloom/lab';
import { seeded, type Random } from '../../testing/random';

// Written apart from the pack's own lists, with allowed and forbidden values mixed: only the server says which is which.
const CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT NET_RAW NET_ADMIN SYS_PTRACE BPF ALL CAP_CHOWN chown'.split(
    ' ',
  );
const SYSCTLS = [
  ...['kernel.shm_rmid_forced', 'kernel.msgmax', 'kernel/shm_rmid_forced', 'net.core.somaxconn'],
  ...'ip_local_port_range ip_local_reserved_ports ip_unprivileged_port_start ping_group_range ip_forward tcp_syncookies tcp_keepalive_time tcp_keepalive_intvl tcp_keepalive_probes tcp_fin_timeout tcp_rmem tcp_wmem tcp_notsent_lowat tcp_slow_start_after_idle'
    .split(' ')
    .map((name) => `net.ipv4.${name}`),
];
const SELINUX_TYPES = ['', 'container_t', 'container_init_t', 'container_kvm_t', 'container_engine_t', 'spc_t'];
const PROFILES = [{ type: 'RuntimeDefault' }, { type: 'Unconfined' }, { type: 'Localhost', localhostProfile: 'mine' }];
const VOLUMES = [
  {},
  { emptyDir: {} },
  { configMap: { name: 'a' } },
  { secret: { secretName: 'a' } },
  { persistentVolumeClaim: { claimName: 'a' } },
  { csi: { driver: 'example.com' } },
  { downwardAPI: { items: [{ path: 'a', fieldRef: { fieldPath: 'metadata.name' } }] } },
  { projected: { sources: [{ configMap: { name: 'a' } }] } },
  {
    ephemeral: {
      volumeClaimTemplate: { spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } } },
    },
  },
  { image: { reference: 'model:1' } },
  { hostPath: { path: '/var' } },
  { nfs: { server: 'nfs.example', path: '/' } },
  { gcePersistentDisk: { pdName: 'a' } },
  { awsElasticBlockStore: { volumeID: 'a' } },
  { flexVolume: { driver: 'example/a' } },
  { fc: { wwids: ['a'] } },
];

/** Starts from a pod that meets the restricted level. Few changes are made to most, so that each control decides some alone. */
class PodMaker {
  private readonly rate: number;
  private readonly windows: boolean;
  private ports = 8000;

  constructor(private readonly random: Random) {
    this.rate = random.pick([0.02, 0.05, 0.05, 0.1, 0.25]);
    this.windows = random.chance(0.1);
  }

  pod(name: string): Json {
    const { random } = this;
    const containers = ['a', 'b'].slice(0, random.int(1, 2)).map((each) => this.container(each, true));
    const sidecar = random.chance(0.5);
    const init = random.chance(0.3)
      ? [{ ...this.container('init', sidecar), restartPolicy: sidecar ? 'Always' : undefined }]
      : [];
    const all = [...containers, ...init];
    const hostProcess = this.windows ? this.vary(undefined, true, false) : undefined;
    const annotation = this.windows
      ? undefined
      : this.vary(undefined, '', 'unconfined', 'runtime/default', 'localhost/mine');
    const unmasked = all.some(({ securityContext }) => securityContext.procMount === 'Unmasked');
    const linux = {
      seccompProfile: this.vary(PROFILES[0], undefined, ...PROFILES),
      sysctls: random.chance(0.12) ? [{ name: random.pick(SYSCTLS), value: '1' }] : undefined,
      ...this.sharedLinux(),
    };
    const spec = {
      os: this.windows ? { name: 'windows' } : this.vary(undefined, { name: 'linux' }),
      hostNetwork: hostProcess || this.vary(undefined, true, false),
      ...(!this.windows && {
        hostPID: this.vary(undefined, true, false),
        hostIPC: this.vary(undefined, true, false),
        hostUsers: unmasked ? false : this.vary(undefined, true, false),
      }),
      securityContext: {
        runAsNonRoot: this.vary(true, undefined, false),
        ...(this.windows ? { windowsOptions: { hostProcess } } : linux),
      },
      initContainers: init,
      containers,
      volumes: random.chance(0.25) ? [{ name: 'data', ...random.pick(VOLUMES) }] : undefined,
    };
    const annotations = { [`container.apparmor.security.beta.kubernetes.io/${random.pick(all).name}`]: annotation };
    return JSON.parse(JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name, annotations }, spec }));
  }

  private vary(usual: Json, ...others: Json[]): Json {
    return this.random.chance(this.rate) ? this.random.pick(others) : usual;
  }

  private sharedLinux(): Json {
    const seLinux = [...SELINUX_TYPES.map((type) => ({ type })), { user: 'a' }, { role: 'a' }, { level: 's0:c1' }];
    return {
      runAsUser: this.vary(undefined, 0, 1000),
      appArmorProfile: this.vary(undefined, ...PROFILES),
      seLinuxOptions: this.vary(undefined, ...seLinux),
    };
  }

  private container(name: string, keepsRunning: boolean): Json {
    const { random } = this;
    const port = this.ports++;
    const privileged = this.vary(undefined, true, false);
    const linux = {
      privileged,
      allowPrivilegeEscalation: privileged ? undefined : this.vary(false, undefined, true),
      procMount: this.vary(undefined, 'Default', 'Unmasked'),
      seccompProfile: this.vary(undefined, ...PROFILES),
      capabilities: this.vary(
        {
          drop: this.vary(['ALL'], [], ['all'], ['NET_RAW'], ['NET_RAW', 'ALL']),
          add: random.chance(0.12) ? [random.pick(CAPABILITIES)] : undefined,
        },
        undefined,
        {},
      ),
      ...this.sharedLinux(),
    };
    const handler = {
      [random.pick(['httpGet', 'tcpSocket'])]: { port, host: this.vary(undefined, '', 'other.example', '127.0.0.1') },
    };
    const handlers = [
      { livenessProbe: handler },
      { readinessProbe: handler },
      { startupProbe: handler },
      { lifecycle: { postStart: handler } },
      { lifecycle: { preStop: handler } },
    ];
    return {
      name,
      image: 'app:1',
      ports: random.chance(0.5) ? [{ containerPort: port, hostPort: this.vary(undefined, 0, port) }] : undefined,
      ...(keepsRunning && random.pick(handlers)),
      securityContext: { runAsNonRoot: this.vary(undefined, true, false), ...(!this.windows && linux) },
    };
  }
}

export function generatedPods(seed: string, count: number): Json[] {
  return Array.from({ length: count }, (_, index) => new PodMaker(seeded(`${seed}/${index}`)).pod(`pod-${index}`));
}
