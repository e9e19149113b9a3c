import { titleOf } from '../../diagnostics/title';
import { addTo } from '../../values/group-by';
import { qualifiedKind, type ObjectId } from '../../values/objects';
import type { Cursor } from '../walk/cursor';
import { Speller } from '../../diagnostics/speller';
import { show } from '../../diagnostics/wording';
import type { World } from './world';

/**
 * `'needed'`: nothing works without the object. `'often-elsewhere'`: it is usual for another tool to make it, so only a
 * likely slip is worth a word.
 */
export type Expectation = 'needed' | 'often-elsewhere';

/** Judges plain names: those that no typed reference has vouched for. */
export class Names {
  private index: { namespaces: Map<string, (string | undefined)[]>; names: Map<string, Speller> } | undefined;

  constructor(private readonly world: World) {}

  check(id: ObjectId, need: Expectation, at: Cursor, ...steps: (string | number)[]): void {
    const { scope } = this.world;
    if (scope.find(id) || scope.findExisting(id) || scope.relations.findProvided(id)) return;
    if (scope.catalog.kind(id.kind, id.group).preexisting?.includes(id.name)) return;
    // An input may give the name that a listed object has in the cluster.
    if (
      scope.subjects[0]?.declared &&
      scope.subjects.some((each) => each.renderedName === id.name && each.id.kind === id.kind)
    )
      return;
    const title = titleOf(id);
    const { namespaces, names } = (this.index ??= this.buildIndex());
    const elsewhere = namespaces.get(`${qualifiedKind(id)}/${id.name}`);
    // An object with no namespace goes wherever it is applied.
    if (elsewhere && (id.namespace === undefined || elsewhere.includes(undefined))) return;
    if (!at.isFirstHere(`name ${title}`)) return;
    if (elsewhere) {
      const message = `${title} is in the namespace ${show(elsewhere[0])}, but this field looks for it in ${show(id.namespace)}.`;
      return at.report(
        'name/other-namespace',
        message,
        `Add a ${id.kind} with that name in ${show(id.namespace)}.`,
        ...steps,
      );
    }
    const siblings = names.get(`${qualifiedKind(id)}/${id.namespace}`);
    const meant = siblings?.closest(id.name, 2);
    // A manifest is often one file of several: only one that lists others of the kind is likely to be meant as whole.
    const expected = at.subject.origin === 'intent' || siblings !== undefined;
    if (!meant && !(need === 'needed' && expected)) return;
    const fix = `${meant ? `Did you mean ${show(meant)}? ` : ''}Add it to the bundle. If it is created elsewhere, declare it with \`existing\`.`;
    at.report('name/unlisted', `${title} is not in the bundle.`, fix, ...steps);
  }

  private buildIndex(): NonNullable<Names['index']> {
    const index = { namespaces: new Map<string, (string | undefined)[]>(), names: new Map<string, string[]>() };
    const { subjects, existing, relations } = this.world.scope;
    for (const id of [...[...subjects, ...relations.provided].map((each) => each.id), ...existing]) {
      const { name, namespace } = id;
      const kind = qualifiedKind(id);
      if (typeof name !== 'string') continue;
      addTo(index.namespaces, `${kind}/${name}`, namespace);
      addTo(index.names, `${kind}/${namespace}`, name);
    }
    return { ...index, names: new Map([...index.names].map(([key, names]) => [key, new Speller(names)])) };
  }
}
