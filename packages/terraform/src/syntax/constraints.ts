import type { InputValue, Pointer } from '@kubeloom/core';
import { listOf, type InputDefinition, type ValueType } from '@kubeloom/core/internal';
import { quoteText } from './template';
import { attribute, fieldsOf } from './variable-types';

/** One demand on an input's value, for a variable's `validation` or a resource's `precondition`. */
export interface Constraint {
  /** The condition, given an expression for the value that has the input's type. */
  readonly condition: (value: string) => string;
  /** Plain text. It never holds the value. */
  readonly message: string;
  /** Whether it is one of Kubernetes' own demands on a structured value. */
  readonly isOfShape?: true;
}

const literal = (value: InputValue): string => (typeof value === 'string' ? quoteText(value) : String(value));

/** The expression that holds while no part of `value` fails `test`. It fails where `value` is null. */
function forAll(value: string, [step, ...rest]: Pointer, test: (value: string) => string): string {
  if (step === undefined) return test(value);
  if (typeof step === 'string') return forAll(attribute(value, step), rest, test);
  return `alltrue([for item in ${value} : try(${forAll('item', rest, test)}, true)])`;
}

/** What a variable's type cannot say of its shape. An index in a pointer stands for every item or entry. */
function ofShape(name: string, shape: ValueType, pointer: Pointer, outer: readonly ValueType[]): Constraint[] {
  if (outer.includes(shape)) return [];
  const inside = (step: string | number, type: ValueType): Constraint[] =>
    ofShape(name, type, [...pointer, step], [...outer, shape]);
  const demand = (what: string, test: (value: string) => string): Constraint => ({
    condition: (value) => `try(${forAll(value, pointer, test)}, true)`,
    message: `The input "${name}${pointer.map((step) => (step === 0 ? '[*]' : `.${step}`)).join('')}" must ${what}.`,
    isOfShape: true,
  });
  if (shape.is === 'list') return inside(0, shape.item);
  if (shape.is === 'map') return inside(0, shape.value);
  if (shape.is === 'struct') {
    // A type lets a required attribute be null. The server refuses that in its own objects.
    const required = shape.builtIn ? [] : fieldsOf(shape).flatMap(([key, field]) => (field.required ? [key] : []));
    const hasAll = (value: string): string =>
      `${value} == null ? true : try(${required.map((key) => `${attribute(value, key)} != null`).join(' && ')}, false)`;
    return [
      ...(required.length > 0 ? [demand(`have ${listOf(required, 'and')}`, hasAll)] : []),
      ...fieldsOf(shape).flatMap(([key, { type }]) => inside(key, type)),
    ];
  }
  if (!shape.enum) return [];
  const holder = outer.at(-1);
  const mayBeEmpty = holder?.is === 'struct' && holder.fields.get(String(pointer.at(-1)))?.dropsZero;
  const allowed = ['null', ...new Set([...(mayBeEmpty ? [''] : []), ...shape.enum].map(quoteText))].join(', ');
  const test = (value: string): string => `anytrue([for allowed in [${allowed}] : allowed == ${value}])`;
  return [demand(`be one of ${shape.enum.map((each) => JSON.stringify(each)).join(', ')}`, test)];
}

export function constraintsOf(input: InputDefinition): Constraint[] {
  const { name, type, shape, optional, prefix, oneOf, min, max, integer, nonEmpty } = input;
  const constraints: Constraint[] = [];
  const add = (demand: string, condition: Constraint['condition']): number =>
    constraints.push({
      condition: optional ? (value) => `${value} == null ? true : ${condition(value)}` : condition,
      message: `The input "${name}" must ${demand}.`,
    });
  if (nonEmpty) add('not be empty', (value) => `${value} != ""`);
  if (prefix) add(`start with ${JSON.stringify(prefix)}`, (value) => `startswith(${value}, ${quoteText(prefix)})`);
  if (oneOf) {
    const allowed = oneOf.map((value) => JSON.stringify(value)).join(', ');
    add(`be one of ${allowed}`, (value) => `contains([${oneOf.map(literal).join(', ')}], ${value})`);
  }
  if (min !== undefined) add(`be at least ${min}`, (value) => `${value} >= ${min}`);
  if (max !== undefined) add(`be at most ${max}`, (value) => `${value} <= ${max}`);
  if (integer) add('be a whole number', (value) => `floor(${value}) == ${value}`);
  // Leaving a null out would make the whole unknown while one value is.
  if (type === 'list' || type === 'map')
    add('hold no null', (value) => `alltrue([for item in ${value} : item != null])`);
  return shape ? [...constraints, ...ofShape(name, shape, [], [])] : constraints;
}

/**
 * The providers print a manifest's live fields in later plans, whatever Terraform has marked.
 * @param what - Where the value stands, as the start of a sentence.
 */
export function notSensitive(what: string): Constraint {
  return {
    // Terraform has the function from 1.8.
    condition: (value) => `try(!issensitive(${value}), true)`,
    message: `${what} was given a sensitive value, and stands outside a Secret, where a later plan would print it. Move it into a Secret, or pass it through nonsensitive() if it is no secret.`,
  };
}
