// A thousand services, and a snapshot of a cluster of 1,000 nodes that runs their old versions among 30,000 pods.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SERVICES = 1000;
const NODES = 1000;
const PODS = 30_000;
const REPLICAS = 3;
const TEAMS = 90;
const ZONE = 'topology.kubernetes.io/zone';
const HOST = 'kubernetes.io/hostname';

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const node = (index: number): object => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: {
    name: `node-${index}`,
    labels: { [HOST]: `node-${index}`, [ZONE]: `zone-${index % 3}`, pool: `pool-${index % 5}` },
  },
  spec: { taints: index % 10 === 9 ? [{ key: 'dedicated', effect: 'NoSchedule' }] : [] },
  status: { allocatable: { cpu: '16', memory: '64Gi', pods: '110' } },
});

function pod(index: number): object {
  const owner = Math.floor(index / REPLICAS);
  const [name, namespace] =
    owner < SERVICES ? [`service-${owner}`, 'bench'] : [`app-${owner}`, `team-${owner % TEAMS}`];
  const matchLabels = { 'app.kubernetes.io/name': name };
  const apart = {
    requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOST, labelSelector: { matchLabels } }],
  };
  const resources = { requests: { cpu: `${100 + (owner % 7) * 100}m`, memory: '512Mi' }, limits: { memory: '1Gi' } };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: `${name}-5d8f7c-${index}`,
      namespace,
      labels: { ...matchLabels, 'pod-template-hash': '5d8f7c' },
      ownerReferences: [{ kind: 'ReplicaSet', name: `${name}-5d8f7c`, controller: true }],
    },
    spec: {
      nodeName: `node-${index % NODES}`,
      priority: 0,
      containers: [{ name: 'main', image: `registry.example/${name}:1.4.1`, resources }],
      ...(owner % 10 === 0 && { affinity: { podAntiAffinity: apart } }),
    },
    status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
  };
}

const inNamespace = (kind: string, spec: object): object => ({
  apiVersion: 'v1',
  kind,
  metadata: { name: 'team', namespace: 'bench' },
  spec,
});

/** Writes the snapshot, unless it is there, and returns its path. */
export function prepareCluster(folder: string): string {
  const file = join(folder, 'cluster.json');
  if (existsSync(file)) return file;
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  const items = [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'bench', labels } },
    inNamespace('ResourceQuota', { hard: { 'requests.cpu': '5000', 'limits.memory': '10Ti', pods: '9000' } }),
    inNamespace('LimitRange', { limits: [{ type: 'Container', default: { memory: '1Gi' }, max: { memory: '8Gi' } }] }),
    ...times(NODES, node),
    ...times(PODS, pod),
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  return file;
}
