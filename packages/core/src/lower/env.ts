import { expandedNames } from '../pods/expansion';
import { dependenciesFirst } from '../values/order';
import type { LowerContext } from './context';
import type { EnvProps, Variable } from './props/env';

/** The kubelet expands `$(X)` only from the variables above it. Each stays put unless an earlier one needs it. */
export function lowerEnv({ env, envOrder, prop }: EnvProps, context: LowerContext): Variable[] | undefined {
  const expands = env?.some(({ value }) => expandedNames(value).length > 0);
  if (!env || !expands || envOrder === 'declared') return env;

  const byName = new Map(env.map((each) => [each.name, each]));
  const needs = ({ name, value }: Variable): Variable[] =>
    expandedNames(value)
      .map((used) => (used === name ? undefined : byName.get(used)))
      .filter((each) => each !== undefined);
  return dependenciesFirst(env, needs, (cycle) => {
    const names = cycle.map(({ name }) => name);
    const fix =
      "Break the circle, write `$$(NAME)` for literal text, or keep the order as written with `envOrder: 'declared'`.";
    context.fail(
      'env/cycle',
      [...prop, 'env', ...names.slice(0, 1)],
      `Variables refer to each other: ${names.join(' -> ')}.`,
      fix,
    );
  });
}
