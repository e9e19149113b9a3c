import { apply, fieldOf, isCall, isLate, isOpenCollection, itemsIn, possibleItems } from '../expressions';
import { SPREAD, withLoops, type Possible, type Value } from '../expressions';
import { typeOfField } from '../inputs/places';
import type { RuleContext } from '../intents/types/rules';
import { CONTAINER_LISTS, roleOf } from '../pods/templates';
import type { Subject } from '../relations/subject';
import type { ValueType } from '../schema/types';
import { asData, isData, isWithin, type Data, type Pointer } from '../values/data';
import type { Views } from './views';

/** One thing that rules judge. */
export interface Part {
  readonly check: 'object' | 'pod' | 'container' | 'env';
  readonly context: RuleContext;
  readonly pointer: Pointer;
  /** When it is there. */
  readonly condition: Value;
  /** Of a pod: where its `spec` is. */
  readonly specPointer?: Pointer;
  /** Of a container: its name, which an exemption may give. */
  readonly containerName?: unknown;
  /** It only looks like a pod, or a part of one: its kind is not known to have pods. */
  readonly isGuess?: boolean;
}

/** An object that may stand at a place. It is written out, or open. */
interface Held {
  readonly value: unknown;
  readonly pointer: Pointer;
  readonly condition: Value;
}

// What is neither plain data nor open has been reported as malformed, and cannot be judged.
const isObject = ({ item }: Possible): boolean => isData(item) || isLate(item);

function fieldIn({ value, pointer, condition }: Held, key: string | number): Held[] {
  return possibleItems([fieldOf(value, String(key), 'object')])
    .filter(isObject)
    .map((each) => ({
      value: each.item,
      pointer: [...pointer, key],
      condition: apply('and', condition, each.condition),
    }));
}

function itemsOf({ value, pointer, condition }: Held, key: string): Held[] {
  return possibleItems(withLoops(itemsIn(fieldOf(value, key, 'list'))))
    .filter(isObject)
    .map(({ item, index, ...each }) => ({
      value: item,
      pointer: [...pointer, key, index],
      condition: condition === true ? each.condition : apply('and', condition, each.condition),
    }));
}

function mayHoldPods(type: ValueType | undefined): boolean {
  if (type?.is === 'list') return mayHoldPods(type.item);
  if (type?.is === 'map') return mayHoldPods(type.value);
  if (type?.is !== 'struct') return !type || type.is === 'any';
  return (
    !!type.keepsUnknown ||
    type.fields.has('containers') ||
    [...type.fields.values()].some((field) => mayHoldPods(field.type))
  );
}

/** Whatever plainly is a pod's spec, or is open and may hold one, in an object whose kind is not known to have one. */
function likelySpecs(held: Held, subject: Subject, holder?: Held): { spec: Held; holder: Held | undefined }[] {
  const { value, pointer, condition } = held;
  const found = { spec: held, holder: pointer.at(-1) === 'spec' ? holder : undefined };
  const isOpen = (each: unknown): boolean =>
    isOpenCollection(each) || isCall(each, 'spread') || (isCall(each, 'field') && !each.args[2]);
  const isFree = (): boolean => pointer[0] !== 'metadata' && mayHoldPods(typeOfField(subject.schema, pointer));
  if (isLate(value)) return isOpen(value) && isFree() ? [found] : [];
  if (typeof value !== 'object' || value === null) return [];
  const isContainer = ({ value: each }: Held): boolean => isLate(each) || 'image' in asData(each);
  if (isData(value) && CONTAINER_LISTS.some((list) => list in value && itemsOf(held, list).some(isContainer)))
    return [found];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (isData(value) && isCall(inner, 'spread')) return isFree() ? [found] : [];
    const step = Array.isArray(value) ? Number(key) : key;
    return possibleItems(withLoops([inner])).flatMap((each) =>
      likelySpecs(
        { value: each.item, pointer: [...pointer, step], condition: apply('and', condition, each.condition) },
        subject,
        held,
      ),
    );
  });
}

/** Takes one object apart for the rules. */
export class Parts {
  constructor(
    private readonly subject: Subject,
    private readonly own: RuleContext,
    private readonly views: Views,
  ) {}

  private get root(): Held {
    return { value: this.subject.object, pointer: [], condition: this.subject.condition ?? true };
  }

  /** An object, its pods, their containers and the variables of those. */
  all(): Part[] {
    const { root, subject } = this;
    const { podTemplate, builtIn } = subject.info;
    const specs = podTemplate
      ? podTemplate
          .reduce((holders, step) => holders.flatMap((holder) => fieldIn(holder, step)), [root])
          .flatMap((holder) => fieldIn(holder, 'spec').map((spec) => ({ spec, holder })))
      : builtIn
        ? []
        : likelySpecs(root, subject);
    const inPods = specs.flatMap(({ spec, holder }) => this.ofPod(spec, holder));
    return [
      this.part('object', root, {}),
      ...(podTemplate ? inPods : inPods.map((each) => ({ ...each, isGuess: true }))),
    ];
  }

  /** The variables of an env patch, which all lie in the container that it names. */
  ofEnvPatch(): Part[] {
    const { container, initContainer } = this.subject.object;
    return this.variablesOf(this.root).map((each) => ({ ...each, containerName: container ?? initContainer }));
  }

  private viewOf({ value, pointer }: Held): unknown {
    // An open part is an object, whatever is known of its type.
    const source = isLate(value) ? { [SPREAD]: apply('spread', value) } : value;
    return this.views.at(source, { subject: this.subject, pointer });
  }

  private part(check: Part['check'], { pointer, condition }: Held, more: Data): Part {
    return { check, pointer, condition, context: Object.freeze({ ...this.own, ...more }) };
  }

  private variablesOf(holder: Held): Part[] {
    return itemsOf(holder, 'env').map((each) => this.part('env', each, { variable: this.viewOf(each) }));
  }

  private ofPod(spec: Held, holder: Held | undefined): Part[] {
    const pod = holder ? this.viewOf(holder) : Object.freeze({ spec: this.viewOf(spec) });
    const containers = CONTAINER_LISTS.flatMap((list) =>
      itemsOf(spec, list).flatMap((each) => {
        const fields = asData(each.value);
        const more = { pod, container: this.viewOf(each), role: roleOf(list, fields) };
        return [{ ...this.part('container', each, more), containerName: fields.name }, ...this.variablesOf(each)];
      }),
    );
    const own = this.part('pod', { ...spec, pointer: (holder ?? spec).pointer }, { pod });
    return [{ ...own, specPointer: spec.pointer }, ...containers];
  }
}

/** The name of the container that a field lies in. */
export function containerAt(pointer: Pointer, parts: readonly Part[]): unknown {
  const names = parts.flatMap((each) =>
    each.containerName !== undefined && isWithin(pointer, each.pointer) ? [each.containerName] : [],
  );
  // Two containers may be each other's alternatives, and an exemption is for one.
  return new Set(names).size === 1 ? names[0] : undefined;
}
