import type { ObjectId } from '../../values/objects';
import type { Cursor } from '../walk/cursor';
import { closest, show } from '../wording';
import { addTo, type World } from './world';

/** What every cluster has. */
const BUILT_IN = new Set([
  'ServiceAccount/default',
  'ConfigMap/kube-root-ca.crt',
  'Service/kubernetes',
  'PriorityClass/system-cluster-critical',
  'PriorityClass/system-node-critical',
]);
/** Comparing a name with every other would make many misses quadratic. */
const MOST_COMPARED = 200;

/**
 * `'needed'`: nothing works without the object. `'often-elsewhere'`: it is usual for another tool to make it, so only a
 * likely slip is worth a word.
 */
export type Need = 'needed' | 'often-elsewhere';

/** Judges plain names: those that no typed reference has vouched for. */
export class Names {
  private index: { namespaces: Map<string, (string | undefined)[]>; names: Map<string, string[]> } | undefined;

  constructor(private readonly world: World) {}

  check(id: ObjectId, need: Need, at: Cursor, ...steps: (string | number)[]): void {
    const { scope } = this.world;
    if (this.world.find(id) || scope.findExisting(id)) return;
    const title = `${id.kind}/${id.name}`;
    if (BUILT_IN.has(title) || scope.find(id)) return;
    const { namespaces, names } = (this.index ??= this.buildIndex());
    const elsewhere = namespaces.get(title);
    // An object with no namespace goes wherever it is applied.
    if (elsewhere && (id.namespace === undefined || elsewhere.includes(undefined))) return;
    if (!at.isFirstHere(`name ${title}`)) return;
    if (elsewhere) {
      const message = `${title} is in the namespace ${show(elsewhere[0])}, and this name is looked up in ${show(id.namespace)}.`;
      return at.report(
        'name/other-namespace',
        message,
        `Put a ${id.kind} of that name in ${show(id.namespace)}.`,
        ...steps,
      );
    }
    const siblings = names.get(`${id.kind}/${id.namespace}`) ?? [];
    const meant = siblings.length <= MOST_COMPARED ? closest(id.name, siblings, 2) : undefined;
    // A manifest is often one file of several: only one that lists others of the kind is likely to be meant as whole.
    const expected = at.subject.origin === 'intent' || siblings.length > 0;
    if (!meant && !(need === 'needed' && expected)) return;
    const fix = `${meant ? `Did you mean ${show(meant)}? ` : ''}List it, or declare it as existing if it is made elsewhere.`;
    at.report('name/unlisted', `${title} is neither listed nor existing.`, fix, ...steps);
  }

  private buildIndex(): NonNullable<Names['index']> {
    const index = { namespaces: new Map<string, (string | undefined)[]>(), names: new Map<string, string[]>() };
    const { subjects, existing } = this.world.scope;
    for (const { kind, name, namespace } of [...subjects.map(({ id }) => id), ...existing]) {
      if (typeof name !== 'string') continue;
      addTo(index.namespaces, `${kind}/${name}`, namespace);
      addTo(index.names, `${kind}/${namespace}`, name);
    }
    return index;
  }
}
