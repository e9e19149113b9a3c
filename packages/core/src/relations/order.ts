import { definedKind } from '../kinds/definitions';
import { qualifiedKind, type ObjectId } from '../values/objects';
import { dependenciesFirst } from '../values/order';
import { isPostInstallHook, makings } from './makers';
import type { Dependency } from './scope';
import type { Listing, Subject } from './subject';
import type { Relations } from './types';

interface Prerequisite {
  readonly reason: Dependency['reason'];
  /** A controller retries until it is there, so this gives way where it would close a circle. */
  readonly yields?: boolean;
}

interface OrderSources extends Omit<Listing, 'subjects'> {
  readonly relations: Relations;
  findExisting(id: ObjectId): unknown;
  /** What the user's `after` names. */
  after(subject: Subject): readonly Subject[];
  onCycle(cycle: readonly Subject[]): void;
}

/** The subjects in the order to apply them, and why. */
export function order(
  subjects: readonly Subject[],
  sources: OrderSources,
): { sorted: Subject[]; dependencies: Dependency[] } {
  const definitions = new Map<string, Subject>();
  for (const subject of subjects) {
    const defined = definedKind(subject.object);
    if (defined) definitions.set(qualifiedKind(defined), subject);
  }
  const graph = new Map(subjects.map((subject) => [subject, prerequisitesOf(subject, definitions, sources)]));
  startHooksWithRelease(graph, sources);

  for (;;) {
    const cycles: Subject[][] = [];
    const sorted = dependenciesFirst(
      subjects,
      (subject) => [...(graph.get(subject)?.keys() ?? [])],
      (cycle) => cycles.push(cycle),
    );
    const broken = cycles.filter((cycle) =>
      cycle.slice(1).some((on, index) => {
        const edges = graph.get(cycle[index] as Subject);
        return !edges?.has(on) || (edges.get(on)?.yields && edges.delete(on));
      }),
    );
    if (broken.length > 0) continue;
    for (const cycle of cycles) sources.onCycle(cycle);
    const dependencies: Dependency[] = [];
    graph.forEach((edges, { id }) =>
      edges.forEach(({ reason }, on) => dependencies.push({ object: id, on: on.id, reason })),
    );
    return { sorted, dependencies };
  }
}

/**
 * Helm starts a post-install hook once the release is applied, ready or not. A chart whose hook makes what its pods read
 * counts on that, so such hooks wait only for each other, and for what those pods wait for too.
 */
function startHooksWithRelease(graph: ReadonlyMap<Subject, Map<Subject, Prerequisite>>, sources: OrderSources): void {
  const subjects = [...graph.keys()];
  const hooks = new Set(subjects.filter(isPostInstallHook));
  if (hooks.size === 0) return;
  const made = makings({ ...sources, subjects }, sources.relations).filter(({ job }) => hooks.has(job));
  const readers = new Set(made.map(({ reader }) => reader).filter((reader) => !hooks.has(reader)));
  for (const hook of hooks) {
    const edges = graph.get(hook) as Map<Subject, Prerequisite>;
    const reader = [...edges.keys()].find((on) => readers.has(on));
    for (const [on, { reason }] of reader ? edges : [])
      if (reason === 'after' && !hooks.has(on) && graph.get(reader as Subject)?.get(on)?.reason !== 'after')
        edges.delete(on);
  }
}

function prerequisitesOf(
  subject: Subject,
  definitions: ReadonlyMap<string, Subject>,
  sources: OrderSources,
): Map<Subject, Prerequisite> {
  const { id, info } = subject;
  const edges = new Map<Subject, Prerequisite>();
  const add = (on: Subject | undefined, reason: Dependency['reason'], yields = false): void => {
    if (on && !(yields && edges.has(on))) edges.set(on, { reason, yields });
  };

  if (id.namespace !== undefined) add(sources.find({ kind: 'Namespace', name: id.namespace }), 'namespace');
  if (id.group !== undefined) add(definitions.get(qualifiedKind(id)), 'definition');
  for (const { target, providers, use, optional } of sources.relations.needs.from(subject)) {
    // A pod reads even an optional source once only, when it starts.
    if (use) add(target, 'pod', !info.builtIn);
    else if (!optional) add(target, 'needs', true);
    if (!optional) for (const provider of providers) add(provider, use ? 'pod' : 'needs', true);
  }
  for (const on of sources.after(subject)) add(on, 'after');
  return edges;
}
