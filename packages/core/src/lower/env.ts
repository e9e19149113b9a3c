import { fieldsIn, possibleItems, SPREAD } from '../expressions';
import { isReference, type ReferenceData } from '../intents/intent';
import { isLiteralName } from '../kinds/provisions';
import { expandedNames } from '../pods/expansion';
import { configKeysOf } from '../resolve/directory';
import { asData, flatMap, isData } from '../values/data';
import { dependenciesFirst } from '../values/order';
import type { LowerContext } from './context';
import type { EnvProps, Variable } from './props/env';

const variablesIn = (item: unknown): Variable[] =>
  isData(item) ? [item as Variable] : possibleItems([item]).map((each) => asData(each.item) as Variable);
const nameOf = (item: unknown): string | undefined => variablesIn(item)[0]?.name;
const usedBy = (item: unknown): string[] => flatMap(variablesIn(item), ({ value }) => expandedNames(value));

/** The names that `envFrom` is known to give, and whether it may give others. */
function importedBy(
  envFrom: readonly unknown[],
  { bundle, owner }: LowerContext,
): { names: Set<string>; isOpen: boolean } {
  const imported = { names: new Set<string>(), isOpen: false };
  for (const { item } of possibleItems(envFrom)) {
    const { prefix = '', configMapRef, secretRef } = asData(item);
    const given = isReference(item) ? item : asData(configMapRef ?? secretRef).name;
    const reference = typeof given === 'string' ? { kind: secretRef ? 'Secret' : 'ConfigMap', name: given } : given;
    const isNamed =
      (isReference(given) || typeof given === 'string') &&
      isLiteralName((reference as ReferenceData).name, bundle.tokens);
    const target = isNamed ? bundle.directory.follow(reference as ReferenceData, owner.namespace) : undefined;
    const isConfig = target && ['ConfigMap', 'Secret'].includes(target.id.kind);
    const object = isConfig && target.node ? bundle.finalObject(target.node) : undefined;
    const keys = object
      ? Object.keys({ ...fieldsIn(object.data), ...fieldsIn(object.stringData) })
      : target?.existing && configKeysOf(target.existing);
    imported.isOpen ||= !keys?.length || keys.includes(SPREAD) || typeof prefix !== 'string';
    if (typeof prefix === 'string') for (const key of keys ?? []) imported.names.add(prefix + key);
  }
  return imported;
}

/** @param imported - The variables that have a value already, which those above their definition read. */
function sorted(env: readonly unknown[], imported: ReadonlySet<unknown>): { order: unknown[]; cycles: string[][] } {
  const indexes = new Map(env.map((item, index) => [nameOf(item), index]));
  const needs = env.map((): number[] => []);
  env.forEach((item, reader) => {
    for (const used of usedBy(item)) {
      const definition = indexes.get(used) ?? reader;
      if (definition > reader && imported.has(used)) needs[definition]?.push(reader);
      else if (used !== nameOf(item) && definition !== reader) needs[reader]?.push(definition);
    }
  });
  const cycles: string[][] = [];
  const order = dependenciesFirst(
    [...env.keys()],
    (index) => needs[index] ?? [],
    (cycle) => cycles.push(cycle.map((index) => String(nameOf(env[index])))),
  );
  return { order: order.map((index) => env[index]), cycles };
}

/** The kubelet expands `$(X)` only from `envFrom` and the variables above it. Each stays put unless an earlier one needs it. */
export function lowerEnv(
  props: EnvProps & { readonly envFrom?: readonly unknown[] | undefined },
  context: LowerContext,
): unknown[] | undefined {
  const { env, envFrom, envOrder, prop } = props;
  if (!env?.some((item) => usedBy(item).length > 0) || envOrder === 'declared') return env;

  let { order, cycles } = sorted(env, new Set());
  if (cycles.length === 0 && order.every((item, index) => item === env[index])) return env;
  const { names, isOpen } = importedBy(envFrom ?? [], context);
  if (names.size > 0) ({ order, cycles } = sorted(env, names));
  // A circle makes sense only if a source whose keys we do not know starts it.
  if (isOpen && cycles.length > 0) ({ order, cycles } = sorted(env, new Set([...names, ...cycles.flat()])));
  for (const cycle of cycles) {
    const fix =
      "Break the circle, write `$$(NAME)` for literal text, or keep the order as written with `envOrder: 'declared'`.";
    const message = `Variables refer to each other: ${cycle.join(' -> ')}.`;
    context.fail('env/cycle', [...prop, 'env', ...cycle.slice(0, 1)], message, fix);
  }
  return order;
}
