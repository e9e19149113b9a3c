import { groupBy } from '@kubeloom/core/internal';
import type { Review } from '../review';
import type { Board, Host, Pod, Shape } from './board';
import type { Constraint, Filter } from './filter';
import { affinityConstraints, antiAffinityConstraints } from './neighbours';
import { nodeObstacle, type Obstacle } from './nodes';
import { portFilter, resourceFilter } from './resources';
import { spreadConstraints } from './spread';
import type { Claim, Volumes } from './volumes';

/** Finds nodes for the pods of one shape, by the filters of kube-scheduler. */
export class Scheduler {
  /** The nodes that its selector, affinity and tolerations allow. */
  readonly hosts: readonly Host[];
  /** Whether the node that one pod gets can decide whether the next gets any. */
  readonly dependsOnChoice: boolean;
  private readonly constraints: readonly Constraint[];

  constructor(
    private readonly shape: Shape,
    private readonly board: Board,
    private readonly volumes: Volumes,
    { after, sees }: Review,
  ) {
    const { spec } = shape;
    const own = [resourceFilter(shape), ...(shape.hostPorts.length > 0 ? [portFilter(shape)] : [])];
    const related = spec.nodeName
      ? []
      : [
          // The pods that it wants to be near may be among those that are not shown.
          ...affinityConstraints(shape, board, after).filter(() => sees('Pod')),
          ...antiAffinityConstraints(shape, board, after),
          // Last, so that it is named only where nothing else is in the way.
          ...spreadConstraints(shape, board),
        ];
    this.hosts = board.hostsFor(spec);
    this.constraints = [...own.map((filter) => () => filter), ...related];
    this.dependsOnChoice = related.length > 0 || (spec.volumes ?? []).some((each) => each.persistentVolumeClaim);
  }

  /** The first of `hosts`, from `start` on and round, that takes a pod now. */
  find(claims: readonly Claim[], hosts: readonly Host[], start = 0): Host | undefined {
    const filter = this.filter(claims);
    for (let step = 0; step < hosts.length; step++) {
      const host = hosts[(start + step) % hosts.length] as Host;
      if (!filter(host)) return host;
    }
    return undefined;
  }

  /** As `find`, once pods of a lower priority have been taken off the node. Those that can stay are put back. */
  preempt(
    claims: readonly Claim[],
    hosts: readonly Host[],
    start: number,
    onEvicted: (victim: Pod) => void,
  ): Host | undefined {
    const { priority, spec, requests } = this.shape;
    if (priority <= this.board.lowestPriority || spec.preemptionPolicy === 'Never' || spec.nodeName) return undefined;
    const asItIs = this.filter(claims);
    for (let step = 0; step < hosts.length; step++) {
      const host = hosts[(start + step) % hosts.length] as Host;
      if (asItIs(host)?.isLasting || requests.some(([name, amount]) => (host.allocatable[name] ?? 0) < amount))
        continue;
      const victims = [...host.pods].filter(({ shape }) => shape.priority < priority);
      const undo = this.board.journal.mark();
      for (const victim of victims) this.board.move(victim, undefined);
      if (victims.length === 0 || this.filter(claims)(host)) undo();
      else {
        for (const victim of victims.sort((a, b) => b.shape.priority - a.shape.priority)) {
          const evict = this.board.journal.mark();
          this.board.move(victim, host);
          if (this.filter(claims)(host)) evict();
        }
        victims.filter((victim) => !victim.host).forEach(onEvicted);
        return host;
      }
    }
    return undefined;
  }

  /** Why none of `hosts` takes a pod now. The pointer is that of what stops most of the nodes that the pod may use. */
  explain(claims: readonly Claim[], hosts: readonly Host[]): Obstacle {
    const filter = this.filter(claims);
    const tally = (obstacles: readonly (Obstacle | undefined)[]): Obstacle[][] =>
      [
        ...groupBy(
          obstacles.filter((each) => each !== undefined),
          ({ text }) => text,
        ).values(),
      ].sort((a, b) => b.length - a.length);
    const isWhole = hosts === this.board.hosts;
    const barred = isWhole
      ? this.board.barredFor(this.shape.spec)
      : hosts.map(({ node }) => nodeObstacle(node, this.shape.spec));
    const allowed = isWhole ? this.hosts : hosts.filter((_, index) => !barred[index]);
    const groups = [...tally(allowed.map(filter)), ...tally(barred)];
    const counts = groups.map((group) => `${group.length} with ${group[0]?.text}`);
    const text =
      hosts.length === 1
        ? `the node ${hosts[0]?.node.metadata?.name} has ${groups[0]?.[0]?.text}`
        : `none of ${hosts.length} nodes takes it (${counts.join('; ')})`;
    return { text: hosts.length === 0 ? 'the cluster has no node' : text, pointer: groups[0]?.[0]?.pointer ?? [] };
  }

  private filter(claims: readonly Claim[]): Filter {
    const filters = [...this.constraints.map((each) => each()), ...this.volumes.filters(claims)];
    return (host) => {
      for (const filter of filters) {
        const obstacle = filter(host);
        if (obstacle) return obstacle;
      }
      return undefined;
    };
  }
}
