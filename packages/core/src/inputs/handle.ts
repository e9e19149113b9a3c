// What a program holds of a tree. It cannot be mistaken for the value: whatever would need that throws.
import type { Entry } from '../diagnostics/location';
import { titleOfLate, typeOf } from '../diagnostics/wording';
import {
  call,
  inputNamesIn,
  isHandle,
  isLate,
  isScalar,
  markerFor,
  treeOf,
  typeOfValue,
  valueText,
  type Handle,
  type InputValue,
  type Value,
} from '../expressions';
import { branded } from '../values/brand';
import { deferring, mapped } from './map';
import type { Input } from './types';

interface Held extends Handle {
  /** Every value that it can have, where its declaration lists them. */
  readonly listed?: readonly InputValue[] | undefined;
}

/** An error whose stack starts at the user's line. */
export function misuse(entry: Entry, message: string, fix: string): TypeError {
  const error = new TypeError(`${message}\n  Fix: ${fix}`);
  Error.captureStackTrace(error, entry);
  return error;
}

function tooEarly(entry: Entry, tree: Value, what: string, fix: (name: string) => string): TypeError {
  const [name = 'input'] = inputNamesIn(tree);
  return misuse(entry, `You cannot ${what} ${titleOfLate(tree)}, which has no value until deploy time.`, fix(name));
}

function toPrimitive(this: Held, hint: string): string {
  const type = typeOfValue(this.tree);
  // `+` does not say whether it is to add or to join.
  if (hint === 'string' || (hint === 'default' && type === 'string')) return toString.call(this);
  throw tooEarly(
    toPrimitive,
    this.tree,
    'compare or calculate with',
    (name) =>
      `To calculate, write \`${name}.map((value) => ...)\`. To choose, write \`when(equals(${name}, ...), a, b)\`. To put it in text, use a template literal.`,
  );
}

function toString(this: Held): string {
  return isLate(this.tree) ? markerFor(this.tree, 'text') : valueText(this.tree);
}

function toJSON(this: Held): unknown {
  return isLate(this.tree) ? markerFor(this.tree, 'json') : this.tree;
}

/** Those of a string or a number that programs use. `length` is read, and the others are called. */
const VALUE_MEMBERS = [
  'at charAt concat endsWith includes indexOf length match padEnd padStart repeat replace replaceAll slice split',
  'startsWith substr substring toFixed toLowerCase toUpperCase trim trimEnd trimStart',
].flatMap((names) => names.split(' '));

function refusing(member: string): PropertyDescriptor {
  function refuse(this: Held): never {
    const use = member === 'length' ? member : `${member}(...)`;
    throw tooEarly(
      refuse,
      this.tree,
      `use \`${member}\` on`,
      (name) => `Write \`${name}.map((value) => value.${use})\`, or use one of the functions of \`text\`.`,
    );
  }
  return member === 'length' ? { get: refuse } : { value: refuse };
}

function map(this: Held, change: (value: Value) => unknown): unknown {
  if (typeof change !== 'function')
    throw misuse(map, `\`.map()\` was given ${typeOf(change)}.`, 'Give it a function of the value.');
  const now = (value: Value): Value => operand(change(value), map, 'The function of `.map()` returned', true);
  return handleOf(mapped(this.tree, this.listed ?? [], now, deferring(this.tree, change)));
}

const prototype = branded(
  'input',
  Object.defineProperties(
    { map, toString, toJSON, [Symbol.toPrimitive]: toPrimitive },
    Object.fromEntries(VALUE_MEMBERS.map((member) => [member, refusing(member)])),
  ),
)({});

/** Whatever copies its fields, as a YAML library does, gets only an altered marker, which the build refuses. */
export function handleOf(tree: Value, listed?: Held['listed']): Input {
  const handle: object = Object.create(prototype, {
    tree: { value: tree },
    listed: { value: listed },
    name: { value: inputNamesIn(tree)[0] ?? '' },
    'kubeloom:input': { get: () => markerFor(call('text', tree), 'bare').toUpperCase(), enumerable: true },
  }) as object;
  return Object.freeze(handle) as Input;
}

/**
 * The tree of what a program has passed to `entry`.
 * @param role - What starts the message, such as "`when` was given".
 */
export function operand(given: unknown, entry: Entry, role: string, mayBeAbsent = false): Value {
  if (isHandle(given) || isScalar(given) || (mayBeAbsent && given === undefined)) return treeOf(given) as Value;
  throw misuse(
    entry,
    `${role} ${typeof given === 'number' ? given : typeOf(given)}.`,
    'Give a string, a number, a boolean or an input. To vary objects and lists, write a function that returns the bundle.',
  );
}
