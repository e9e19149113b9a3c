import type { k8s } from '@kubeloom/core';
import type { Data } from '@kubeloom/core/internal';
import { isBlank, unlessBlank, type Code } from '../code/nodes';
import { isSame } from '../verify/difference';
import { asMap } from './lists';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const FULL_WEIGHT = 100;

const TOPOLOGIES = new Map([
  ['kubernetes.io/hostname', undefined],
  ['topology.kubernetes.io/zone', 'zone'],
  ['topology.kubernetes.io/region', 'region'],
]);

/** Splits an affinity into what `scheduling` can say exactly, and the rest, which stays under `pod`. */
export function splitAffinity(
  affinity: k8s.Affinity | undefined,
  selector: k8s.LabelSelector | undefined,
): { scheduling: Data; rest: Code } {
  if (!affinity || isBlank(affinity)) return { scheduling: {}, rest: affinity };
  const { nodeAffinity, podAffinity, podAntiAffinity } = affinity;
  const nodes = nodeAffinity && nodesCode(nodeAffinity);
  const near = podAffinity && selfCode(podAffinity, selector);
  const awayFrom = podAntiAffinity && selfCode(podAntiAffinity, selector);
  const rest = unlessBlank({
    nodeAffinity: nodes ? undefined : nodeAffinity,
    podAffinity: near ? undefined : podAffinity,
    podAntiAffinity: awayFrom ? undefined : podAntiAffinity,
  });
  return { scheduling: { nodes, near, awayFrom }, rest };
}

/** For terms that are all about the workload's own pods. */
function selfCode(affinity: k8s.PodAffinity, selector: k8s.LabelSelector | undefined): Code {
  const terms = [
    ...(affinity[REQUIRED] ?? []).map((podAffinityTerm) => ({ podAffinityTerm, weight: undefined })),
    ...(affinity[PREFERRED] ?? []),
  ];
  const entries = terms.map(({ podAffinityTerm: { labelSelector, topologyKey, ...more }, weight }) => {
    // A key with no prefix could be taken for one of the short names.
    if (!selector || !isSame(labelSelector, selector) || !isBlank(more) || !topologyKey.includes('/')) return undefined;
    const options = { topology: TOPOLOGIES.has(topologyKey) ? TOPOLOGIES.get(topologyKey) : topologyKey, weight };
    return isBlank(options) ? 'self' : { workload: 'self', ...options };
  });
  if (entries.includes(undefined)) return undefined;
  return entries.length > 1 ? entries : entries[0];
}

function matchCode({ operator, values }: k8s.NodeSelectorRequirement): Code {
  if (operator !== 'In' || !values) return { operator, values };
  return values.length === 1 ? values[0] : values;
}

/** For one set of requirements, and preferences of one label each. */
function nodesCode({ [REQUIRED]: required, [PREFERRED]: preferred }: k8s.NodeAffinity): Code {
  const [term, alternative] = required?.nodeSelectorTerms ?? [];
  const require = asMap(term?.matchExpressions, (match) => [match.key, matchCode(match)]);
  const prefer = asMap(preferred, ({ weight, preference: { matchExpressions = [], matchFields } }) => {
    const [match, other] = matchExpressions;
    if (!match || other || matchFields) return [undefined, undefined];
    const { key, operator, values } = match;
    const weighted = { weight, operator: operator === 'In' ? undefined : operator, values };
    return [key, weight === FULL_WEIGHT ? matchCode(match) : weighted];
  });
  const isExact = !alternative && !term?.matchFields && !required === !require && !preferred === !prefer;
  return isExact ? unlessBlank({ require, prefer }) : undefined;
}
