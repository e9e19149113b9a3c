import type { KubernetesObject } from '@kubeloom/core';
import {
  canonical,
  isData,
  valueAt,
  type Field,
  type Pointer,
  type ScalarType,
  type ValueType,
} from '@kubeloom/core/internal';

/** What the types demand, beyond the fields that the schema requires within lists. */
const NEEDED: Readonly<Record<string, readonly string[]>> = {
  ClusterRoleBinding: ['roleRef'],
  Container: ['image'],
  CronJob: ['spec'],
  CronJobSpec: ['schedule'],
  HorizontalPodAutoscalerSpec: ['maxReplicas'],
  PodSpec: ['containers'],
  RoleBinding: ['roleRef'],
  RoleRef: ['kind', 'name'],
};

const typeIs =
  (...types: string[]) =>
  (value: unknown): boolean =>
    types.includes(typeof value);

const SCALAR_TESTS: Readonly<Record<ScalarType['is'], (value: unknown) => boolean>> = {
  string: typeIs('string'),
  time: typeIs('string'),
  bytes: typeIs('string'),
  boolean: typeIs('boolean'),
  int32: typeIs('number'),
  int64: typeIs('number'),
  number: typeIs('number'),
  quantity: typeIs('string', 'number'),
  intOrString: typeIs('string', 'number'),
  // In the kinds that have intents, only `status` is untyped, and a well-formed one is gone by now.
  any: () => false,
};

/** What the server takes for a field that is left out, where that is an empty value. */
function emptyValue({ type, dropsZero }: Field): unknown {
  if (type.is === 'list') return [];
  if (type.is === 'string') return '';
  if (!dropsZero) return undefined;
  return type.is === 'boolean' ? false : 0;
}

/**
 * Gives the first field that would keep the object's intent from compiling. On the way, it writes into the object each
 * field that the types require and the server would fill in. Outside lists, a layer may leave out any field.
 */
export function fitToTypes(object: KubernetesObject, objectType: ValueType): Pointer | undefined {
  const pointer: (string | number)[] = [];
  let filled: KubernetesObject | undefined;

  function allFit(
    holder: unknown,
    steps: Iterable<string | number>,
    typeOf: (key: string) => ValueType | undefined,
  ): boolean {
    for (const step of steps) {
      pointer.push(step);
      const type = typeOf(String(step));
      if (!type || !fits(valueAt(holder, [step]), type)) return false;
      pointer.pop();
    }
    return true;
  }

  function fits(value: unknown, type: ValueType): boolean {
    if (type.is === 'list') return Array.isArray(value) && allFit(value, value.keys(), () => type.item);
    if (type.is === 'map') return isData(value) && allFit(value, Object.keys(value), () => type.value);
    if (type.is !== 'struct') return SCALAR_TESTS[type.is](value) && (type.enum?.includes(value as string) ?? true);
    if (!isData(value)) return false;

    const isInList = pointer.some((step) => typeof step === 'number');
    for (const [key, field] of isInList ? type.fields : []) {
      if (!field.required || value[key] !== undefined) continue;
      value[key] = valueAt((filled ??= canonical(object)), [...pointer, key]) ?? emptyValue(field);
    }
    return allFit(
      value,
      new Set([...(NEEDED[type.name] ?? []), ...Object.keys(value)]),
      (key) => type.fields.get(key)?.type,
    );
  }

  return fits(object, objectType) ? undefined : pointer;
}
