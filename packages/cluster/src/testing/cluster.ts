import { bundle, compile, deployment, type BundleItem, type BundleOptions } from '@kubeloom/core';
import { readSnapshot } from '..';
import { READ_KINDS } from '../snapshot/trim';

export const image = 'registry.example/web:1.4.2';

export const web = (main: object = {}, props: object = {}, name = 'web') =>
  deployment(name, { containers: { main: { image, ...main } }, ...props });

export const cpus = (cpu: number | string) => ({ resources: { requests: { cpu } } });

export const inShop = (kind: string, name: string, fields: object = {}, apiVersion = 'v1') => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'shop' },
  ...fields,
});

export const node = (name: string, cpu = 8, labels: object = {}, spec: object = {}) => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name, labels: { 'kubernetes.io/hostname': name, ...labels } },
  spec,
  status: { allocatable: { cpu, memory: '32Gi', pods: 110 } },
});

export const quota = (hard: object, more: object = {}) => inShop('ResourceQuota', 'team', { spec: { hard }, ...more });

/** The running pods of a Deployment, one on each of these nodes. */
export const podsOf = (name: string, nodes: string[], main: object) =>
  nodes.map((nodeName, index) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: `${name}-abc-${index}`,
      namespace: 'shop',
      labels: { 'app.kubernetes.io/name': name, 'pod-template-hash': 'abc' },
      ownerReferences: [{ kind: 'ReplicaSet', name: `${name}-abc`, controller: true }],
    },
    spec: { nodeName, containers: [{ name: 'main', image, ...main }] },
    status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
  }));

/** A snapshot that shows every kind, and has the namespace `shop`. */
export const clusterOf = (items: object[], head: object = {}) => ({
  apiVersion: 'kubeloom/v1',
  kind: 'Snapshot',
  kubernetes: '1.34',
  shown: Object.fromEntries(READ_KINDS.map((kind) => [kind, ['*']])),
  served: [],
  silentGroups: ['', 'apps', 'batch', 'autoscaling', 'networking.k8s.io', 'rbac.authorization.k8s.io'],
  items: [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } }, ...items],
  ...head,
});

export const against = (documents: unknown[], items: BundleItem, options: BundleOptions = {}) =>
  compile(bundle('shop', { namespace: 'shop', ...options }, [items]), { snapshot: readSnapshot(...documents) });

/** What is said of the items in a cluster that has these objects. */
export const said = (objects: object[], items: BundleItem, options?: BundleOptions) =>
  against([clusterOf(objects)], items, options).diagnostics.map(({ code, message }) => `${code}: ${message}`);
