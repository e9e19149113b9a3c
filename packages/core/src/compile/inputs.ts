import type { Finding } from '../check/walk/finding';
import { show } from '../diagnostics/wording';
import { inputNamesIn, isCall, isLate, nodesIn, RELEASE_NAMESPACE, type Value } from '../expressions';
import { filler, type Inputs, type Values } from '../inputs';
import type { ReportInput } from '../inputs/faults';
import { MapFailure } from '../inputs/map';
import { usesIn, withUses, type Use } from '../inputs/uses';
import type { ResolvedBundle } from '../lower/context';
import type { Subject } from '../relations/subject';
import type { Node } from '../resolve/types';
import { isValueField } from '../secrets/fields';
import { asData } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { canonicalObject, isEnvPatch } from './objects';

/** Where the objects of a bundle use inputs. The pipeline makes them with every input open, and this fills them in. */
export class InputUses {
  /** No `ignore` silences these, as the field is then left without its value. */
  readonly faults: (Finding & { readonly node: Node })[] = [];
  /** Whether some object needs the namespace that is left open. */
  readonly usesNamespace: boolean;
  private readonly uses = new Map<Node, Use[]>();

  constructor(
    private readonly bundle: ResolvedBundle,
    private readonly inputs: Inputs,
  ) {
    const found = bundle.directory.nodes.flatMap((node) => {
      const object = bundle.finalObject(node);
      return bundle.met.late ? [{ node, object, uses: usesIn(object) }] : [];
    });
    const inSecrets = found.flatMap(({ object, uses }) => uses.filter(({ pointer }) => isValueField(object, pointer)));
    inputs.settle(new Set(inSecrets.flatMap(({ value }) => inputNamesIn(value, 'carried'))));

    for (const { node, uses } of found) {
      const admitted = uses.filter(
        (use) => inputs.admit(use, node.schema?.type, this.reporter(node)) && inputNamesIn(use.value).length > 0,
      );
      if (admitted.length > 0) this.uses.set(node, admitted);
    }
    this.usesNamespace =
      bundle.settings.openNamespace !== undefined &&
      (bundle.directory.nodes.some(lacksNamespace) ||
        found.some(({ uses }) => uses.some(({ value }) => value === RELEASE_NAMESPACE)));
  }

  get hasAny(): boolean {
    return this.uses.size > 0;
  }

  private reporter(node: Node): ReportInput {
    return (code, fault) => void this.faults.push({ ...fault, code, node, locked: true });
  }

  /** What a subject tells of its inputs. */
  of(node: Node): Pick<Subject, 'uses' | 'inputs'> | undefined {
    const uses = this.uses.get(node);
    const names = uses && new Set(uses.flatMap(({ value }) => inputNamesIn(value)));
    return names && { uses, inputs: [...names].flatMap((name) => this.inputs.definitionOf(name) ?? []) };
  }

  /** The bundle with these values in its objects. */
  filled(values: Values): ResolvedBundle {
    const { bundle } = this;
    if (!this.hasAny || values.size === 0) return bundle;
    const fill = filler(values);
    return {
      ...bundle,
      finalObject: (node) => {
        const open = bundle.finalObject(node);
        const object = withUses(open, this.uses.get(node) ?? [], (use) => this.valueOf(use, fill, node));
        // A value may be one that the server drops or rewrites, or that a default depends on.
        return object === open ? open : canonicalObject(node, object);
      },
    };
  }

  private valueOf({ pointer, value }: Use, fill: (value: Value) => Value, node: Node): Value {
    try {
      return fill(value);
    } catch (error) {
      if (!(error instanceof MapFailure)) throw error;
      // An error may quote the value.
      const isSecret = inputNamesIn(error.tree).some((name) => this.inputs.definitionOf(name)?.sensitive);
      const said = isSecret || error.cause === undefined ? '' : ` ${String(error.cause)}`;
      const fix = 'Fix the function, or give the input another value.';
      if (inputNamesIn(value, 'readable').length > 0)
        this.reporter(node)('input/map', { pointer, message: error.message + said, fix });
      return value;
    }
  }

  /** A function cannot be written into a template, so an output cannot leave its input open. */
  refuseOpenMaps(values: Values): void {
    const isOpen = (name: string): boolean =>
      values.has(name) ? isLate(values.get(name)) : values !== this.inputs.checked;
    for (const [node, uses] of this.uses) {
      for (const { pointer, value } of uses) {
        const maps = nodesIn(value, 'readable').filter((each) => isCall(each, 'map'));
        for (const name of new Set(maps.flatMap((each) => inputNamesIn(each)).filter(isOpen))) {
          this.reporter(node)('input/map', {
            pointer,
            message: `The \`.map()\` of the input ${show(name)} cannot run, as this output gives it its value only at deploy time.`,
            fix: 'Give the input a `oneOf`, so that the function runs now for each value. Or use `when` and the functions of `text`, or add an input for the result.',
          });
        }
      }
    }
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
