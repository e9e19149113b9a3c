import { preferredSchema, type StructType, type ValueType } from '@kubeloom/core/internal';
import fc from 'fast-check';

/** Text that means something to JavaScript, to a template literal or to an editor. */
export const AWKWARD = [
  '${process.exit(1)}',
  '`',
  '\\',
  '\\u0041',
  '*/',
  '//',
  "'",
  '"',
  '\n',
  ' \n',
  '\r\n',
  '\t',
  '\0',
  '\u001b[31m',
  '\u2028',
  '\u202e',
  '\ud800',
  '$&',
  'é',
  '\nexport default 1;\n',
  'a fairly long run of plain words that fills the line',
];

export const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 5 }).map((parts) => parts.join(''));

// Few names, so that objects often refer to each other and keys often repeat.
const name = fc.constantFrom(
  'web',
  'db',
  'class',
  'env',
  '2',
  '1',
  'constructor',
  'a-name-that-is-long-enough-to-push-a-line-over',
);
const key = fc.constantFrom('app', 'tier', '__proto__', 'toString', '10', '9', 'a.b/c');

const MEANINGFUL: Record<string, fc.Arbitrary<unknown>> = {
  add: fc.subarray(['NET_ADMIN', 'chown', 'CAP_KILL']),
  drop: fc.subarray(['ALL', 'all']),
  fieldPath: fc.constantFrom('metadata.name', "metadata.labels['a']", 'spec.host'),
  resource: fc.constantFrom('limits.cpu', 'cpu'),
  kind: fc.constantFrom('Deployment', 'Role', 'ClusterRole', 'ServiceAccount'),
  clusterIP: fc.constant('None'),
  topologyKey: fc.constantFrom('kubernetes.io/hostname', 'zone'),
  value: fc.oneof(text, fc.constantFrom('$(web)', '$(db)')),
  description: text,
};
/** Structs of which exactly one field is given. */
const CHOICES: Record<string, string> = {
  EnvVar: 'value valueFrom',
  EnvVarSource: 'fieldRef resourceFieldRef configMapKeyRef secretKeyRef fileKeyRef',
  LifecycleHandler: 'exec httpGet sleep tcpSocket',
  Probe: 'exec httpGet grpc tcpSocket',
  Volume: 'emptyDir configMap secret persistentVolumeClaim hostPath projected downwardAPI nfs csi',
  VolumeProjection: 'configMap secret downwardAPI serviceAccountToken',
};
const ALWAYS = new Set(['spec', 'image', 'template', 'roleRef']);
const OFTEN = /^(ports|env|volumes|volumeMounts|selector|matchLabels|name|data|rules|http|service|port|affinity)$/;

function valueOf(type: ValueType, field: string): fc.Arbitrary<unknown> {
  switch (type.is) {
    case 'struct':
      return type.name === 'ObjectMeta' ? metadata : structOf(type);
    case 'list':
      return (
        (field === 'add' || field === 'drop' ? MEANINGFUL[field] : undefined) ??
        fc.array(valueOf(type.item, field), { minLength: 1, maxLength: 2 })
      );
    case 'map':
      return /selector|matchLabels/.test(field)
        ? fc.record({ app: fc.constantFrom('web', 'db') })
        : mapOf(valueOf(type.value, 'value'));
    case 'string':
      return type.enum
        ? fc.constantFrom(...type.enum)
        : (MEANINGFUL[field] ?? (/command|args/.test(field) ? text : name));
    case 'boolean':
      return fc.boolean();
    case 'quantity':
      return fc.constantFrom(1, 0.5, '1024Mi');
    case 'intOrString':
      return fc.constantFrom(80, 8080, 'web');
    case 'bytes':
      return fc.constant('YQ==');
    default:
      return fc.constantFrom(0, 1, 80, 420, 8080);
  }
}

const mapOf = (value: fc.Arbitrary<unknown>) =>
  fc.array(fc.tuple(key, value), { maxLength: 2 }).map(Object.fromEntries);

const sometimes = (value: fc.Arbitrary<unknown>, weight: number) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight }, { arbitrary: value, weight: 1 });

const present = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

const metadata = fc
  .record({
    name,
    labels: mapOf(name),
    annotations: sometimes(mapOf(text), 2),
    finalizers: sometimes(fc.constant(['a.b/c']), 9),
  })
  .map(present);

const structs = new Map<string, fc.Arbitrary<unknown>>();

function structOf({ name: struct, fields }: StructType): fc.Arbitrary<any> {
  if (!structs.has(struct) && struct in CHOICES) {
    const oneField = (field: string) => ({ [field]: valueOf(fields.get(field)!.type, field) });
    const shared = ['name', 'periodSeconds'].filter((field) => fields.has(field)).map(oneField);
    const choices = CHOICES[struct]!.split(' ').map((field) => fc.record(Object.assign(oneField(field), ...shared)));
    structs.set(struct, fc.oneof(...choices));
  }
  if (!structs.has(struct)) {
    const entries = [...fields]
      .filter(([, { type }]) => type.is !== 'any')
      .map(([field, { type, required }]) => {
        const value = valueOf(type, field);
        return [
          field,
          required || ALWAYS.has(field) ? value : sometimes(value, OFTEN.test(field) ? 1 : Math.ceil(fields.size / 4)),
        ];
      });
    structs.set(struct, fc.record(Object.fromEntries(entries)).map(present));
  }
  return structs.get(struct)!;
}

const KINDS =
  `Deployment Deployment StatefulSet DaemonSet Job CronJob Pod Service Service Service ConfigMap Secret Ingress
  NetworkPolicy PersistentVolumeClaim PriorityClass Role ClusterRole RoleBinding ClusterRoleBinding ServiceAccount
  Namespace HorizontalPodAutoscaler PodDisruptionBudget StorageClass`.split(/\s+/);

/** Objects of the right types, though seldom valid ones, each with an identity of its own. */
export const objects: fc.Arbitrary<any[]> = fc.uniqueArray(
  fc.oneof(
    ...KINDS.map((kind) => {
      const { apiVersion, type, namespaced } = preferredSchema(kind)!;
      return fc
        .tuple(structOf(type), metadata, fc.constantFrom('shop', 'shop', 'shop', 'other'))
        .map(([body, own, namespace]) => ({
          ...body,
          apiVersion,
          kind,
          metadata: namespaced ? { ...own, namespace } : own,
        }));
    }),
  ),
  {
    minLength: 15,
    maxLength: 25,
    selector: ({ kind, metadata: { name, namespace } }) => `${kind}/${namespace}/${name}`,
  },
);
