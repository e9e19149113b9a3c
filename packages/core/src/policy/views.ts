import type { Inputs } from '../inputs';
import type { Values } from '../inputs/expressions';
import { holdsInput } from '../inputs/input';
import { knownOf } from '../inputs/known';
import type { InputDefinition, KnownValue } from '../inputs/types';
import type { Subject } from '../relations/subject';
import { isData, setOwn, type Data, type Pointer } from '../values/data';
import type { LateValues } from '../values/late';
import type { KubernetesObject } from '../values/objects';

/** A late value that a check has read. */
export interface LateRead {
  readonly value: unknown;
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

  private readonly late: LateValues;
  /** The values that open inputs are read as, for now. */
  choice: Values = new Map();

  constructor(private readonly inputs: Inputs) {
    this.late = inputs.expressions.late;
  }

  of(subject: Subject): KubernetesObject {
    let view = this.made.get(subject);
    if (!view) this.made.set(subject, (view = this.copy(subject.object, subject, []) as KubernetesObject));
    return view;
  }

  /** Values that were worked out from an object, under the same watch as its fields. */
  ofDerived<T extends object>(values: T, subject: Subject): T {
    return this.copy(values, subject, []) as T;
  }

  readonly isLate = (value: unknown): boolean => {
    const late = this.late.isLate(value);
    if (late) this.asked.add(value);
    return late;
  };

  readonly known = (value: unknown): KnownValue => {
    if (!this.isLate(value))
      return { text: [String(value)], ...(typeof value === 'number' && { min: value, max: value }) };
    if (typeof value !== 'string') return { text: ['', ''] };
    return knownOf(this.inputs.expressions.partsOf(value), this.inputs.toolchain);
  };

  /** The inputs in the late values that have been read, or in one of them. */
  openInputs(reads: readonly LateRead[] = this.reads): InputDefinition[] {
    const names = new Set(reads.flatMap(({ value }) => this.inputs.expressions.namesIn(value)));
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

  /** A late value that was read as if it were known. */
  blindRead(): LateRead | undefined {
    return this.reads.find(({ value }) => !this.asked.has(value));
  }

  private copy(source: unknown, subject: Subject, path: (string | number)[]): unknown {
    const isList = Array.isArray(source);
    if (!isList && !isData(source)) return source;
    const view = (isList ? [] : {}) as Data;
    for (const key of isList ? source.keys() : Object.keys(source)) {
      const value = (source as Data)[key];
      if (value == null && !isList) continue;
      path.push(key);
      if (this.late.isLate(value)) this.watch(view, key, { value, subject, pointer: [...path] });
      else setOwn(view, key as string, this.copy(value, subject, path));
      path.pop();
    }
    return Object.freeze(view);
  }

  private watch(view: Data, key: string | number, read: LateRead): void {
    const get = (): unknown => {
      const filled = this.inputs.expressions.fill(read.value, this.choice);
      // As its marker, an input has the methods of the string that its type promises.
      const value = holdsInput(filled) ? String(filled) : filled;
      if (this.late.isLate(value)) this.reads.push({ ...read, value });
      return value;
    };
    Object.defineProperty(view, key, { get, enumerable: true });
  }
}
