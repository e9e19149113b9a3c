import type * as K from '../../generated/types';
import { among, text } from '../formats/define';
import { isQualifiedName } from '../formats/names';
import { atLeast, nanosOf, nonNegativeQuantity } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Format, type Seen } from '../walk/spec';
import { checkFormat, exactlyWhen, forbid, unique } from './combinators';
import { resourceName } from './resources';

const COMPUTE = /^(((limits|requests)\.)?(cpu|memory|ephemeral-storage)|(requests\.)?hugepages-.*)$/;
const COUNTED =
  'pods services services.nodeports services.loadbalancers replicationcontrollers resourcequotas secrets configmaps persistentvolumeclaims requests.storage'.split(
    ' ',
  );
const RISING = ['min', 'defaultRequest', 'default', 'max'] as const;

const TRACKED_OF_PODS = /^(pods|((limits|requests)\.)?(cpu|memory))$/;
/** What a quota with a scope can limit, where that is not `TRACKED_OF_PODS`. */
const TRACKED = new Map([
  ['BestEffort', /^pods$/],
  ['VolumeAttributesClass', /^(persistentvolumeclaims|requests\.storage)$/],
]);
const ONE = 1_000_000_000n;

const ratio: Format = { ...atLeast(1), test: (value) => (nanosOf(value) ?? ONE) > ONE - ONE / 1000n };
const count: Format = {
  code: 'resources/not-whole',
  what: 'a whole number',
  fix: 'Use a whole number.',
  // The server rounds up to thousandths first.
  test: (value) => ((nanosOf(value) ?? 0n) + ONE / 1000n - 1n) % ONE < ONE / 1000n,
};

const quotaName = text(
  'resources/unknown-name',
  'a resource that a quota can limit',
  'Use a value such as "requests.cpu", "pods" or "count/deployments.apps".',
  (name) => isQualifiedName(name) && (name.includes('/') || COMPUTE.test(name) || COUNTED.includes(name)),
);
const limitName = {
  ...quotaName,
  what: 'a resource',
  fix: 'Use a value such as "cpu", "memory" or "storage".',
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
  if (item.type === 'Pod') forbid(item, ['default', 'defaultRequest'], 'when type is "Pod"', at);
  for (const name of Object.keys({ ...item.min, ...item.defaultRequest, ...item.default })) {
    const bounds = RISING.filter((key) => nanosOf(item[key]?.[name]) !== undefined);
    const amount = (index: number): bigint => nanosOf(item[bounds[index] ?? 'max']?.[name]) ?? 0n;
    const index = bounds.findIndex((_, each) => each > 0 && amount(each - 1) > amount(each));
    const [lower, upper] = [bounds[index - 1], bounds[index]];
    if (!lower || !upper) continue;
    const message = `The ${lower} for ${name} (${item[lower]?.[name]}) is above its ${upper} (${item[upper]?.[name]}).`;
    at.report('value/out-of-range', message, `Use values so that ${RISING.join(' <= ')}.`, lower, name);
  }
}

function boundsSuitTheirType(item: Seen<K.LimitRangeItem>, at: Cursor): void {
  const { type, min, max, maxLimitRequestRatio: ratios } = item;
  if (
    type === 'PersistentVolumeClaim' &&
    min !== null &&
    max !== null &&
    min?.storage === undefined &&
    max?.storage === undefined
  ) {
    at.report(
      'schema/missing-field',
      'A limit of type "PersistentVolumeClaim" must limit storage.',
      'Set min.storage or max.storage.',
    );
  }
  for (const name in ratios) checkFormat(ratios[name], ratio, at, 'maxLimitRequestRatio', name);
  if (type !== 'Container' && type !== 'Pod') return;
  for (const key of [...RISING, 'maxLimitRequestRatio'] as const) {
    for (const name in item[key])
      if (item[key][name] !== null && !name.includes('/')) checkFormat(name, resourceName, at, key, name);
  }
}

function countsAreWhole({ hard }: Seen<K.ResourceQuotaSpec>, at: Cursor): void {
  for (const name in hard)
    if (COUNTED.includes(name) && name !== 'requests.storage') checkFormat(hard[name], count, at, 'hard', name);
}

function scopesSuitResources({ hard, scopes, scopeSelector }: Seen<K.ResourceQuotaSpec>, at: Cursor): void {
  const selected = (scopeSelector?.matchExpressions ?? []).map(({ scopeName }) => scopeName);
  for (const [key, names] of [
    ['scopes', scopes ?? []],
    ['scopeSelector', selected],
  ] as const) {
    for (const scope of ['BestEffort', 'Terminating'] as const) {
      if (!names.includes(scope) || !names.includes(`Not${scope}`)) continue;
      at.report(
        'schema/conflicting-fields',
        `${scope} and Not${scope} cannot be used together.`,
        'Remove one of them.',
        key,
      );
    }
    for (const scope of names) {
      if (!scope) continue;
      const tracked = TRACKED.get(scope) ?? TRACKED_OF_PODS;
      const name = Object.keys(hard ?? {}).find(
        (each) => (COMPUTE.test(each) || COUNTED.includes(each)) && !tracked.test(each),
      );
      if (name === undefined) continue;
      at.report(
        'schema/conflicting-fields',
        `A quota with the scope ${scope} cannot limit ${name}.`,
        'Move that resource to a separate ResourceQuota.',
        key,
      );
    }
  }
}

export const quotaSpecs = [
  struct<K.ResourceQuotaSpec>('ResourceQuotaSpec', {
    keys: { hard: quotaName },
    formats: { hard: nonNegativeQuantity },
    rules: [countsAreWhole, scopesSuitResources],
  }),
  struct<K.ScopedResourceSelectorRequirement>('ScopedResourceSelectorRequirement', {
    rules: [
      ...exactlyWhen<K.ScopedResourceSelectorRequirement>(['operator', 'In', 'NotIn'], 'values'),
      ({ scopeName, operator }, at) => {
        if (scopeName && scopeName !== 'PriorityClass' && scopeName !== 'VolumeAttributesClass')
          checkFormat(operator, among('Exists'), at, 'operator');
      },
    ],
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
    rules: [boundsRise, boundsSuitTheirType],
  }),
];
