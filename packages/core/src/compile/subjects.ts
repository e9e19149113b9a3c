import { holdersOfProtected } from '../changes/holders';
import { titleOf } from '../diagnostics/title';
import { holdsInput, isLate, possibleItems, treeOf, type Expr } from '../expressions';
import { filler, type Values } from '../inputs';
import type { InputDefinition } from '../inputs/types';
import { sourceOf } from '../intents/included';
import { asked } from '../kinds/info/asked';
import { fieldsAt } from '../kinds/info/links';
import { withClusterNames } from '../lower/access';
import { LowerContext, type ResolvedBundle } from '../lower/context';
import { podTemplateOf } from '../pods/templates';
import { relate } from '../relations';
import { order } from '../relations/order';
import type { Dependency, ExistingObject, Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import type { Target } from '../resolve/directory';
import { awaitedIn } from '../resolve/renderers';
import type { Node, Report } from '../resolve/types';
import { idKey, type ObjectId } from '../values/objects';
import { dayTwoReader } from './day-two';
import { compiledEnvPatch } from './env-patches';
import { inOpenNamespace, type InputUses } from './inputs';
import { isEnvPatch } from './objects';
import { nameSettler } from './rendered';

/** A bundle's final objects, related and ordered. */
export interface Related {
  readonly scope: Scope;
  /** In the order to apply them. */
  readonly subjects: readonly Subject[];
  readonly nodeOf: ReadonlyMap<Subject | undefined, Node>;
  /** What the functions of a `KindInfo` threw, by the object that they were asked about. */
  readonly thrown: ReadonlyMap<Subject, unknown>;
}

function subjectFor(node: Node, bundle: ResolvedBundle): Subject {
  const { id, namespaced, item, info, owner } = node;
  const object = bundle.finalObject(node);
  const source = sourceOf(item.intent);
  const origin = item.intent.raw || source ? 'raw' : 'intent';
  const schema = node.schema?.type;
  const podTemplate = podTemplateOf(object, info);
  const hasModelledPods = item.isWorkload && !owner;
  const restartOnChange = item.props.restartOnChange === true;
  const condition = bundle.conditionOf(node);
  return {
    object,
    id,
    namespaced,
    origin,
    hasModelledPods,
    info,
    schema,
    podTemplate,
    restartOnChange,
    owner: owner?.id,
    ...(source && { includedFrom: source.name }),
    ...(isLate(condition) && { condition }),
  };
}

function portNumbers(rules: readonly unknown[]): number[] {
  const ports = fieldsAt(rules, '*.ports.*.port').map(({ value }) => value);
  return [...new Set(ports.filter((port) => typeof port === 'number'))];
}

/** What a node's `after` names. */
function awaitedBy(node: Node, bundle: ResolvedBundle, report: Report): Target[] {
  if (node.companion || node.item.props.after === undefined) return [];
  const context = new LowerContext(node, bundle, report);
  const entries = possibleItems(context.list(node.item.props.after, ['after']));
  return awaitedIn(bundle.renderings, entries).flatMap(
    ({ item, index }) => context.follow(item, undefined, ['after', index]) ?? [],
  );
}

/** The inputs, as one version of the objects has them. */
interface Filling {
  readonly uses: InputUses;
  readonly definitions: readonly InputDefinition[];
  readonly values: Values;
  /** For the objects that have none, when it is chosen at deploy time. */
  readonly namespace: Expr | undefined;
}

/** One that an input names is known only where that has a value. */
function existingObjects({ directory }: ResolvedBundle, values: Values): ReadonlyMap<string, ExistingObject> {
  const all = [...directory.existing.values()];
  if (!all.some(({ name }) => holdsInput(name))) return directory.existing;
  const named = all.flatMap((each) => {
    const name = asked(() => filler(values)(treeOf(each.name)));
    return typeof name === 'string' ? { ...each, name } : [];
  });
  return new Map(named.map((each) => [idKey(each), each]));
}

export function related(
  bundle: ResolvedBundle,
  { uses, definitions, values, namespace }: Filling,
  report: Report,
): Related {
  const { directory, catalog, settings } = bundle;
  const dayTwo = dayTwoReader(bundle, report);
  const nodes = directory.nodes.filter((node) => bundle.conditionOf(node) !== false);
  const named = nameSettler(bundle, values);
  const subjectOf = new Map<Node | undefined, Subject>(
    nodes.map((node) => [
      node,
      named(node, dayTwo.extend(node, Object.assign(subjectFor(node, bundle), uses.of(node)))),
    ]),
  );
  if (nodes.length === directory.nodes.length) dayTwo.finish();
  const nodeOf = new Map<Subject | undefined, Node>(nodes.map((node) => [subjectOf.get(node), node]));
  const nodeFor = (subject: Subject): Node => nodeOf.get(subject) as Node;
  const isPatch = (subject: Subject): boolean => isEnvPatch(nodeFor(subject));
  const find = (id: ObjectId): Subject | undefined => subjectOf.get(directory.find(id));

  const all = [...subjectOf.values()];
  const subjects = all.filter((subject) => !isPatch(subject));
  for (const holder of holdersOfProtected(subjects, settings.protectedBefore, catalog))
    Object.assign(holder, { protect: true });
  const thrown = new Map<Subject, unknown>();
  const relations = relate({ subjects, envPatches: all.filter(isPatch), catalog, find }, (subject, error) =>
    thrown.set(subject, error),
  );
  const afterExisting: Dependency[] = [];
  const { sorted, dependencies } = order(all, {
    relations,
    catalog,
    find,
    findExisting: (id) => directory.existing.get(idKey(id)),
    after: (subject) =>
      awaitedBy(nodeFor(subject), bundle, report).flatMap(({ id, node, provider }) => {
        if (!node && !provider) afterExisting.push({ object: subject.id, on: id, reason: 'after' });
        return subjectOf.get(node ?? provider) ?? [];
      }),
    onCycle(cycle) {
      const node = cycle.map(nodeFor).find(({ item }) => item.props.after !== undefined);
      const message = `Objects wait for each other: ${cycle.map(({ id }) => titleOf(id)).join(' -> ')}.`;
      report({ code: 'order/cycle', node, prop: ['after'], message, fix: 'Remove one `after`.' });
    },
  });

  // Only now: such objects are related to each other as objects with no namespace are.
  for (const each of namespace ? all : []) {
    const object = bundle.naming
      ? each.object
      : withClusterNames(each.object, nodeFor(each), directory, namespace as Expr);
    Object.assign(each, { object: inOpenNamespace(object, nodeFor(each), namespace) });
  }

  const existing = existingObjects(bundle, values);
  const scope: Scope = {
    subjects,
    existing: [...existing.values()],
    find,
    // That one which is switched off is needed is said once, for all values.
    findExisting: (id) => existing.get(idKey(id)) ?? (find(id) ? undefined : directory.find(id)?.id),
    keysOf: (id) => directory.keysOf(id),
    // One whose target was refused has been reported, and has nothing to patch.
    envPatches: sorted
      .filter((subject) => isPatch(subject) && subject.object.target)
      .map((subject) => ({ subject, patch: compiledEnvPatch(subject) })),
    relations,
    dependencies,
    afterExisting,
    catalog,
    inputs: definitions,
    usesNamespace: uses.usesNamespace,
    usesRelease: uses.usesRelease,
    kubernetesMinor: settings.kubernetesMinor,
    dnsPorts: settings.dns && portNumbers(settings.dns),
  };
  return { scope, subjects: sorted.filter((subject) => !isPatch(subject)), nodeOf, thrown };
}
