import { IMAGE, NAMESPACE, variablesOf } from './job';

/** One service as a careful person would write it out, with the same security settings as ours. */
export function objectsByHand(name: string): { readonly kind: string; readonly [field: string]: unknown }[] {
  const metadata = { name, namespace: NAMESPACE };
  const labels = { 'app.kubernetes.io/name': name };
  const container = {
    name: 'main',
    image: IMAGE,
    ports: [{ name: 'http', containerPort: 8080 }],
    env: [
      ...variablesOf(name).map(([variable, value]) => ({ name: variable, value })),
      { name: 'GREETING', valueFrom: { configMapKeyRef: { name, key: 'greeting' } } },
    ],
    readinessProbe: { httpGet: { path: '/healthz', port: 8080 } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
  };
  const pod = {
    automountServiceAccountToken: false,
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    topologySpreadConstraints: ['topology.kubernetes.io/zone', 'kubernetes.io/hostname'].map((topologyKey) => ({
      maxSkew: 1,
      topologyKey,
      whenUnsatisfiable: 'ScheduleAnyway',
      labelSelector: { matchLabels: labels },
    })),
    containers: [container],
  };
  const template = { metadata: { labels }, spec: pod };
  return [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { greeting: `hello from ${name}` } },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { replicas: 3, selector: { matchLabels: labels }, template },
    },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata,
      spec: { selector: labels, ports: [{ name: 'http', port: 80, targetPort: 'http' }] },
    },
  ];
}
