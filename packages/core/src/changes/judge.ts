// The one judge of what a change destroys or breaks, for `diff` and for every output.
import { titleOf } from '../diagnostics/title';
import { listOf, show } from '../diagnostics/wording';
import type { KnownKind } from '../kinds/catalog';
import { asked } from '../kinds/info/asked';
import type { Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { isData, mapValues, valueAt, type Data } from '../values/data';
import { idKey, isService, type KubernetesObject, type ObjectId } from '../values/objects';
import { UNKNOWN } from './entries';
import { predecessors } from './pairs';
import { inCluster, type Entry } from './record';
import type { Samples } from './samples';
import { userFinder } from './users';

/** Something that a change destroys or breaks. */
export interface Loss {
  /** The object as it was, or `Bundle/NAME` for a whole folder. */
  readonly id: ObjectId & Pick<Entry, 'named'>;
  /** The path of its bundle, where the losses of several are approved together. */
  readonly bundle?: string | undefined;
  readonly message: string;
  /** How to make the change without the loss. Absent if there is no way. */
  readonly fix?: string | undefined;
}

/** What an output does with a change, where that differs from `kubectl apply`. */
export interface Applier {
  /** Whether it deletes and creates the object for this change. Default: it never does. */
  replaces?(before: Entry, after: Entry): boolean;
  /** Its own losses from a change to an object that stays. Default: none. */
  losses?(before: Entry, after: Entry): readonly Omit<Loss, 'id'>[];
  /** Whether it keeps an object whose namespace is no longer open, or has become so. Default: it cannot tell. */
  readonly keepsNamespace?: boolean;
  /** Whether it keeps the number of pods when an autoscaler takes over. Default: the number falls to 1. */
  keepsReplicas?(subject: Subject): boolean;
  /** Whether it always applies server-side. Default: it may not. */
  readonly isServerSide?: boolean;
}

/** The fields, with what is chosen at deploy time taken to be as on the other side. */
function settled(value: unknown, other: unknown): unknown {
  if (value === UNKNOWN) return other ?? value;
  if (Array.isArray(value)) return value.map((item, index) => settled(item, valueAt(other, [index])));
  if (!isData(value)) return value;
  return mapValues(value, (inner, key) => settled(inner, valueAt(other, [key])));
}

function objectOf({ apiVersion, kind, name, namespace, fields }: Entry, other: Entry): KubernetesObject {
  return { apiVersion, kind, metadata: { name, namespace }, ...(settled(fields, other.fields) as Data) };
}

function dataLosses(before: Entry, after: Entry, info: KnownKind, applier: Applier): string[] {
  const objects = before.fields && after.fields && ([objectOf(before, after), objectOf(after, before)] as const);
  const inPlace = objects && asked(() => info.dataLoss?.(...objects));
  if (inPlace) return [`This change loses ${inPlace}.`];
  if (before.holds === undefined) return [];
  const isRefused = objects && asked(() => info.immutable?.(...objects))?.length;
  return isRefused || applier.replaces?.(before, after)
    ? [`This change needs a new object, and deleting the old one loses ${before.holds}.`]
    : [];
}

/** A second owner of the field keeps it when ours lets go. */
export function handoverOf(entry: Entry, isServerSide = false): string {
  const { apiVersion, kind, group, name, namespace } = inCluster(entry);
  const target = `${kind.toLowerCase()}${group ? `.${group}` : ''}/${name}${namespace ? ` -n ${namespace}` : ''}`;
  const part = `{"apiVersion":"${apiVersion}","kind":"${kind}","metadata":{"name":"${name}"},"spec":{"replicas":{{.spec.replicas}} }}`;
  const shared = `\`kubectl get ${target} -o go-template='${part}' | kubectl apply${namespace ? ` -n ${namespace}` : ''} --server-side --field-manager=handover -f -\``;
  return isServerSide
    ? `To keep them, first run ${shared}.`
    : `To keep them, first remove \`replicas\` with \`kubectl apply edit-last-applied ${target}\`. If you apply server-side, as Flux does, run ${shared} instead.`;
}

/** A field that is no longer given goes back to its default, even where an autoscaler is to take it over. */
function droppedReplicas(before: Entry, subject: Subject, scope: Scope, applier: Applier): Omit<Loss, 'id'>[] {
  const { object, info } = subject;
  const [scaling] = scope.relations.scales.to(subject);
  if (before.replicas === undefined || !scaling || applier.keepsReplicas?.(subject)) return [];
  if (!info.replicas || valueAt(object, info.replicas) !== undefined) return [];
  const pods = before.replicas === UNKNOWN ? 'its present pods' : `${before.replicas} pods`;
  const message = `Without \`replicas\`, the apply takes it from ${pods} to 1, until ${titleOf(scaling.from.id)} raises it again.`;
  return [{ message, fix: handoverOf(before, applier.isServerSide) }];
}

/** An apply goes on past a refused object, so a Service takes the new labels while the pods keep the old. */
function strandedPods({ selector }: Entry, after: Entry, subject: Subject, scope: Scope): Omit<Loss, 'id'>[] {
  if (!selector) return [];
  const fresh = Object.entries(after.selector ?? {}).filter(([key, value]) =>
    key in selector ? value !== selector[key] && ![value, selector[key]].includes(UNKNOWN) : true,
  );
  const services = scope.relations.selects
    .to(subject)
    .map(({ from }) => from)
    .filter(({ id, object }) => isService(id) && fresh.some(([key]) => valueAt(object, ['spec', 'selector', key])))
    .map(({ id }) => titleOf(id));
  if (services.length === 0) return [];
  const message = `The server refuses its new selector but takes that of ${listOf(services, 'and')}, which may leave no pod to answer until you delete the workload and apply again.`;
  return [{ message, fix: 'Keep the selector, or give the workload a new name, with `renamedFrom`.' }];
}

function movedAway(before: Entry, after: Entry): Omit<Loss, 'id'> {
  const [from, to] = [before, after].map(({ namespace }) => namespace ?? 'the namespace that is chosen at deploy time');
  const unless = before.namespace && after.namespace ? ', so' : '. Unless those are the same,';
  const fate = before.protect
    ? 'a new one is created and the old one is left behind'
    : 'it is deleted and created again';
  return {
    message: `It moves from ${from} to ${to}${unless} ${fate}${before.holds ? `, without ${before.holds}` : ''}.`,
    fix: 'If that is not meant, give the namespace as before. In the bundle, it cannot be forgotten.',
  };
}

const nameOf = (entry: Entry): string | null => (entry.off ? null : inCluster(entry).name);

/** An object that stays in the model is still deleted if it gets another name, or is switched off. */
function renamedOrOff(before: Entry, after: Entry, nameUnder: (sample: string) => string | null): Omit<Loss, 'id'>[] {
  const cases = [
    { under: '', from: nameOf(before), to: nameOf(after) },
    ...Object.entries(before.namedWith ?? {}).map(([sample, from]) => ({
      under: `With ${sample}, `,
      from,
      to: nameUnder(sample),
    })),
  ];
  const { under = '', from, to } = cases.find((each) => each.from !== null && each.from !== each.to) ?? {};
  const hasClaims = to !== null && valueAt(before.fields, ['spec', 'volumeClaimTemplates']);
  const fate = before.protect
    ? 'It is protected, so it stays in the cluster and nothing manages it.'
    : before.holds !== undefined
      ? `Deleting ${to === null ? 'it' : 'the old one'} loses ${before.holds}.`
      : hasClaims && 'Its claims are named after it, so it starts with empty ones.';
  if (from === undefined || !fate) return [];
  const change =
    to === null ? `is now switched off${under ? '' : ' by default'}` : `is renamed from ${show(from)} to ${show(to)}`;
  const fix = to === null ? 'Keep its switch on.' : 'Have `names` give it the name that it had.';
  return [{ message: `${under ? `${under}it` : 'It'} ${change}. ${fate}`, fix }];
}

/** The losses of going from one list of objects to another. `scope` is the build that `after` comes from. */
export function judge(
  before: readonly Entry[],
  after: readonly Entry[],
  scope: Scope,
  applier: Applier,
  samples?: Samples,
): Loss[] {
  const pairs = predecessors(before, after);
  const losses: Loss[] = [];
  const namespaces = new Map<string | undefined, string | undefined>();

  for (const [next, old] of pairs) {
    const moves = old.namespace !== next.namespace;
    if (moves) namespaces.set(old.namespace, next.namespace);
    if (old.left || next.left) continue;
    const subject = scope.find(next);
    const gone = renamedOrOff(old, next, (sample) =>
      subject && samples ? samples.nameUnder(sample, subject) : nameOf(next),
    );
    const isNew = gone.length > 0 || inCluster(old).name !== inCluster(next).name;
    const found =
      moves && !(applier.keepsNamespace && !(old.namespace && next.namespace))
        ? [movedAway(old, next)]
        : isNew
          ? gone
          : [
              ...dataLosses(old, next, scope.catalog.kind(next.kind, next.group), applier).map((message) => ({
                message,
              })),
              ...(subject ? droppedReplicas(old, subject, scope, applier) : []),
              ...(subject ? strandedPods(old, next, subject, scope) : []),
              ...(applier.losses?.(old, next) ?? []),
            ];
    losses.push(...found.map((loss) => ({ id: old, ...loss })));
  }

  const carriedOn = new Set(pairs.values());
  const renamed = new Set(scope.subjects.flatMap(({ renamedFrom }) => (renamedFrom ? idKey(renamedFrom) : [])));
  // An object that moves to where a namesake was left behind is paired with that, and yet it moves.
  const managed = before.filter(({ left }) => !left);
  const successors = new Map([...predecessors(managed, after)].map(([next, old]) => [old, next]));
  let usersOf: ReturnType<typeof userFinder> | undefined;
  for (const old of managed.filter((each) => !carriedOn.has(each))) {
    const next = successors.get(old);
    if (next) {
      losses.push({ id: old, ...movedAway(old, next) });
      continue;
    }
    if (old.protect) {
      const message = 'It is protected. If it leaves the bundle, it stays in the cluster and nothing manages it.';
      losses.push({ id: old, message, fix: 'To delete it, first remove `protect` and apply that.' });
      continue;
    }
    if (old.holds !== undefined) losses.push({ id: old, message: `Deleting it loses ${old.holds}.` });
    else if (renamed.has(idKey(old)) && valueAt(old.fields, ['spec', 'volumeClaimTemplates']))
      losses.push({
        id: old,
        message: 'Its claims are named after it, so under the new name it starts with empty ones.',
      });
    usersOf ??= userFinder(scope, new Set(after.map(idKey)));
    const namespace = namespaces.has(old.namespace) ? namespaces.get(old.namespace) : old.namespace;
    const users = [...new Set([...usersOf(old), ...usersOf({ ...old, namespace })])].map(
      ({ id }) => titleOf(id) + (id.namespace && id.namespace !== namespace ? ` in ${id.namespace}` : ''),
    );
    if (users.length > 0) losses.push({ id: old, message: `It is still used by ${listOf(users, 'and')}.` });
  }
  return losses;
}
