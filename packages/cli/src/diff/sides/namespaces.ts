import type { KubernetesObject } from '@kubeloom/core';
import { groupBy, isData } from '@kubeloom/core/internal';
import { groupKindOf, nameOf, namespaceOf } from '../../input/identity';
import type { Compared } from './types';

type Objects = readonly KubernetesObject[];

const NAMESPACE_FIELDS = ['namespace', 'namespaces', 'matchNames', 'kubernetes.io/metadata.name'];
/** In the address of a Service, and in the user and group names of service accounts. */
const NAMESPACE_IN_TEXT = /(?<=\.)[a-z0-9-]+(?=\.svc\b)|(?<=system:serviceaccounts?:)[a-z0-9-]+/g;

/** Pairs each namespace that only OLD has with the one that only NEW has and that holds most of the same names. */
function counterparts(olds: Objects, news: Objects): Map<string, string> {
  const [old, next] = [groupBy(olds, namespaceOf), groupBy(news, namespaceOf)];
  const namesIn = (objects: Objects): Set<string> =>
    new Set(objects.map((each) => `${groupKindOf(each)}/${nameOf(each)}`));
  const only = (side: typeof old, other: typeof old): [string, Set<string>][] =>
    [...side].filter(([name]) => !other.has(name)).map(([name, objects]) => [name, namesIn(objects)]);
  const targets = only(next, old);
  const candidates = only(old, next).flatMap(([from, names]) =>
    targets.map(([to, others]) => ({ from, to, shared: [...names].filter((name) => others.has(name)).length })),
  );
  const pairs = new Map<string, string>();
  for (const { from, to } of candidates.sort((a, b) => b.shared - a.shared)) {
    if (!pairs.has(from) && ![...pairs.values()].includes(to)) pairs.set(from, to);
  }
  return pairs;
}

/** Gives a function that puts an object of OLD in the namespaces of NEW, with what names a namespace inside it too. */
export function namespaceMover(
  olds: readonly Compared[],
  news: readonly Compared[],
): (old: Compared) => KubernetesObject {
  const namespaced = (side: readonly Compared[]): Objects =>
    side.filter(({ subject }) => subject.namespaced).map(({ object }) => object);
  const pairs = counterparts(namespaced(olds), namespaced(news));
  const moved = (name: string): string => pairs.get(name) || name;

  function visit(value: unknown, field: string): unknown {
    if (typeof value === 'string')
      return NAMESPACE_FIELDS.includes(field) ? moved(value) : value.replace(NAMESPACE_IN_TEXT, moved);
    if (Array.isArray(value)) return value.map((item) => visit(item, field));
    if (!isData(value)) return value;
    // In a label selector's expression, the label is a value and not a field.
    const fieldOf = (key: string): string => (key === 'values' ? String(value.key) : key);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner, fieldOf(key))]));
  }

  return ({ object, subject }) => {
    const { metadata, ...rest } = visit(object, '') as KubernetesObject;
    const { name, namespace: _, ...others } = metadata;
    const namespace = subject.namespaced ? (pairs.get(namespaceOf(object)) ?? namespaceOf(object)) : '';
    const own = groupKindOf(object) === '/Namespace' ? moved(name) : name;
    return { ...rest, metadata: { name: own, ...(namespace && { namespace }), ...others } };
  };
}
