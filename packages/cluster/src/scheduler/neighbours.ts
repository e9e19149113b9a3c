// Affinity and anti-affinity between pods. A match that rests on an unknown label counts in the pod's favour.
import type { k8s } from '@kubeloom/core';
import { addTo, describeSelector, matches, type Labels, type Selector } from '@kubeloom/core/internal';
import type { Cluster } from '../snapshot/cluster';
import type { Board, Shape } from './board';
import type { Constraint } from './filter';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

type Keyed = Pick<k8s.PodAffinityTerm, 'labelSelector' | 'matchLabelKeys' | 'mismatchLabelKeys'>;

/** With the pod's own values for the keys that it names. `undefined` selects nothing. */
export function selectorOf(term: Keyed, own: Labels): Selector | undefined {
  const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } = term;
  if (!labelSelector || matchLabelKeys.length + mismatchLabelKeys.length === 0) return labelSelector;
  const added = (keys: readonly string[], operator: 'In' | 'NotIn'): NonNullable<Selector['matchExpressions']> =>
    keys.flatMap((key) => (own[key] === undefined ? [] : [{ key, operator, values: [own[key]] }]));
  const { matchExpressions = [] } = labelSelector;
  return {
    ...labelSelector,
    matchExpressions: [...matchExpressions, ...added(matchLabelKeys, 'In'), ...added(mismatchLabelKeys, 'NotIn')],
  };
}

/** Whether a term of `owner` means the pods of `other`. `undefined` when that is not known. */
function means(term: k8s.PodAffinityTerm, owner: Shape, other: Shape, cluster: Cluster): boolean | undefined {
  const { namespaceSelector, namespaces = [] } = term;
  let isThere: boolean | undefined = namespaces.includes(other.namespace);
  if (!namespaceSelector) isThere ||= namespaces.length === 0 && other.namespace === owner.namespace;
  else if (!isThere) {
    const namespace = cluster.get('Namespace', other.namespace);
    const labels = { ...namespace?.metadata.labels, 'kubernetes.io/metadata.name': other.namespace };
    isThere = namespace || Object.keys(namespaceSelector).length === 0 ? matches(namespaceSelector, labels) : undefined;
  }
  if (isThere === false) return false;
  const selector = selectorOf(term, owner.labels);
  const isMatch = selector ? matches(selector, other.labels) : false;
  return isMatch && isThere;
}

/** The values of a node label where these shapes have pods. */
function domainsOf(shapes: readonly Shape[], key: string): Set<string | undefined> {
  const domains = new Set<string | undefined>();
  for (const { pods } of shapes) for (const { host } of pods) domains.add(host?.labels[key]);
  domains.delete(undefined);
  return domains;
}

const termsOf = ({ spec }: Shape, side: 'podAffinity' | 'podAntiAffinity'): readonly k8s.PodAffinityTerm[] =>
  spec.affinity?.[side]?.[REQUIRED] ?? [];

export function affinityConstraints(shape: Shape, board: Board, cluster: Cluster): Constraint[] {
  const terms = termsOf(shape, 'podAffinity');
  const [first] = terms;
  if (!first) return [];
  // The scheduler counts only the pods that meet every term.
  const meetsAll = (other: Shape): boolean => terms.every((term) => means(term, shape, other, cluster) !== false);
  const friends = board.shapes.possible(first.labelSelector ?? {}).filter(meetsAll);
  const isOwnFriend = meetsAll(shape);
  return terms.map(({ topologyKey, labelSelector = {} }, index) => () => {
    const domains = domainsOf(friends, topologyKey);
    const mayBeFirst = isOwnFriend && terms.every((term) => domainsOf(friends, term.topologyKey).size === 0);
    const text = `no pod ${describeSelector(labelSelector)} in the same ${topologyKey}`;
    const obstacle = { text, pointer: ['affinity', 'podAffinity', REQUIRED, index], isLasting: true };
    return ({ labels }) =>
      (mayBeFirst ? topologyKey in labels : domains.has(labels[topologyKey])) ? undefined : obstacle;
  });
}

export function antiAffinityConstraints(shape: Shape, board: Board, cluster: Cluster): Constraint[] {
  const keptFrom = (shapes: readonly Shape[], key: string, text: string, ...steps: (string | number)[]): Constraint => {
    const obstacle = { text: `${text} in the same ${key}`, pointer: steps };
    return () => {
      const domains = domainsOf(shapes, key);
      return ({ labels }) => (domains.has(labels[key]) ? obstacle : undefined);
    };
  };
  const own = termsOf(shape, 'podAntiAffinity').map((term, index) => {
    const { labelSelector = {}, topologyKey } = term;
    const avoided = board.shapes.select(labelSelector).filter((other) => means(term, shape, other, cluster));
    const text = `a pod ${describeSelector(labelSelector)}`;
    return keptFrom(avoided, topologyKey, text, 'affinity', 'podAntiAffinity', REQUIRED, index);
  });
  const repellers = new Map<string, Shape[]>();
  for (const other of board.repelling)
    for (const term of termsOf(other, 'podAntiAffinity'))
      if (means(term, other, shape, cluster)) addTo(repellers, term.topologyKey, other);
  return [...own, ...[...repellers].map(([key, shapes]) => keptFrom(shapes, key, 'a pod that keeps it away'))];
}
