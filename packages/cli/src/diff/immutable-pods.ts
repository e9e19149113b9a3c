import { isDeepStrictEqual } from 'node:util';
import { asData, asList, type Data } from '@kubeloom/core/internal';
import { fixed, fixedSpec, immutable, type Refusal } from './refusal';
import type { Update } from './update';

const JOB_FIELDS = [
  'selector',
  'completionMode',
  'podFailurePolicy',
  'successPolicy',
  'backoffLimitPerIndex',
  'managedBy',
];

export function jobRefusals(update: Update): Refusal[] {
  const refusals = fixed(...JOB_FIELDS.map((field) => `spec.${field}`))(update);

  // With neither field given, `completions` becomes 1, and then stays 1 whatever becomes of `parallelism`.
  const byDefault = ({ spec }: Data): boolean => (asData(spec).completions ?? asData(spec).parallelism) === undefined;
  const old = byDefault(update.before) ? 1 : update.old('spec.completions');
  const next = update.new('spec.completions') ?? (byDefault(update.before) || byDefault(update.after) ? 1 : undefined);
  const parallelism = update.new('spec.parallelism') ?? 1;
  const isElastic = update.new('spec.completionMode') === 'Indexed' && next === parallelism;
  if (old !== next && !isElastic) refusals.push(immutable('spec.completions'));

  // Until it first runs, a suspended Job's pods may be labelled and steered elsewhere.
  const steered = ['nodeSelector', 'tolerations', 'schedulingGates', 'affinity'];
  const changed =
    update.old('spec.suspend') === true
      ? [
          ...update.changesIn('spec.template.spec', steered),
          ...update.changesIn('spec.template.spec.affinity', ['nodeAffinity']),
        ].length > 0
      : update.changes('spec.template');
  return changed ? [...refusals, immutable('spec.template')] : refusals;
}

const less = (item: unknown, field: string): Data => ({ ...asData(item), [field]: undefined });
const includesAll = (list: readonly unknown[], items: readonly unknown[]): boolean =>
  items.every((item) => list.some((other) => isDeepStrictEqual(item, other)));

export function podRefusals(update: Update): Refusal[] {
  const both = (field: string, changeable = ''): [Data[], Data[]] =>
    [update.old(`spec.${field}`), update.new(`spec.${field}`)].map((list) =>
      asList(list).map((item) => less(item, changeable)),
    ) as [Data[], Data[]];
  const [oldTolerations, tolerations] = both('tolerations', 'tolerationSeconds');
  const [oldGates, gates] = both('schedulingGates');
  const [oldDeadline = Infinity, deadline = Infinity] = [
    update.old('spec.activeDeadlineSeconds'),
    update.new('spec.activeDeadlineSeconds'),
  ];
  const entries = (map: unknown): unknown[] => Object.entries(asData(map));

  const limited: [field: string, isAllowed: boolean, reason: string][] = [
    ['containers', isDeepStrictEqual(...both('containers', 'image')), 'can change only in their images'],
    ['initContainers', isDeepStrictEqual(...both('initContainers', 'image')), 'can change only in their images'],
    ['tolerations', includesAll(tolerations, oldTolerations), 'can only be added to'],
    ['schedulingGates', includesAll(oldGates, gates), 'can only be removed'],
    ['activeDeadlineSeconds', Number(deadline) <= Number(oldDeadline), 'can only be set or lowered'],
  ];
  if (oldGates.length > 0) {
    limited.push(
      [
        'nodeSelector',
        includesAll(entries(update.new('spec.nodeSelector')), entries(update.old('spec.nodeSelector'))),
        'can only be added to',
      ],
      [
        'affinity',
        update.changesIn('spec.affinity', ['nodeAffinity']).length === 0,
        'can change only in `nodeAffinity`',
      ],
    );
  }
  return [
    ...fixedSpec(...limited.map(([field]) => field))(update),
    ...limited.filter(([, isAllowed]) => !isAllowed).map(([field, , reason]) => ({ path: `spec.${field}`, reason })),
  ];
}
