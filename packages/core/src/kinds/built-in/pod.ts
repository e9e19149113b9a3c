import { isDeepStrictEqual } from 'node:util';
import { asData, asList, type Data } from '../../values/data';
import type { BuiltInKind, RefusedChange } from '../info/kind-info';
import { fixedSpec, refusal, updatesPass, type Update } from '../info/update';

const less = (item: unknown, field: string): Data => ({ ...asData(item), [field]: undefined });
const includesAll = (list: readonly unknown[], items: readonly unknown[]): boolean =>
  items.every((item) => list.some((other) => isDeepStrictEqual(item, other)));

function podRefusals(update: Update): RefusedChange[] {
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
    ...limited.filter(([, isAllowed]) => !isAllowed).map(([field, , reason]) => refusal(`spec.${field}`, reason)),
  ];
}

export const pod: BuiltInKind = {
  group: '',
  kind: 'Pod',
  podTemplate: [],
  conditions: ['PodScheduled', 'PodReadyToStartContainers', 'Initialized', 'ContainersReady', 'Ready'],
  statusFields: ['phase', 'podIP', 'hostIP', 'containerStatuses'],
  immutable: updatesPass(podRefusals),
};
