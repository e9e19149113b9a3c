import { structSchema } from '@kubeloom/core/internal';

// Cut-down definitions with a few fields of each well-known kind, for tests and samples that run without the real ones.
const text = { type: 'string' };
const number = { type: 'integer' };
const flag = { type: 'boolean' };
const free = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const labels = { type: 'object', additionalProperties: text };
const oneOf = (...values: string[]) => ({ ...text, enum: values });
const list = (items: object) => ({ type: 'array', items });

/** A name that ends in `!` is required. */
export function object(fields: Record<string, object>) {
  const names = Object.keys(fields);
  const properties = Object.fromEntries(names.map((name) => [name.replace(/!$/, ''), fields[name]]));
  return { type: 'object', properties, required: names.flatMap((name) => /(.*)!$/.exec(name)?.[1] ?? []) };
}

export function crd(apiVersion: string, kind: string, spec: object, scope = 'Namespaced', ...others: string[]) {
  const [group, version] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: object({ spec }) };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      names: { kind, plural },
      scope,
      versions: [version, ...others].map((name) => ({ name, served: true, storage: name === version, schema })),
    },
  };
}

function schemaOf(type: any): any {
  if (type.is === 'list') return list(schemaOf(type.item));
  if (type.is === 'map') return { type: 'object', additionalProperties: schemaOf(type.value) };
  if (type.is === 'quantity' || type.is === 'intOrString') return { 'x-kubernetes-int-or-string': true };
  if (type.is !== 'struct') return type.is === 'boolean' ? flag : type.is.startsWith('int') ? number : text;
  if (type.name === 'ObjectMeta') return object({ labels, annotations: labels });
  return object(
    Object.fromEntries(
      [...type.fields].map(([name, field]) => [field.required ? `${name}!` : name, schemaOf(field.type)]),
    ),
  );
}

const embedded = (name: string) => schemaOf(structSchema(name));
const [template, selector] = [embedded('PodTemplateSpec'), embedded('LabelSelector')];
const { metadata, spec: pod } = template.properties;
const triggers = list(
  object({ 'type!': text, 'metadata!': labels, authenticationRef: object({ 'name!': text, kind: text }) }),
);
const secretKey = object({ name: text, 'key!': text, optional: flag });
const endpoint = object({ port: text, portNumber: number, path: text, interval: text, bearerTokenSecret: secretKey });
const objectRef = { 'name!': text, namespace: text, kind: text, group: text, port: number };

export const OPERATOR_CRDS = [
  crd(
    'cert-manager.io/v1',
    'Certificate',
    object({
      'secretName!': text,
      'issuerRef!': object({ 'name!': text, kind: text, group: text }),
      dnsNames: list(text),
      isCA: flag,
      privateKey: object({ algorithm: oneOf('RSA', 'ECDSA') }),
    }),
  ),
  crd('cert-manager.io/v1', 'ClusterIssuer', object({ selfSigned: object({}) }), 'Cluster'),
  crd(
    'external-secrets.io/v1',
    'ExternalSecret',
    object({
      secretStoreRef: object({ name: text, kind: oneOf('SecretStore', 'ClusterSecretStore') }),
      target: object({ name: text, creationPolicy: text }),
      data: list(object({ 'secretKey!': text, 'remoteRef!': object({ 'key!': text }) })),
    }),
  ),
  crd('postgresql.cnpg.io/v1', 'Cluster', object({ 'instances!': number, storage: object({ size: text }) })),
  crd(
    'keda.sh/v1alpha1',
    'ScaledObject',
    object({
      'scaleTargetRef!': object({ 'name!': text, kind: text, apiVersion: text }),
      'triggers!': triggers,
      minReplicaCount: number,
      maxReplicaCount: number,
    }),
  ),
  crd('keda.sh/v1alpha1', 'ScaledJob', object({ 'jobTargetRef!': embedded('JobSpec'), 'triggers!': triggers })),
  crd(
    'argoproj.io/v1alpha1',
    'Rollout',
    object({
      template,
      selector,
      replicas: number,
      revisionHistoryLimit: number,
      workloadRef: object({ name: text, kind: text, apiVersion: text }),
      strategy: object({
        canary: object({ steps: list(object({ setWeight: number, pause: free })), stableService: text }),
      }),
    }),
  ),
  crd(
    'serving.knative.dev/v1',
    'Service',
    object({
      template: object({ metadata, spec: { ...pod, properties: { ...pod.properties, containerConcurrency: number } } }),
    }),
  ),
  crd('monitoring.coreos.com/v1', 'ServiceMonitor', object({ 'selector!': selector, 'endpoints!': list(endpoint) })),
  crd('monitoring.coreos.com/v1', 'PodMonitor', object({ 'selector!': selector, podMetricsEndpoints: list(endpoint) })),
  crd(
    'gateway.networking.k8s.io/v1',
    'GRPCRoute',
    object({
      parentRefs: list(object(objectRef)),
      rules: list(object({ backendRefs: list(object({ ...objectRef, weight: number })) })),
    }),
  ),
  crd('example.com/v1', 'Queue', object({ 'size!': number, settings: free }), 'Namespaced', 'v1beta1'),
];
