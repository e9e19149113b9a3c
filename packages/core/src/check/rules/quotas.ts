import type * as K from '../../generated/types';
import { text } from '../formats/define';
import { isQualifiedName } from '../formats/names';
import { nanosOf, nonNegativeQuantity } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { exactlyWhen, forbid, unique } from './combinators';

const COMPUTE = /^(((limits|requests)\.)?(cpu|memory|ephemeral-storage)|(requests\.)?hugepages-.*)$/;
const COUNTED =
  'pods services services.nodeports services.loadbalancers replicationcontrollers resourcequotas secrets configmaps persistentvolumeclaims requests.storage'.split(
    ' ',
  );
const RISING = ['min', 'defaultRequest', 'default', 'max'] as const;

const quotaName = text(
  'resources/unknown-name',
  'something that a quota can limit',
  'Write one such as "requests.cpu", "pods" or "count/deployments.apps".',
  (name) => isQualifiedName(name) && (name.includes('/') || COMPUTE.test(name) || COUNTED.includes(name)),
);
const limitName = {
  ...quotaName,
  what: 'a resource',
  fix: 'Write one such as "cpu", "memory" or "storage".',
  test: (name: string | number) => name === 'storage' || quotaName.test(name),
};
const limitType = text(
  'schema/unsupported-value',
  'supported here',
  'Use Container, Pod or PersistentVolumeClaim.',
  (type) =>
    ['Container', 'Pod', 'PersistentVolumeClaim'].includes(type) || (type.includes('/') && isQualifiedName(type)),
);

function boundsRise(item: Seen<K.LimitRangeItem>, at: Cursor): void {
  if (item.type === 'Pod') forbid(item, ['default', 'defaultRequest'], 'on a limit for whole pods', at);
  for (const name of Object.keys({ ...item.min, ...item.defaultRequest, ...item.default })) {
    const bounds = RISING.filter((key) => nanosOf(item[key]?.[name]) !== undefined);
    const amount = (index: number): bigint => nanosOf(item[bounds[index] ?? 'max']?.[name]) ?? 0n;
    const index = bounds.findIndex((_, each) => each > 0 && amount(each - 1) > amount(each));
    const [lower, upper] = [bounds[index - 1], bounds[index]];
    if (!lower || !upper) continue;
    const message = `The ${lower} for ${name} (${item[lower]?.[name]}) is above its ${upper} (${item[upper]?.[name]}).`;
    at.report('value/out-of-range', message, `Keep the order ${RISING.join(', ')}.`, lower, name);
  }
}

export const quotaSpecs = [
  struct<K.ResourceQuotaSpec>('ResourceQuotaSpec', {
    keys: { hard: quotaName },
    formats: { hard: nonNegativeQuantity },
  }),
  struct<K.ScopedResourceSelectorRequirement>('ScopedResourceSelectorRequirement', {
    rules: exactlyWhen(['operator', 'In', 'NotIn'], 'values'),
  }),
  struct<K.LimitRangeSpec>('LimitRangeSpec', { optional: ['limits'], rules: [unique('limits', 'type')] }),
  struct<K.LimitRangeItem>('LimitRangeItem', {
    keys: {
      min: limitName,
      max: limitName,
      default: limitName,
      defaultRequest: limitName,
      maxLimitRequestRatio: limitName,
    },
    formats: { type: limitType },
    rules: [boundsRise],
  }),
];
