import { condition, type Compile, type Program, type Scope } from './program';
import type { Call, Expression } from './syntax/parse';
import { cannotParse } from './syntax/tokens';
import { compare, decide, noOverload } from './values/compare';
import { attempt, fail, type Meter, type Place } from './values/failure';
import { BuiltMap, isList, isOptional, known, Mapping, optional, type Item, type Value } from './values/value';

/** One run of a macro over a list or a map. */
interface Loop {
  readonly count: number;
  /** The value of the macro's first variable. */
  first(index: number): Item;
  /** The value of the macro's last argument. */
  body(index: number): Value;
  holds(index: number): boolean;
  /** The indexes that the filter, if there is one, lets through. */
  kept(): number[];
  readonly meter: Meter;
}

function built(entries: readonly (readonly [Value, Value])[]): BuiltMap {
  const map = new BuiltMap();
  for (const [key, value] of entries) map.set(map.has(key) ? fail('insert failed: a key already exists') : key, value);
  return map;
}

function entriesOf(map: Value, meter: Meter): [Value, Value][] {
  return map instanceof Mapping
    ? map.keys().map((key) => [key, map.get(key) ?? null])
    : noOverload('map', [map], meter);
}

const all = (loop: Loop): Value => decide(false, loop.count, loop.holds);
const exists = (loop: Loop): Value => decide(true, loop.count, loop.holds);
const existsOne = (loop: Loop): Value => loop.kept().filter(loop.holds).length === 1;
const toList = (loop: Loop): Value => loop.kept().map(loop.body);
const toMap = (loop: Loop): Value => built(loop.kept().map((index) => [known(loop.first(index)), loop.body(index)]));
const toEntries = (loop: Loop): Value => built(loop.kept().flatMap((index) => entriesOf(loop.body(index), loop.meter)));
const filter = (loop: Loop): Value => loop.kept().filter(loop.holds).map(loop.first);

function sortBy({ kept, body, first, meter }: Loop): Value {
  const keyed = kept().map((index) => ({ key: body(index), item: first(index) }));
  return keyed.sort((a, b) => compare(a.key, b.key, meter)).map(({ item }) => item);
}

/** By name and number of arguments: how many of those are variables, and what the macro makes. */
const LOOPS = new Map<string, readonly [variables: 1 | 2, result: (loop: Loop) => Value]>([
  ['all/2', [1, all]],
  ['all/3', [2, all]],
  ['exists/2', [1, exists]],
  ['exists/3', [2, exists]],
  ['exists_one/2', [1, existsOne]],
  ['exists_one/3', [2, existsOne]],
  ['existsOne/2', [1, existsOne]],
  ['existsOne/3', [2, existsOne]],
  ['filter/2', [1, filter]],
  ['sortBy/2', [1, sortBy]],
  ['map/2', [1, toList]],
  ['map/3', [1, toList]],
  ['transformList/3', [2, toList]],
  ['transformList/4', [2, toList]],
  ['transformMap/3', [2, toMap]],
  ['transformMap/4', [2, toMap]],
  ['transformMapEntry/3', [2, toEntries]],
  ['transformMapEntry/4', [2, toEntries]],
]);

function scopeWith(scope: Scope, variables: readonly Expression[]): Scope {
  const names = variables.map((variable) => (variable.is === 'name' ? variable.name : cannotParse()));
  return { ...scope, names: [...scope.names, ...names] };
}

/** A value that cannot be read fails only the expression that reads it. */
const valueUnder = (map: Mapping, key: Value): Item => attempt(() => map.get(key) ?? null);

function compileLoop({ name, args }: Call, target: Program, scope: Scope, compile: Compile): Program | undefined {
  const [count, result] = LOOPS.get(`${name}/${args.length}`) ?? [];
  if (!count || !result) return undefined;
  const slot = scope.names.length;
  const programs = args.slice(count).map((arg) => compile(arg, scopeWith(scope, args.slice(0, count))));
  const body = programs.pop() as Program;
  const test = condition(body);
  const keeps = programs[0] && condition(programs[0]);

  return (variables, meter) => {
    const range = target(variables, meter);
    const items = isList(range) ? range : range instanceof Mapping ? range.keys() : noOverload(name, [range], meter);
    const first = (index: number): Item => (count === 2 && isList(range) ? BigInt(index) : (items[index] as Item));
    const start = meter.place;
    const places = isList(range) ? range.places : undefined;
    const [made, held]: [(Place | undefined)[], (Place | undefined)[]] = [[], []];
    const run = <T extends Value>(program: Program<T>, index: number): T => {
      meter.spend(1);
      const item = items[index] as Item;
      meter.place = places?.[index] ?? start;
      variables[slot] = first(index);
      if (count === 2) variables[slot + 1] = range instanceof Mapping ? valueUnder(range, item as Value) : item;
      return program(variables, meter);
    };
    const value = result({
      count: items.length,
      first,
      body(index) {
        const item = run(body, index);
        made.push(meter.place);
        return item;
      },
      holds: (index) => run(test, index) && held.push(meter.place) > 0,
      kept: () => items.map((_, index) => index).filter((index) => !keeps || run(keeps, index)),
      meter,
    });
    // The result rests on the item that decided it, and else on the whole list.
    if (name !== 'all' || value) meter.place = (name === 'all' ? undefined : held[0]) ?? start;
    return start && isList(value) && name !== 'sortBy'
      ? Object.assign(value, { places: name === 'filter' ? held : made })
      : value;
  };
}

/** The methods of an optional that read their argument only when they need it. */
function compileOptional({ name, args }: Call, target: Program, scope: Scope, compile: Compile): Program | undefined {
  const maps = (name === 'optMap' || name === 'optFlatMap') && args.length === 2;
  if (!maps && !((name === 'or' || name === 'orValue') && args.length === 1)) return undefined;
  const other = compile(args.at(-1) as Expression, scopeWith(scope, args.slice(0, -1)));
  return (variables, meter) => {
    const given = target(variables, meter);
    if (!isOptional(given)) return noOverload(name, [given], meter);
    if (given.value === undefined) return maps ? given : other(variables, meter);
    if (!maps) return name === 'or' ? given : given.value;
    variables[scope.names.length] = given.value;
    return name === 'optMap' ? optional(other(variables, meter)) : other(variables, meter);
  };
}

/** `undefined` when the call is of an ordinary method. */
export function compileMacro(call: Call, target: Program, scope: Scope, compile: Compile): Program | undefined {
  return compileLoop(call, target, scope, compile) ?? compileOptional(call, target, scope, compile);
}
