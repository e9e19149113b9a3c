import { holdsInput, inputNamesIn, isLate, isOptional, joined, treeOf, type Expr, type Value } from '../expressions';
import { filler, type Inputs, type Values } from '../inputs';
import { knownOf } from '../inputs/known';
import type { InputDefinition, KnownValue } from '../inputs/types';
import type { Subject } from '../relations/subject';
import { cached } from '../values/cached';
import { isData, setOwn, type Data, type Pointer } from '../values/data';
import type { KubernetesObject } from '../values/objects';

/** A late value that a check has read. */
export interface LateRead {
  readonly value: Expr;
  readonly subject: Subject;
  readonly pointer: Pointer;
}

/**
 * Final objects as rules see them: frozen copies, so that no rule can change what is rendered or what the next rule
 * reads. A late value sits behind a getter, so that a rule which forgets about late values cannot pass one.
 */
export class Views {
  private readonly made = new Map<Subject, KubernetesObject>();
  private reads: LateRead[] = [];
  private readonly asked = new Set<unknown>();

  /** The values that open inputs are read as, for now. */
  choice: Values = new Map();

  constructor(private readonly inputs: Inputs) {}

  of(subject: Subject): KubernetesObject {
    return cached(this.made, subject, () => this.copy(subject.object, subject, []) as KubernetesObject);
  }

  /** Values that were worked out from an object, under the same watch as its fields. */
  ofDerived<T extends object>(values: T, subject: Subject): T {
    return this.copy(values, subject, []) as T;
  }

  readonly isLate = (value: unknown): boolean => {
    const late = holdsInput(value);
    if (late) this.asked.add(value);
    return late;
  };

  readonly known = (value: unknown): KnownValue => {
    if (!this.isLate(value))
      return { text: [String(value)], ...(typeof value === 'number' && { min: value, max: value }) };
    return knownOf(joined([treeOf(value) as Value]), (name) => this.inputs.definitionOf(name));
  };

  /** The inputs in the late values that have been read, or in one of them. */
  openInputs(reads: readonly LateRead[] = this.reads): InputDefinition[] {
    const names = new Set(reads.flatMap(({ value }) => inputNamesIn(value)));
    return [...names].flatMap((name) => this.inputs.definitionOf(name) ?? []);
  }

  forgetReads(): void {
    if (this.reads.length === 0) return;
    this.reads = [];
    this.asked.clear();
  }

  lastRead(): LateRead | undefined {
    return this.reads.at(-1);
  }

  /** A late value that was read as if it were known. No rule can tell that a field may be left out. */
  blindRead(): LateRead | undefined {
    return this.reads.find(({ value }) => isOptional(value) || !this.asked.has(String(value)));
  }

  private copy(source: unknown, subject: Subject, path: (string | number)[]): unknown {
    const isList = Array.isArray(source);
    if (!isList && !isData(source)) return source;
    const view = (isList ? [] : {}) as Data;
    const optional: string[] = [];
    for (const key of isList ? source.keys() : Object.keys(source)) {
      const value = (source as Data)[key];
      if (value == null && !isList) continue;
      path.push(key);
      if (isOptional(value) && !isList) optional.push(String(key));
      if (isLate(value)) this.watch(view, key, { value, subject, pointer: [...path] });
      else setOwn(view, key as string, this.copy(value, subject, path));
      path.pop();
    }
    return optional.length === 0 ? Object.freeze(view) : withOptionalKeys(view, optional);
  }

  private watch(view: Data, key: string | number, read: LateRead): void {
    const get = (): unknown => {
      const value = this.choice.size === 0 ? read.value : filler(this.choice)(read.value);
      if (!isLate(value)) return value;
      this.reads.push({ ...read, value });
      // As text with markers, it has the methods of the string that its type may promise.
      return String(value);
    };
    Object.defineProperty(view, key, { get, enumerable: true, configurable: true });
  }
}

/** To ask whether such a key is there is to read its value. */
function withOptionalKeys(view: Data, optional: readonly (string | symbol)[]): Data {
  const has = (key: string | symbol): boolean => !optional.includes(key) || view[key as string] !== undefined;
  const refuse = (): boolean => false;
  return new Proxy(view, {
    has: (_, key) => key in view && has(key),
    ownKeys: () => Object.keys(view).filter(has),
    getOwnPropertyDescriptor: (_, key) => (has(key) ? Object.getOwnPropertyDescriptor(view, key) : undefined),
    set: refuse,
    defineProperty: refuse,
    deleteProperty: refuse,
  });
}
