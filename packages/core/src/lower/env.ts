import { show } from '../diagnostics/wording';
import { brandOf } from '../values/brand';
import { isReference } from '../intents/intent';
import { isData, type Data, type Pointer } from '../values/data';
import { expandedNames } from '../values/expansion';
import { dependenciesFirst } from '../values/order';
import type { LowerContext } from './context';

/** The `env` of a container or an env patch, whose props are `fields`. */
export function lowerEnv(fields: Data, prop: Pointer, context: LowerContext): Data[] | undefined {
  const order = context.choice(fields.envOrder, ['sorted', 'declared'], [...prop, 'envOrder']);
  if (fields.env === undefined) return undefined;
  const envProp = [...prop, 'env'];
  const env = context.map(fields.env, envProp);
  const variables = Object.keys(env).map((name) => variable(name, env[name], envProp, context));
  const expands = variables.some(({ value }) => typeof value === 'string' && value.includes('$('));
  return expands && order !== 'declared' ? definedBeforeUse(variables, envProp, context) : variables;
}

function variable(name: string, value: unknown, env: Pointer, context: LowerContext): Data {
  if (typeof value === 'string' || context.late.isLate(value)) return { name, value };
  if (typeof value === 'boolean' || Number.isFinite(value)) return { name, value: String(value) };
  const prop = [...env, name];
  if (isData(value)) {
    const source = context.fields(value, ['valueFrom', 'value'], prop);
    return { name, value: source.value, valueFrom: source.valueFrom };
  }
  if (brandOf(value) === 'missing-variable') {
    const wanted = show((value as { name: unknown }).name);
    context.fail(
      'env/unset-in-process',
      prop,
      `${wanted} is not set in this process.`,
      'Set it before the synth, or drop `required`.',
    );
  } else if (isReference(value)) {
    context.fail(
      'schema/wrong-type',
      prop,
      `A variable cannot hold a whole ${value.kind}.`,
      'Take one `.key(...)`, or list it in `envFrom`.',
    );
  } else if (typeof value === 'number') {
    context.fail('schema/wrong-type', prop, `The value is ${value}.`, 'Mend the calculation that gave it.');
  } else context.expected('text, a number, a boolean or a source such as `env.field(...)`', value, prop);
  return { name };
}

/** The kubelet expands `$(X)` only from the variables above it. Each stays put unless an earlier one needs it. */
function definedBeforeUse(variables: readonly Data[], prop: Pointer, context: LowerContext): Data[] {
  const byName = new Map(variables.map((each) => [each.name, each]));
  const needs = ({ name, value }: Data): Data[] =>
    expandedNames(value)
      .map((used) => (used === name ? undefined : byName.get(used)))
      .filter((each) => each !== undefined);
  return dependenciesFirst(variables, needs, (cycle) => {
    const names = cycle.map(({ name }) => name as string);
    const fix =
      "Break the circle, write `$$(NAME)` for literal text, or keep the order as written with `envOrder: 'declared'`.";
    context.fail(
      'env/cycle',
      [...prop, ...names.slice(0, 1)],
      `Variables refer to each other: ${names.join(' -> ')}.`,
      fix,
    );
  });
}

export function lowerEnvFrom(envFrom: unknown, prop: Pointer, context: LowerContext): unknown[] {
  return context.list(envFrom, prop).map((source) => {
    if (!isReference(source)) return source;
    return { [source.kind === 'Secret' ? 'secretRef' : 'configMapRef']: { name: source } };
  });
}
