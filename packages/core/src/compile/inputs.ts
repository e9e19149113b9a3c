import type { Finding } from '../check/walk/finding';
import type { Inputs } from '../inputs';
import { OPEN_NAMESPACE, type Values } from '../inputs/expressions';
import type { ReportInput } from '../inputs/faults';
import { holdsInput, isInput } from '../inputs/input';
import { checkEncoded } from '../inputs/places';
import type { BundleInputs } from '../inputs/types';
import { usesIn, withUses, type Use } from '../inputs/uses';
import type { ResolvedBundle } from '../lower/context';
import type { Node } from '../resolve/types';
import { asData } from '../values/data';
import type { KubernetesObject, ObjectId } from '../values/objects';
import { canonicalObject, isEnvPatch } from './objects';

/** Where the objects of a bundle use inputs. The pipeline makes them with every input open, and this fills them in. */
export class InputUses {
  /** No `ignore` silences these, as the field is then left with a marker. */
  readonly faults: (Finding & { readonly node: Node })[] = [];
  private readonly uses = new Map<Node, Use[]>();

  constructor(
    private readonly bundle: ResolvedBundle,
    private readonly inputs: Inputs,
  ) {
    for (const node of bundle.directory.nodes) {
      const object = bundle.finalObject(node);
      if (!bundle.met.input && !inputs.hasAny) continue;
      const schema = node.schema?.type;
      const report: ReportInput = (code, fault) => void this.faults.push({ ...fault, code, node, locked: true });
      const admitted = usesIn(object).filter((use) => inputs.admit(use, schema, report));
      if (inputs.hasAny) checkEncoded(object, schema, report);
      if (admitted.length > 0) this.uses.set(node, admitted);
    }
  }

  get hasAny(): boolean {
    return this.uses.size > 0;
  }

  /** The bundle with these values in its objects. */
  filled(values: Values): ResolvedBundle {
    const { bundle, uses, inputs } = this;
    if (!this.hasAny) return bundle;
    return {
      ...bundle,
      finalObject(node) {
        const open = bundle.finalObject(node);
        const object = withUses(open, uses.get(node) ?? [], ({ value }) => inputs.expressions.fill(value, values));
        // A value may be one that the server drops or rewrites, or that a default depends on.
        return object === open ? open : canonicalObject(node, object, bundle);
      },
    };
  }

  /** What an output is told. */
  summary(): BundleInputs {
    const { bundle, inputs, uses } = this;
    const { expressions } = inputs;
    const usesAt = (id: ObjectId): Use[] => uses.get(bundle.directory.find(id) as Node) ?? [];
    return {
      definitions: inputs.definitions(),
      usesNamespace:
        bundle.settings.openNamespace !== undefined &&
        (bundle.directory.nodes.some(lacksNamespace) ||
          [...uses.values()].flat().some(({ value }) => value === OPEN_NAMESPACE)),
      usedBy: (id) =>
        [...new Set(usesAt(id).flatMap(({ value }) => expressions.namesIn(value)))].flatMap(
          (name) => inputs.definitionOf(name) ?? [],
        ),
      fieldsOf: (id) => usesAt(id).map(({ pointer, value }) => ({ pointer, parts: expressions.partsOf(value) })),
      typeOf: (value) =>
        isInput(value) ? inputs.definitionOf(value.name)?.type : holdsInput(value) ? 'string' : undefined,
      partsOf: (value) => expressions.partsOf(value),
    };
  }
}

function lacksNamespace({ id, namespaced }: Pick<Node, 'id' | 'namespaced'>): boolean {
  return namespaced && id.namespace === undefined;
}

/** An object in the namespace that is chosen at deploy time, unless it has one of its own. */
export function inOpenNamespace(object: KubernetesObject, node: Node, namespace: unknown): KubernetesObject {
  if (!lacksNamespace(node)) return object;
  const { name, namespace: absent, ...rest } = object.metadata;
  const placed = { ...object, metadata: { name, namespace: namespace as string, ...rest } };
  return isEnvPatch(node) && object.target ? { ...placed, target: { ...asData(object.target), namespace } } : placed;
}
