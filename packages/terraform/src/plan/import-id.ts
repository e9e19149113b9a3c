import type { KubernetesObject } from '@kubeloom/core';
import { joined, type Value } from '@kubeloom/core/adapter';
import { printInline } from '../syntax/print';
import { interpolate } from '../syntax/template';
import { plannedTypeOf } from './settings';
import type { Item, PlannedType } from './types';

export function isImported({ subject, settings: { adopt, type }, patch }: Item): boolean {
  // `kubectl_manifest` would print an imported Secret's values in the plan. Creating one takes it over just as well.
  const wouldLeak = type === 'kubectl_manifest' && plannedTypeOf(subject) === 'kubernetes_secret_v1';
  return adopt === true && !patch && !wouldLeak;
}

export function importIdOf({ apiVersion, kind, metadata }: KubernetesObject, type: PlannedType): Value {
  const { name, namespace } = metadata;
  const within = (before: string, after = ''): Value[] => (namespace === undefined ? [] : [before, namespace, after]);
  if (type === 'kubectl_manifest') return joined([`${apiVersion}//${kind}//`, name, ...within('//')]);
  if (type !== 'kubernetes_manifest') return joined([...within('', '/'), name]);
  return joined([`apiVersion=${apiVersion},kind=${kind},`, ...within('namespace=', ','), 'name=', name]);
}

/**
 * The arguments of an `import` block, as templates.
 * @param id - Of a resource with a `count`, it is empty while that is 0.
 */
export function importArguments(address: string, id: string, hasCount: boolean): Record<string, string> {
  if (!hasCount) return { to: interpolate(address), id };
  const ids = interpolate(`toset(compact([${printInline(id)}]))`);
  return { for_each: ids, to: interpolate(`${address}[0]`), id: interpolate('each.value') };
}
