import type { KindSchema, ScalarType, StructType, ValueType } from '@kubeloom/core/internal';
import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

const SCALARS: Record<ScalarType['is'], readonly unknown[]> = {
  string: ['', 'a', 'b'],
  boolean: [false, true],
  int32: [0, 1, 6, 30, 420],
  int64: [0, 1, 30, 3600],
  number: [0, 1.5],
  quantity: [0, 1, 0.5, '1000m', '1024Mi', '1.5Gi', '100u', '1e3'],
  intOrString: [0, 1, 80, '', '25%', 'http'],
  time: [],
  bytes: ['', 'YQ==', 'YW\nJj'],
  any: [],
};

/** Values on which the server's defaults depend, though the schema lists no enum for them. */
const MEANINGFUL: Record<string, readonly unknown[]> = {
  'Container.image': ['nginx', 'nginx:latest', 'nginx:1', 'localhost:5000/a', `a:latest@sha256:${'0'.repeat(64)}`],
  'EphemeralContainer.image': ['nginx', 'nginx:1'],
  'PersistentVolumeClaim.apiVersion': ['', 'v1'],
  'PersistentVolumeClaim.kind': ['', 'PersistentVolumeClaim'],
  'WebhookConversion.conversionReviewVersions': [['v1']],
  'Subject.kind': ['User', 'Group', 'ServiceAccount'],
  'LimitRangeItem.type': ['Container', 'Pod'],
  'ServiceSpec.clusterIP': ['', 'None'],
  'ExactDeviceRequest.allocationMode': ['', 'All', 'ExactCount'],
  'DeviceSubRequest.allocationMode': ['', 'All', 'ExactCount'],
};

const LEFT_OUT = new Set([
  // The server settles these after webhooks have seen the object.
  'ServiceSpec.ipFamilyPolicy',
  'ServiceSpec.clusterIPs',
  // It fills these from the caller, the clock and a sibling.
  'CertificateSigningRequestSpec.extra',
  'Device.taints',
  'NodeSpec.podCIDR',
  'NodeSpec.podCIDRs',
]);

/** An object of the right types, though seldom a valid one, full of zeros, nulls and empty lists. */
export function randomObject(random: Random, { apiVersion, kind, type }: KindSchema): Json {
  function struct({ name, fields }: StructType, depth: number): Json {
    const entries = [...fields].flatMap(([key, field]) => {
      const id = `${name}.${key}`;
      const isWanted = random.chance(Math.min(0.6, 8 / fields.size) / (name === 'JSONSchemaProps' ? depth / 3 : 1));
      const isNeeded = field.required || key === 'spec' || id in MEANINGFUL;
      if (LEFT_OUT.has(id) || field.type.is === 'time' || !(isNeeded || isWanted)) return [];
      if (!isNeeded && random.chance(0.05)) return [[key, null]];
      if (id in MEANINGFUL) return [[key, random.pick(MEANINGFUL[id]!)]];
      const isZero = field.type.is === 'string' && field.dropsZero && !field.required && random.chance(0.2);
      return [[key, isZero ? '' : value(field.type, depth + 1)]];
    });
    return Object.fromEntries(entries);
  }

  function value(of: ValueType, depth: number): unknown {
    // An autoscaler's empty list of policies stays, to be refused.
    const mayBeEmpty = !(of.is === 'list' && of.item.is === 'struct' && of.item.name === 'HPAScalingPolicy');
    const count = depth > 12 ? 0 : random.pick([mayBeEmpty ? 0 : 1, 1, 1, 2]);
    if (of.is === 'list') return Array.from({ length: count }, () => value(of.item, depth));
    if (of.is === 'map')
      return Object.fromEntries(['cpu', 'memory'].slice(2 - count).map((key) => [key, value(of.value, depth)]));
    if (of.is === 'struct')
      return of.name === 'ObjectMeta' ? { labels: random.pick([{}, { a: '' }]) } : struct(of, depth);
    return random.pick(of.enum ?? SCALARS[of.is]);
  }

  return { ...struct(type, 0), apiVersion, kind, metadata: { name: 'a' } };
}
