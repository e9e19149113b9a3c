// A build with values has no trace of what they switch off. So conditions are read from one with every input open.
import {
  apply,
  casesOf,
  codeOf,
  decided,
  describeValue,
  formatPath,
  idKey,
  inputNamesIn,
  isCall,
  isCollection,
  isLate,
  leavesOf,
  nodesIn,
  outcomeOf,
  Samples,
  secrecy,
  type Build,
  type Pointer,
  type Subject,
  type Value,
} from '@kubeloom/core/internal';

/** One value that a field may have. */
export interface PossibleField {
  readonly path: string;
  readonly pointer: Pointer;
  readonly value: unknown;
  /** A constant, or the description of what is late or secret. */
  readonly shown: unknown;
  /** Equal for equal values. It may hold a secret. */
  readonly key: string;
  /** Absent when the field has this value whenever its object exists. */
  readonly when: string | undefined;
  /** Whether the present values leave it out, or choose another. */
  readonly isOff: boolean;
}

/** As `codeOf`, with all that is inside branches and loops, so that it tells whether two builds agree. */
export function spelledOut(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spelledOut).join(', ')}]`;
  if (isCollection(value))
    return `{${Object.entries(value)
      .map(([key, inner]) => `${key}: ${spelledOut(inner)}`)
      .join(', ')}}`;
  if (!isLate(value) || value.is !== 'call' || value.fn === 'sha256' || value.fn === 'field') return codeOf(value);
  const args = value.fn === 'each' ? [value.args[0], value.args[2]] : (value.args as readonly unknown[]);
  return `${value.fn}(${args.map(spelledOut).join(', ')})`;
}

/** A test without the parts that the others imply. */
function shortened(test: Value): Value {
  if (!isCall(test, 'and')) return test;
  return test.args.reduce<Value>((rest, part) => {
    const others = apply('and', ...(isCall(rest, 'and') ? rest.args : [rest]).filter((each) => each !== part));
    return decided(part, outcomeOf(others, true)) === true ? others : rest;
  }, test);
}

/** An input that is only left out while it is empty is no switch. */
const isOwnPresence = (test: Value, value: unknown): boolean =>
  (isCall(test, 'isSet') || isCall(test, 'has')) && nodesIn(value).includes(test.args[0]);

/** What in a bundle depends on a switch, and how the present values set each. */
export class Switches {
  private readonly samples: Samples;
  private readonly byId: ReadonlyMap<string, Subject>;

  /** @param open - Its inputs have the present values as their defaults. */
  constructor(
    readonly open: Build,
    release: string,
  ) {
    this.samples = new Samples(open.scope.inputs, [release]);
    this.byId = new Map(this.subjects.map((subject) => [idKey(subject.id), subject]));
  }

  /** Every object, on or off. */
  get subjects(): Subject[] {
    return [...this.open.subjects, ...this.open.envPatchSubjects];
  }

  /** The open form of an object of another build of the bundle. */
  find({ id }: Pick<Subject, 'id'>): Subject | undefined {
    return this.byId.get(idKey(id));
  }

  /** With the present values in it. */
  filled<T>(value: T): T {
    return this.samples.byDefault(value);
  }

  isOff({ condition }: { readonly condition?: Value }): boolean {
    return this.filled(condition) === false;
  }

  /** The condition of an object or a relation, as a program would write it. */
  when({ condition }: { readonly condition?: Value } = {}): string | undefined {
    return isLate(condition) ? codeOf(shortened(condition)) : undefined;
  }

  /** Each field of an open object, once for each value that a switch can give it. */
  fieldsOf({ object: whole }: Subject): PossibleField[] {
    const fields = casesOf(whole).flatMap(({ object, conditionAt }) =>
      leavesOf(object).map(({ pointer, value }): PossibleField => {
        const own = shortened(conditionAt(pointer));
        const condition = isOwnPresence(own, value) ? true : own;
        const isHidden = secrecy.isHidden(object, pointer);
        // What a secret is compared with may be the secret.
        const isTelling = isHidden && nodesIn(condition).some((each) => typeof each === 'string');
        return {
          path: formatPath(pointer, object),
          pointer,
          value,
          shown: isHidden ? secrecy.HIDDEN : isLate(value) ? describeValue(value) : value,
          key: spelledOut(value),
          when: isTelling ? `a test of ${inputNamesIn(condition).join(', ')}` : this.when({ condition }),
          isOff: this.isOff({ condition }),
        };
      }),
    );
    return [...new Map(fields.map((each) => [[each.path, each.when, each.key].join('\n'), each])).values()];
  }
}
