import { structSchema, type StructType, type ValueType, type JsonSchema } from '@kubeloom/core/internal';

/** The Kubernetes types that operators embed, and whose fields are distinctive enough to know them by. */
const EMBEDDED = [
  'PodTemplateSpec',
  'PodSpec',
  'JobSpec',
  'DeploymentSpec',
  'ServiceSpec',
  'PersistentVolumeClaimSpec',
  'Container',
  'EphemeralContainer',
  'ContainerPort',
  'EnvVar',
  'EnvFromSource',
  'Probe',
  'Lifecycle',
  'ResourceRequirements',
  'SecurityContext',
  'PodSecurityContext',
  'Volume',
  'VolumeMount',
  'EphemeralVolumeSource',
  'Affinity',
  'NodeAffinity',
  'Toleration',
  'TopologySpreadConstraint',
  'PodDNSConfig',
  'LabelSelector',
  'HorizontalPodAutoscalerBehavior',
];

/** A definition is built against one version of Kubernetes, so it may have a few fields more or fewer than we do. */
const LEAST_OVERLAP = 0.75;

export const fieldNames = (schema: JsonSchema): string[] => Object.keys(schema.properties ?? {});

export function fieldOf({ properties = {} }: JsonSchema, name: string): JsonSchema | undefined {
  return Object.hasOwn(properties, name) ? properties[name] : undefined;
}

/** The share of the fields of either that both have. */
function overlap(schema: JsonSchema, { fields }: StructType): number {
  const names = fieldNames(schema);
  const shared = names.filter((name) => fields.has(name)).length;
  return shared / Math.max(1, names.length + fields.size - shared);
}

export function resembles(schema: JsonSchema, struct: StructType): boolean {
  return overlap(schema, struct) >= LEAST_OVERLAP;
}

/** The Kubernetes type that a schema was most likely generated from. */
export function embeddedStruct(schema: JsonSchema): StructType | undefined {
  const [best] = EMBEDDED.map(structSchema)
    .filter((struct) => resembles(schema, struct))
    .sort((a, b) => overlap(schema, b) - overlap(schema, a));
  if (best?.name !== 'PodTemplateSpec') return best;
  // Every template has `metadata` and `spec`.
  return resembles(fieldOf(schema, 'spec') ?? {}, structSchema('PodSpec')) ? best : undefined;
}

/** Whether our type can stand for the schema: the same fields and the same enum, if the schema has one. */
function standsFor(type: ValueType, schema: JsonSchema): boolean {
  if (schema['x-kubernetes-int-or-string']) return type.is === 'intOrString' || type.is === 'quantity';
  // Authors drop the schema of a big embedded type, such as a pod's volumes, to keep a definition small.
  if (schema.type === undefined) return true;
  switch (type.is) {
    case 'list':
      return schema.type === 'array' && standsFor(type.item, schema.items ?? {});
    case 'map':
      return typeof schema.additionalProperties === 'object' && standsFor(type.value, schema.additionalProperties);
    case 'struct':
      return schema.type === 'object' && (type.name === 'ObjectMeta' || differingFields(type, schema).length === 0);
    case 'any':
      return true;
    case 'boolean':
      return schema.type === 'boolean';
    case 'int32':
    case 'int64':
    case 'number':
      return (schema.type === 'integer' || schema.type === 'number') && !schema.enum;
    default:
      return schema.type === 'string' && (!schema.enum || sameValues(schema.enum, type.enum ?? []));
  }
}

/** The fields that only one of the two has, or that they type differently. */
export function differingFields(struct: StructType, schema: JsonSchema): string[] {
  return [...new Set([...struct.fields.keys(), ...fieldNames(schema)])].filter((name) => {
    const [ours, theirs] = [struct.fields.get(name), fieldOf(schema, name)];
    if (!ours || !theirs || (ours.required && !schema.required?.includes(name))) return true;
    return !standsFor(ours.type, theirs);
  });
}

function sameValues(theirs: readonly unknown[], ours: readonly string[]): boolean {
  return theirs.length === ours.length && ours.every((value) => theirs.includes(value));
}
