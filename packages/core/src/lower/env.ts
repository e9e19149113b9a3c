import { possibleItems } from '../expressions';
import { expandedNames } from '../pods/expansion';
import { asData, isData } from '../values/data';
import { dependenciesFirst } from '../values/order';
import type { LowerContext } from './context';
import type { EnvProps, Variable } from './props/env';

const variablesIn = (item: unknown): Variable[] =>
  isData(item) ? [item as Variable] : possibleItems([item]).map((each) => asData(each.item) as Variable);
const nameOf = (item: unknown): string | undefined => variablesIn(item)[0]?.name;
const usedBy = (item: unknown): string[] => variablesIn(item).flatMap(({ value }) => expandedNames(value));

/** The kubelet expands `$(X)` only from the variables above it. Each stays put unless an earlier one needs it. */
export function lowerEnv({ env, envOrder, prop }: EnvProps, context: LowerContext): unknown[] | undefined {
  if (!env?.some((item) => usedBy(item).length > 0) || envOrder === 'declared') return env;

  const byName = new Map(env.map((item) => [nameOf(item), item]));
  const needs = (item: unknown): unknown[] =>
    usedBy(item)
      .map((used) => (used === nameOf(item) ? undefined : byName.get(used)))
      .filter((each) => each !== undefined);
  return dependenciesFirst(env, needs, (cycle) => {
    const names = cycle.map((item) => String(nameOf(item)));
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
