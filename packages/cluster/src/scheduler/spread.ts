import type { k8s } from '@kubeloom/core';
import { cached, matches, selectsAll } from '@kubeloom/core/internal';
import type { Board, Host, Shape } from './board';
import type { Constraint } from './filter';
import { selectorOf } from './neighbours';
import { labelObstacle, nodeDemands, taintObstacle } from './nodes';

/** The nodes over which a constraint spreads, and how many domains they form. */
interface Field {
  readonly hosts: ReadonlySet<Host>;
  readonly domains: number;
}

const fields = new WeakMap<Board, Map<string, Field>>();

function fieldOf(rule: k8s.TopologySpreadConstraint, keys: readonly string[], pod: k8s.PodSpec, board: Board): Field {
  const { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy } = rule;
  const identity = JSON.stringify([topologyKey, keys, nodeAffinityPolicy, nodeTaintsPolicy, nodeDemands(pod)]);
  return cached(
    cached(fields, board, () => new Map()),
    identity,
    () => {
      const hosts = board.hosts.filter(
        ({ node, labels }) =>
          keys.every((key) => key in labels) &&
          (nodeAffinityPolicy === 'Ignore' || !labelObstacle(node, pod)) &&
          (nodeTaintsPolicy !== 'Honor' || !taintObstacle(node, pod)),
      );
      return { hosts: new Set(hosts), domains: new Set(hosts.map(({ labels }) => labels[topologyKey])).size };
    },
  );
}

export function spreadConstraints(shape: Shape, board: Board): Constraint[] {
  const all = shape.spec.topologySpreadConstraints ?? [];
  const binding = all.filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule');
  const keys = binding.map(({ topologyKey }) => topologyKey);
  return binding.map((rule) => {
    const { topologyKey, maxSkew, minDomains = 1 } = rule;
    const { hosts, domains } = fieldOf(rule, keys, shape.spec, board);
    const selector = selectorOf(rule, shape.labels);
    // The scheduler counts no pod for an empty selector.
    const counted = selector && !selectsAll(selector) ? board.shapes.select(selector) : [];
    const peers = counted.filter(({ namespace }) => namespace === shape.namespace);
    const itself = selector && matches(selector, shape.labels) ? 1 : 0;
    const pointer = ['topologySpreadConstraints', all.indexOf(rule)];
    const unlabelled = { text: `no label ${topologyKey} to spread by`, pointer, isLasting: true };
    const crowded = { text: `a ${topologyKey} that would be more than ${maxSkew} ahead`, pointer };
    return () => {
      const counts = new Map<string | undefined, number>();
      for (const { pods } of peers) {
        for (const { host } of pods)
          if (host && hosts.has(host))
            counts.set(host.labels[topologyKey], (counts.get(host.labels[topologyKey]) ?? 0) + 1);
      }
      const least = counts.size < domains || domains < minDomains ? 0 : Math.min(...counts.values());
      return ({ labels }) => {
        if (!(topologyKey in labels)) return unlabelled;
        return (counts.get(labels[topologyKey]) ?? 0) + itself - least > maxSkew ? crowded : undefined;
      };
    };
  });
}
