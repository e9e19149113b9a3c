import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { KUBERNETES_VERSION, serverBinary, toolBinary, type KubernetesVersion } from './binaries';
import { connect, type Client } from './client';
import type { Daemon } from './daemon';
import { waitFor } from './wait';

export interface LabOptions {
  /** Left out: the newest. */
  readonly kubernetes?: KubernetesVersion;
  /** Whether to run kube-scheduler. Left out: no. */
  readonly scheduler?: boolean;
  /** kube-controller-manager's controllers by name, or `true` for those of workloads and clean-up. Left out: none. */
  readonly controllers?: boolean | readonly string[];
  /** Whether the server calls admission webhooks. Left out: no, as one with nothing behind it stalls every write. */
  readonly webhooks?: boolean;
  /** More flags for kube-apiserver, such as feature gates. */
  readonly serverFlags?: readonly string[];
}

export interface ControlPlane {
  readonly client: Client;
  readonly kubeconfig: string;
  readonly tls: { readonly cert: string; readonly key: string };
}

export type Launch = (program: string, args: readonly string[]) => Daemon;

// Not node lifecycle: with no kubelet to report in, it would taint every Node and evict its pods.
const USUAL_CONTROLLERS = [
  'deployment',
  'replicaset',
  'replicationcontroller',
  'statefulset',
  'daemonset',
  'job',
  'cronjob',
  'ttl-after-finished',
  'disruption',
  'namespace',
  'garbagecollector',
  'serviceaccount',
  'pvc-protection',
  'pv-protection',
];

// Sockets in the lab's private folder, which need no port. etcd insists on the form host:port for their names.
const ETCD_CLIENTS = 'etcd:1';
const ETCD_PEERS = 'etcd:2';
const PORT_ATTEMPTS = 5;

export async function startControlPlane(folder: string, options: LabOptions, launch: Launch): Promise<ControlPlane> {
  const binary = (name: string): Promise<string> => serverBinary(name, options.kubernetes ?? KUBERNETES_VERSION);
  const apiServer = await binary('kube-apiserver');
  const etcd = launch(await toolBinary('etcd'), [
    '--data-dir=etcd-data',
    `--listen-client-urls=unix://${ETCD_CLIENTS}`,
    `--advertise-client-urls=unix://${ETCD_CLIENTS}`,
    `--listen-peer-urls=unix://${ETCD_PEERS}`,
    `--initial-advertise-peer-urls=unix://${ETCD_PEERS}`,
    `--initial-cluster=default=unix://${ETCD_PEERS}`,
    '--unsafe-no-fsync',
  ]);
  await whileRunning(etcd, () => existsSync(join(folder, ETCD_CLIENTS)));

  const plane = await startApiServer(folder, (port) => launch(apiServer, apiServerFlags(port, options)));
  const flags = [
    `--kubeconfig=${plane.kubeconfig}`,
    '--leader-elect=false',
    '--secure-port=0',
    '--kube-api-qps=1000',
    '--kube-api-burst=2000',
  ];
  if (options.scheduler) launch(await binary('kube-scheduler'), flags);
  const controllers = options.controllers === true ? USUAL_CONTROLLERS : options.controllers || [];
  if (controllers.length > 0) {
    launch(await binary('kube-controller-manager'), [...flags, `--controllers=${controllers.join(',')}`]);
  }
  return plane;
}

function apiServerFlags(port: number, { kubernetes, webhooks, serverFlags = [] }: LabOptions): string[] {
  const unwanted = webhooks ? '' : ',MutatingAdmissionWebhook,ValidatingAdmissionWebhook';
  return [
    `--etcd-servers=unix://${ETCD_CLIENTS}`,
    `--secure-port=${port}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    // The server then dials a Service's endpoints, of which there are none, and never its cluster IP.
    '--enable-aggregator-routing',
    '--service-cluster-ip-range=10.96.0.0/16',
    '--cert-dir=.',
    '--service-account-key-file=accounts.key',
    '--service-account-signing-key-file=accounts.key',
    '--service-account-issuer=https://kubernetes.default.svc',
    '--token-auth-file=tokens.csv',
    '--authorization-mode=RBAC',
    '--allow-privileged',
    `--disable-admission-plugins=TaintNodesByCondition${unwanted}`,
    '--enable-priority-and-fairness=false',
    '--max-requests-inflight=2000',
    '--max-mutating-requests-inflight=2000',
    '--profiling=false',
    // It needs a newer etcd: with ours, a watch that gives no resource version fails once another kind has been written.
    ...(kubernetes === '1.25.3' ? [] : ['--feature-gates=WatchList=false']),
    ...serverFlags,
  ];
}

async function startApiServer(folder: string, launchOn: (port: number) => Daemon): Promise<ControlPlane> {
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFileSync(join(folder, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
  writeFileSync(join(folder, 'tokens.csv'), `${token},lab,lab,system:masters\n`);
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');

  // Another program can take a free port before the server binds it. So nothing is sent until the server says that
  // it has the port, and when it has lost the race it tries another.
  for (let attempt = 1; ; attempt++) {
    const port = await freePort();
    const daemon = launchOn(port);
    await waitFor(daemon.name, () => !daemon.running || daemon.log().includes('Serving securely on'));
    if (!daemon.running && daemon.log().includes('address already in use') && attempt < PORT_ATTEMPTS) continue;
    assertRunning(daemon);

    const server = `https://127.0.0.1:${port}`;
    const tls = { cert: read('apiserver.crt'), key: read('apiserver.key') };
    const client = connect(server, tls.cert, token);
    const answers = async (path: string): Promise<boolean> => (await client.request('GET', path)).ok;
    await whileRunning(daemon, async () => (await answers('/readyz')) && answers('/api/v1/namespaces/default'));
    const kubeconfig = join(folder, 'kubeconfig');
    writeFileSync(kubeconfig, JSON.stringify(kubeconfigFor(server, tls.cert, token)));
    return { client, kubeconfig, tls };
  }
}

function kubeconfigFor(server: string, ca: string, token: string): object {
  return {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'lab', cluster: { server, 'certificate-authority-data': Buffer.from(ca).toString('base64') } }],
    users: [{ name: 'lab', user: { token } }],
    contexts: [{ name: 'lab', context: { cluster: 'lab', user: 'lab' } }],
    'current-context': 'lab',
  };
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

function assertRunning(daemon: Daemon): void {
  if (!daemon.running) throw new Error(`${daemon.name} exited:\n${daemon.log().slice(-3000)}`);
}

function whileRunning(daemon: Daemon, ready: () => boolean | Promise<boolean>): Promise<boolean> {
  return waitFor(daemon.name, () => {
    assertRunning(daemon);
    return ready();
  });
}
