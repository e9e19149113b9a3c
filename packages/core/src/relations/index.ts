import { apply, casesOf, holdsChoice, isLate, type Value } from '../expressions';
import { identity } from '../kinds/catalog';
import { asked } from '../kinds/info/asked';
import type { Link, NeedLink } from '../kinds/info/kind-info';
import { isLiteralName, providedBy, providesAny, writtenByBoth } from '../kinds/provisions';
import { envLinks, podLinks, type PodUse } from '../pods/references';
import { podTemplateOf, type PodTemplate } from '../pods/templates';
import type { Pointer } from '../values/data';
import { idKey, type KubernetesObject, type ObjectId } from '../values/objects';
import { Addresses } from './addresses';
import { Selectable } from './labels';
import { changedPodsOf } from './pod-changes';
import { relationIndex } from './relation-index';
import { declaredOf, declaredTemplate, type Listing, type Subject } from './subject';
import type { Call, Edge, Edit, Need, Provided, Relations, Scaling, Selection } from './types';

const NO_SUBJECTS: readonly Subject[] = [];

/** Asks each object's kind what it has to do with others. `onThrow` gets what a function of a `KindInfo` throws. */
export function relate(
  listing: Listing & { readonly envPatches: readonly Subject[] },
  onThrow: (subject: Subject, error: unknown) => void,
): Relations {
  const { subjects, catalog } = listing;
  const provided = new Map<string, Provided>();
  const selectable = new Selectable();
  const needs: Need[] = [];
  const scales: Scaling[] = [];
  const selects: Selection[] = [];
  const calls: Call[] = [];
  const edits: Edit[] = [];

  function eachSubject(visit: (subject: Subject, object: KubernetesObject) => void): void {
    for (const subject of subjects) {
      try {
        visit(subject, declaredOf(subject));
      } catch (error) {
        onThrow(subject, error);
      }
    }
  }

  /** When the field at a pointer is there, in the version of the object that is being read. */
  let conditionAt: ((pointer: Pointer) => Value) | undefined;
  /** The edges of the object that is being read, if it has several versions. */
  let found: Map<string, { condition?: Value }> | undefined;

  let namespaces: (string | undefined)[] | undefined;
  const everyNamespace = (): (string | undefined)[] =>
    (namespaces ??= [...new Set(subjects.filter(({ namespaced }) => namespaced).map(({ id }) => id.namespace))]);

  function idOf(from: Subject, link: NeedLink): ObjectId | undefined {
    const { kind, group, name, namespace = from.id.namespace } = link;
    if (!isLiteralName(kind) || !isLiteralName(name)) return undefined;
    if (namespace !== undefined && !isLiteralName(namespace)) return undefined;
    if (group !== undefined && group !== '' && !isLiteralName(group)) return undefined;
    const within = (each: string | undefined): ObjectId => identity(catalog.kind(kind, group), name, each);
    if (!link.anyNamespace) return within(namespace);
    const [only, other] = everyNamespace()
      .map(within)
      .filter((id) => listing.find(id) ?? provided.has(idKey(id)));
    return other ? undefined : only;
  }

  function listedBy(from: Subject, link: Link): Subject | undefined {
    const id = idOf(from, link);
    return id && listing.find(id);
  }

  function eachEdge<L extends Link>(from: Subject, links: readonly L[] = [], add: (edge: Edge, link: L) => Edge): void {
    for (const link of links) {
      const [to, { pointer = [] }] = [idOf(from, link), link];
      if (!to) continue;
      const edge = { from, pointer, to, target: listing.find(to) };
      if (!found) {
        add(edge, link);
        continue;
      }
      const key = JSON.stringify([idKey(to), pointer, Object.keys(link)]);
      const known = found.get(key);
      const condition = conditionAt?.(pointer) ?? false;
      found.set(
        key,
        Object.assign(known ?? add(edge, link), { condition: apply('or', known?.condition ?? false, condition) }),
      );
    }
  }

  const added = <E extends Edge>(edges: E[], edge: E): E => (edges.push(edge), edge);

  function addEdges(from: Subject, object: KubernetesObject, podTemplate: PodTemplate | undefined): void {
    const { info } = from;
    eachEdge(from, podTemplate && podLinks(podTemplate), addNeed);
    eachEdge(from, info.needs?.(object), addNeed);
    eachEdge(from, info.scales?.(object), (edge, { min, max }) => added(scales, { ...edge, min, max }));
    eachEdge(from, info.edits?.(object), (edge, { fields }) => added(edits, { ...edge, fields }));
    eachEdge(from, info.calls?.(object), (edge, { port, protocol = 'TCP', paths = [] }) =>
      added(calls, { ...edge, statedBy: 'route', protocol, paths, port: isLate(port?.value) ? undefined : port }),
    );
  }

  function addNeed({ from, pointer, to, target }: Edge, link: NeedLink & { readonly use?: PodUse }): Need {
    const writers = provided.size > 0 ? provided.get(idKey(to))?.providers : undefined;
    const providers = writers?.filter((each) => each !== from) ?? NO_SUBJECTS;
    const keys = link.keys?.filter(({ value }) => isLiteralName(value)) ?? [];
    const [[provider], optional] = [providers, link.optional === true];
    return added(needs, { from, pointer, to, target, providers, provider, keys, optional, use: link.use });
  }

  eachSubject((provider, object) => {
    const changes = changedPodsOf(provider, (link) => listedBy(provider, link));
    if (changes) selectable.change(provider, changes);
    if (!providesAny(provider.info)) return;
    const find = (link: Link): KubernetesObject | undefined => listedBy(provider, link)?.object;
    for (const made of providedBy(object, provider.info, {
      rendered: provider.object,
      namespaces: everyNamespace,
      find,
    })) {
      const known = provided.get(idKey(made.id));
      const ports = made.ports?.flatMap(Object.values).some(isLate) ? undefined : made.ports;
      const providers = [...(known?.providers ?? []), provider];
      provided.set(idKey(made.id), { ...writtenByBoth(known, { ...made, ports, provider, providers }), providers });
    }
  });
  eachSubject((from, object) => {
    const [{ info, uses }, podTemplate] = [from, declaredTemplate(from)];
    const cases = uses && holdsChoice(object) ? casesOf(object) : [];
    [found, conditionAt] = [cases.length > 0 ? new Map() : undefined, undefined];
    selectable.add(from, info.pods?.(from.object));
    // What holds whatever the values comes first. A `KindInfo` may not expect a choice where it reads a list.
    if (found) asked(() => addEdges(from, object, podTemplate));
    else addEdges(from, object, podTemplate);
    for (const each of cases) {
      ({ conditionAt } = each);
      addEdges(from, each.object, podTemplateOf(each.object, info));
    }
    for (const link of info.selects?.(object) ?? []) selects.push(selectable.selection(from, link));
  });
  found = undefined;
  for (const patch of listing.envPatches) eachEdge(patch, envLinks(declaredOf(patch), []), addNeed);

  const findProvided = (id: ObjectId): Provided | undefined => provided.get(idKey(id));
  const targetsOf = ({ target, to }: Edge): (Subject | undefined)[] => [
    target,
    ...(findProvided(to)?.providers ?? NO_SUBJECTS),
  ];
  const needIndex = relationIndex(needs, targetsOf);
  const addresses = new Addresses(subjects, [...provided.values()]);
  for (const from of subjects) for (const call of addresses.callsOf(from, needIndex)) calls.push(call);
  return {
    needs: needIndex,
    scales: relationIndex(scales, targetsOf),
    calls: relationIndex(calls, targetsOf),
    edits: relationIndex(edits, targetsOf),
    selects: relationIndex(selects, ({ selected }) => selected.map(({ subject }) => subject)),
    provided: [...provided.values()],
    findProvided,
    labelled: (kind, namespace) => selectable.in(kind, namespace),
  };
}
