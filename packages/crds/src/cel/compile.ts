import { access, isPresent } from './access';
import { functionOf } from './library';
import { compileMacro } from './macros';
import { condition, type Program, type Scope } from './program';
import type { Call, Element, Expression } from './syntax/parse';
import { cannotParse } from './syntax/tokens';
import { decide, equals, noOverload } from './values/compare';
import { fieldName } from './values/data';
import { fail } from './values/failure';
import { BuiltMap, isOptional, known, Tagged, type Item, type Value } from './values/value';

const TYPES = new Map([
  ...'bool int uint double string bytes list map type null_type'.split(' ').map((name) => [name, name] as const),
  ['optional_type', 'optional'],
  ['google.protobuf.Duration', 'duration'],
  ['google.protobuf.Timestamp', 'timestamp'],
  ['net.IP', 'ip'],
  ['net.CIDR', 'cidr'],
]);

/** Such as `sets` or `net.IP`, unless it starts with a variable. */
function globalName(expression: Expression, scope: Scope): string | undefined {
  if (expression.is === 'name') return scope.names.includes(expression.name) ? undefined : expression.name;
  const outer = expression.is === 'select' ? globalName(expression.of, scope) : undefined;
  return outer && expression.is === 'select' ? `${outer}.${expression.field}` : undefined;
}

/** Throws a `Failure` for a name or a function that we lack. */
export function compile(expression: Expression, scope: Scope): Program {
  const global = globalName(expression, scope);
  if (global) {
    const type = new Tagged('type', TYPES.get(global) ?? fail(`it uses the name ${global}`, 'unsupported'));
    return () => type;
  }
  switch (expression.is) {
    case 'literal':
      return () => expression.value;
    case 'name': {
      const slot = scope.names.lastIndexOf(expression.name);
      scope.read.add(slot);
      return (variables) => known(variables[slot] as Item);
    }
    case 'select': {
      const { field: key, optional } = expression;
      const [of, field] = [compile(expression.of, scope), fieldName(key)];
      return (variables, meter) => access(of(variables, meter), key, field, optional, meter);
    }
    case 'index': {
      const [of, key] = [compile(expression.of, scope), compile(expression.key, scope)];
      return (variables, meter) =>
        access(of(variables, meter), key(variables, meter), undefined, expression.optional, meter);
    }
    case 'list':
    case 'map':
      return compileCollection(expression.is, expression.elements, scope);
    case 'call':
      return compileSpecial(expression, scope) ?? compileCall(expression, scope);
  }
}

function compileCollection(is: 'list' | 'map', elements: readonly Element[], scope: Scope): Program {
  if (is === 'list' && elements.every(({ value, optional }) => value.is === 'literal' && !optional)) {
    const list = elements.flatMap(({ value }) => (value.is === 'literal' ? [value.value] : []));
    return (_, meter) => (meter.spend(list.length), list);
  }
  const parts = elements.map(({ key, value, optional }) => ({
    key: key && compile(key, scope),
    value: compile(value, scope),
    optional,
  }));
  return (variables, meter) => {
    meter.spend(parts.length);
    const result = is === 'list' ? ([] as Value[]) : new BuiltMap();
    for (const { key, value, optional } of parts) {
      const given = value(variables, meter);
      const item = !optional ? given : isOptional(given) ? given.value : noOverload('?', [given], meter);
      if (item === undefined) continue;
      if (Array.isArray(result)) result.push(item);
      else result.set(key?.(variables, meter) ?? null, item);
    }
    return result;
  };
}

/** The operators that do not read all their arguments, those that nearly every rule uses, and `has`. */
function compileSpecial({ name, target, args }: Call, scope: Scope): Program | undefined {
  if (target) return undefined;
  const operands = (): [Program, Program, Program] =>
    args.map((arg) => compile(arg, scope)) as [Program, Program, Program];
  switch (name) {
    case '||':
    case '&&': {
      const tests = operands().map(condition);
      return (variables, meter) => {
        meter.spend(tests.length);
        return decide(name === '||', tests.length, (index) => (tests[index] as Program<boolean>)(variables, meter));
      };
    }
    case '?:': {
      const [first, then, otherwise] = operands();
      const test = condition(first);
      return (variables, meter) => (test(variables, meter) ? then : otherwise)(variables, meter);
    }
    case '!': {
      const test = condition(operands()[0]);
      return (variables, meter) => !test(variables, meter);
    }
    case '==':
    case '!=': {
      const [a, b] = operands();
      const wanted = name === '==';
      return (variables, meter) => equals(a(variables, meter), b(variables, meter), meter) === wanted;
    }
    case 'in':
      // The server's optimizer does not look at the item, so not even an error in it counts.
      return args[1]?.is === 'list' && args[1].elements.length === 0 ? () => false : undefined;
    case 'has': {
      const [select] = args;
      if (select?.is !== 'select' || args.length > 1) return cannotParse();
      const [of, field] = [compile(select.of, scope), fieldName(select.field)];
      return (variables, meter) => isPresent(of(variables, meter), select.field, field);
    }
    default:
      return undefined;
  }
}

function compileCall(call: Call, scope: Scope): Program {
  const namespace = call.target && globalName(call.target, scope);
  const target = call.target && !namespace ? compile(call.target, scope) : undefined;
  const macro = target && compileMacro(call, target, scope, compile);
  if (macro) return macro;

  const name = call.target ? `${namespace ?? ''}.${call.name}` : call.name;
  const lacking = (): never => fail(`it uses the function ${name}()`, 'unsupported');
  const run = functionOf(name, call.args.length + (target ? 1 : 0)) ?? (scope.isLenient ? lacking : lacking());
  const args = [...(target ? [target] : []), ...call.args.map((arg) => compile(arg, scope))];
  return (variables, meter) =>
    run(
      args.map((arg) => arg(variables, meter)),
      meter,
    );
}
