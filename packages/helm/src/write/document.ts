// An object as a template: YAML in block style, with `if`, `with` and `range` where it depends on the values.
import {
  apply,
  branchesOf,
  isCall,
  isCollection,
  isLate,
  isOptional,
  isSameValue,
  isStructured,
  SPREAD,
  typeOfValue,
  type Collection,
  type Data,
  type Value,
} from '@kubeloom/core/internal';
import { bare, type Actions } from './actions';
import { inline, scalar } from './yaml';

const BLOCK_END = '# This line keeps Helm from trimming the line break above.\n';

const literal = (yaml: string): string => (yaml.includes('{{') ? yaml.replace(/\{\{+/g, '{{ "$&" }}') : yaml);

/** A field, or with no key an item. */
interface Entry {
  readonly key?: string | undefined;
  readonly value: Value;
}

interface Place {
  readonly indent: string;
  readonly actions: Actions;
  /** The key of the nearest field. */
  readonly field: string;
  /** The test that the nearest `if` has found true, if there is one. */
  readonly guard?: Value;
}

const isSpread = (value: unknown): boolean => branchesOf(value as Value).some((each) => isCall(each, 'spread'));
/** Whether it takes an `if` to write it, where any other `when` is one expression. */
const isBranching = (value: Value): boolean =>
  isCall(value, 'when') && (isOptional(value) || isStructured(value) || isSpread(value) || !typeOfValue(value));
const isPlain = ({ value }: Entry): boolean => !isLate(value) || !(isBranching(value) || isSpread(value));

const testOf = ({ value }: Entry): Value =>
  isCall(value, 'when') && value.args[2] === undefined ? value.args[0] : undefined;

function entriesOf(collection: Collection): Entry[] {
  const entries = Array.isArray(collection)
    ? collection.map((value): Entry => ({ value }))
    : Object.keys(collection).map((key): Entry => ({ key, value: (collection as Data)[key] as Value }));
  return entries.filter(({ value }) => value !== undefined);
}

class Writer {
  readonly lines: string[] = [];
  /** Whether the last line that is rendered may be one of a block that ends in a line break. */
  endsInBlock = false;

  constructor(private readonly name: string) {}

  /** Neighbours with one test share an `if`. */
  entries(entries: readonly Entry[], place: Place): void {
    for (let start = 0, end = 1; start < entries.length; start = end++) {
      const first = entries[start] as Entry;
      const test = testOf(first);
      while (test && end < entries.length && testOf(entries[end] as Entry) === test) end++;
      if (end === start + 1) this.entry(first, place);
      else {
        const inner = entries
          .slice(start, end)
          .map(({ key, value }): Entry => ({ key, value: isCall(value, 'when') ? value.args[1] : value }));
        this.control(`if ${bare(place.actions.test(test))}`, place);
        this.entries(inner, { ...place, guard: test });
        this.control('end', place);
      }
    }
  }

  private control(code: string, { indent }: Place): void {
    this.lines.push(`${indent}{{- ${code} }}`);
  }

  private entry({ key, value }: Entry, outer: Place): void {
    const { indent } = outer;
    const head = key === undefined ? `${indent}-` : `${indent}${literal(inline(key))}:`;
    if (!isLate(value) && !isCollection(value)) {
      const text = scalar(value, indent) as string;
      this.endsInBlock = text.startsWith('|\n') || (outer.guard !== undefined && this.endsInBlock);
      return void this.lines.push(`${head} ${literal(text)}`);
    }
    const field = key === undefined || key === SPREAD ? outer.field : key;
    const place = isLate(value)
      ? { ...outer, field, actions: outer.actions.named(`${this.name}.${field.replace(/.*\//, '')}`) }
      : outer;
    if (isCall(value, 'spread')) return this.spread(value.args[0], place);
    if (isBranching(value))
      return this.choose(value, place, (branch, inside) => this.entry({ key, value: branch }, inside));

    const inner = { indent: `${indent}  `, actions: place.actions, field, guard: place.guard };
    const whole = soleSourceOf(value);
    if (whole !== value && isLate(whole) && (whole.is !== 'call' || whole.fn === 'field')) {
      this.lines.push(head);
      return this.control(this.data(whole, inner, Array.isArray(value) ? 'list' : 'dict'), inner);
    }
    if (isCall(value, 'each')) return this.nested(head, key === undefined, [apply('spread', value)], inner);
    if (!isLate(value)) return this.nested(head, key === undefined, value, inner);
    if (place.guard === undefined) this.endsInBlock = false;
    if (typeOfValue(value) && !isStructured(value)) this.lines.push(`${head} {{ ${place.actions.yamlOf(value)} }}`);
    else if (key === undefined) this.lines.push(`${head} {{ ${this.data(value, inner)} | trim }}`);
    else {
      this.lines.push(head);
      this.control(this.data(value, inner), inner);
    }
  }

  private data(value: Value, { actions, indent }: Place, empty?: 'list' | 'dict'): string {
    const operand = empty && actions.operand(value) !== '.' ? actions.orEmpty(value, empty) : actions.whole(value);
    return `${actions.call('toYaml', operand)} | nindent ${indent.length}`;
  }

  private nested(head: string, isItem: boolean, collection: Collection, place: Place): void {
    const empty = Array.isArray(collection) ? '[]' : '{}';
    const entries = entriesOf(collection);
    if (entries.length === 0) return void this.lines.push(`${head} ${empty}`);
    const first = entries.findIndex(isPlain);
    if (isItem && (first === 0 || (first > 0 && empty === '{}'))) {
      // A field that is always there stands beside the dash.
      const at = this.lines.length;
      this.entries(first === 0 ? entries : [entries[first] as Entry, ...entries.toSpliced(first, 1)], place);
      this.lines[at] = `${head} ${this.lines[at]?.slice(place.indent.length)}`;
      return;
    }
    const start = this.lines.push(head);
    this.entries(entries, place);
    const hasAny = first >= 0 || apply('isSet', collection);
    if (hasAny === true || implies(place, hasAny)) return;
    // The one block that gives it anything can say what it is otherwise.
    const block = this.lines.slice(start).filter((line) => line.startsWith(`${place.indent}{{- `));
    const tested = /\{\{- (?:if|with|range .*? :=) (.*) \}\}$/.exec(block[0] ?? '')?.[1];
    const isOneBlock = block.length === 2 && tested === bare(place.actions.test(hasAny));
    if (isOneBlock) this.lines.pop();
    this.control(isOneBlock ? 'else' : `if ${bare(place.actions.test(apply('not', hasAny)))}`, place);
    this.lines.push(place.indent + empty);
    this.control('end', place);
  }

  private choose(value: Value, place: Place, write: (branch: Value, inside: Place) => void): void {
    const { actions } = place;
    let rest = value;
    for (let word = ''; isCall(rest, 'when'); word = 'else ') {
      const [test, then, otherwise]: readonly Value[] = rest.args;
      const tested = word === '' && otherwise === undefined && isCall(test, 'isSet') ? test.args[0] : undefined;
      if (tested && isSameValue(tested, soleSourceOf(then))) {
        const [head, inside] = actions.with(tested);
        this.control(head, place);
        write(soleSourceOf(then), { ...place, actions: inside, guard: test });
        rest = undefined;
      } else {
        const [holds, branch] = then === undefined ? [apply('not', test), otherwise] : [test, then];
        this.control(`${word}if ${bare(actions.test(holds))}`, place);
        write(branch, { ...place, guard: holds });
        rest = then === undefined ? undefined : otherwise;
      }
    }
    if (rest !== undefined) {
      this.control('else', place);
      write(rest, { ...place, guard: true });
    }
    this.control('end', place);
  }

  /** The items of a list or the entries of a map, among those of another. */
  private spread(source: Value, place: Place): void {
    if (!isLate(source)) return this.entries(isCollection(source) ? entriesOf(source) : [], place);
    if (isCall(source, 'when')) return this.choose(source, place, (branch, inside) => this.spread(branch, inside));
    if (isCall(source, 'each')) {
      const [over, loop, items] = source.args;
      const range = (each: Value, outer: Place): void => {
        const [head, actions] = outer.actions.range(each, loop);
        this.control(head, outer);
        this.entries(entriesOf(items), { ...outer, actions, guard: true });
        this.control('end', outer);
      };
      return isOptional(over) ? this.choose(over, place, range) : range(over, place);
    }
    if (place.actions.operand(source) === '.') return this.control(this.data(source, place), place);
    const [head, actions] = place.actions.with(source);
    this.control(head, place);
    this.control(this.data(source, { ...place, actions }), place);
    this.control('end', place);
  }
}

/** What a list or a map that is only a spread takes everything from. Any other value is given back. */
function soleSourceOf(value: Value): Value {
  const inner = !isLate(value) && isCollection(value) ? Object.values(value) : [];
  return inner.length === 1 && isCall(inner[0], 'spread') ? inner[0].args[0] : value;
}

/** Whether the test holds wherever the guard does, as far as their terms show. */
function implies({ guard, actions }: Place, test: Value): boolean {
  const termsOf = (value: Value): string[] =>
    (isCall(value, 'or') ? value.args : [value]).map((each) => actions.test(each));
  const terms = termsOf(test);
  return isLate(guard) && termsOf(guard).every((term) => terms.includes(term));
}

/**
 * One YAML document as a template, in which literal text stays literal.
 * @param name - What the named templates of its long texts start with.
 */
export function documentOf(root: object, name: string, actions: Actions): string {
  const writer = new Writer(name);
  writer.entries(entriesOf(root as Collection), { indent: '', actions, field: '' });
  return `${writer.lines.join('\n')}\n${writer.endsInBlock ? BLOCK_END : ''}`;
}
