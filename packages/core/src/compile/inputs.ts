import type { Finding } from '../check/walk/finding';
import { show } from '../diagnostics/wording';
import {
  assuming,
  decided,
  holdsLate,
  inputNamesIn,
  isCall,
  isLate,
  isReleaseNamespace,
  nodesIn,
} from '../expressions';
import { RELEASE_INPUT, type Outcomes, type Value } from '../expressions';
import { filler, type Inputs, type Values } from '../inputs';
import type { ReportInput } from '../inputs/faults';
import { MapFailure } from '../inputs/map';
import { leavesOf, usesIn, withUses, type Leaf, type InputUse } from '../inputs/uses';
import type { ResolvedBundle } from '../lower/context';
import type { Subject } from '../relations/subject';
import type { Node } from '../resolve/types';
import { isValueField } from '../secrets/fields';
import { asData, flatMap } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { canonicalObject, isEnvPatch } from './objects';

/** Where the objects of a bundle use inputs. The pipeline makes them with every input open, and this fills them in. */
export class InputUses {
  /** No `ignore` silences these, as the field is then left without its value. */
  readonly faults: (Finding & { readonly node: Node })[] = [];
  /** Whether some object needs the namespace that is left open. */
  readonly usesNamespace: boolean;
  private readonly uses = new Map<Node, InputUse[]>();
  /** The conditions of objects, where they have inputs. */
  private readonly conditions = new Map<Node, InputUse>();

  constructor(
    private readonly bundle: ResolvedBundle,
    private readonly inputs: Inputs,
  ) {
    const found = flatMap(bundle.directory.nodes, (node) => {
      const object = bundle.finalObject(node);
      if (!bundle.met.late) return [];
      const condition = bundle.conditionOf(node);
      const own: Leaf[] = isLate(condition)
        ? [{ pointer: [], value: condition, role: 'test', sources: new Map() }]
        : [];
      const uses = usesIn(object).map((use) => ({ use, leaves: leavesOf(use) }));
      return [{ node, object, own, uses, leaves: [...own, ...uses.flatMap(({ leaves }) => leaves)] }];
    });
    for (const { node, leaves } of found)
      for (const leaf of leaves) inputs.shape(leaf, node.schema?.type, this.reporter(node));
    const inSecrets = found.flatMap(({ object, leaves }) =>
      leaves.filter(({ pointer, role }) => role !== 'test' && isValueField(object, pointer)),
    );
    inputs.settle(new Set(inSecrets.flatMap(({ value }) => inputNamesIn(value, 'carried'))));

    for (const { node, own, uses } of found) {
      const admits = (leaves: readonly Leaf[]): boolean =>
        leaves.map((leaf) => inputs.admit(leaf, node.schema?.type, this.reporter(node))).every(Boolean);
      const admitted = uses.flatMap(({ use, leaves }) =>
        admits(leaves) && inputNamesIn(use.value).length > 0 ? use : [],
      );
      if (admitted.length > 0) this.uses.set(node, admitted);
      if (own[0] && admits(own)) this.conditions.set(node, own[0]);
    }

    const inNamespace = found.flatMap(({ node, leaves }) =>
      leaves.filter(({ value }) => nodesIn(value).some(isReleaseNamespace)).map(({ pointer }) => ({ node, pointer })),
    );
    const isOpen = bundle.settings.openNamespace !== undefined;
    this.usesNamespace = isOpen && (inNamespace.length > 0 || bundle.directory.nodes.some(lacksNamespace));
    for (const { node, pointer } of isOpen || inputs.mayStayOpen ? [] : inNamespace) {
      const fix = 'Give the bundle a `namespace`, or pass one to the output.';
      this.reporter(node)('input/missing-value', { pointer, message: '`release.namespace` has no value here.', fix });
    }
  }

  get hasAny(): boolean {
    return this.uses.size + this.conditions.size > 0;
  }

  get usesRelease(): boolean {
    return this.inputs.usesRelease;
  }

  /** A node's fields that have inputs, and its condition as a field with no pointer. */
  allOf(node: Node): InputUse[] {
    const condition = this.conditions.get(node);
    return [...(condition ? [condition] : []), ...(this.uses.get(node) ?? [])];
  }

  private reporter(node: Node): ReportInput {
    return (code, fault) => void this.faults.push({ ...fault, code, node, locked: true });
  }

  /** What a subject tells of its inputs. */
  of(node: Node): Pick<Subject, 'uses' | 'inputs'> | undefined {
    if (!this.uses.has(node) && !this.conditions.has(node)) return undefined;
    const names = new Set(this.allOf(node).flatMap(({ value }) => inputNamesIn(value)));
    return {
      uses: this.uses.get(node) ?? [],
      inputs: [...names].flatMap((name) => this.inputs.definitionOf(name) ?? []),
    };
  }

  /**
   * The bundle with these values in its objects.
   * @param outcomes - How to take tests whose inputs stay open.
   */
  filled(values: Values, outcomes?: Outcomes): ResolvedBundle {
    const { bundle } = this;
    if (!this.hasAny || (values.size === 0 && !outcomes)) return bundle;
    const filling = filler(values);
    const fill = outcomes ? (value: Value): Value => assuming(filling(value), outcomes) : filling;
    return {
      ...bundle,
      conditionOf: (node) => {
        const use = this.conditions.get(node);
        const condition = use ? this.valueOf(use, filling, node) : bundle.conditionOf(node);
        return outcomes ? decided(condition, outcomes) : condition;
      },
      finalObject: (node) => {
        const open = bundle.finalObject(node);
        const object = withUses(open, this.uses.get(node) ?? [], (use) => this.valueOf(use, fill, node));
        // A value may be one that the server drops or rewrites, or that a default depends on.
        return object === open ? open : canonicalObject(node, object);
      },
    };
  }

  private valueOf({ pointer, value }: InputUse, fill: (value: Value) => Value, node: Node): Value {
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
      values.has(name) ? holdsLate(values.get(name)) : values !== this.inputs.checked;
    // What a `.map()` of a loop's item needs is that loop's source.
    const namesOf = (map: unknown, use: Value): string[] => inputNamesIn(inputNamesIn(map).length > 0 ? map : use);
    for (const node of new Set([...this.uses.keys(), ...this.conditions.keys()])) {
      for (const { pointer, value } of this.allOf(node)) {
        const maps = nodesIn(value, 'readable').filter((each) => isCall(each, 'map'));
        for (const name of new Set(maps.flatMap((each) => namesOf(each, value)).filter(isOpen))) {
          this.reporter(node)('input/map', {
            pointer,
            message: `The \`.map()\` of ${name === RELEASE_INPUT ? '`release.name`' : `the input ${show(name)}`} cannot run, as this output gives it its value only at deploy time.`,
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
