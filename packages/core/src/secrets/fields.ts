// Which objects and fields are secret. These take any object, however malformed.
import { didYouMean } from '../diagnostics/wording';
import { fieldsIn, isLate } from '../expressions';
import type { StructType } from '../schema/types';
import { asData, fieldNameOf, isData, valueAt, type Data, type Pointer } from '../values/data';
import { remembered } from '../values/remembered';

/** Stands in a report for what may not be shown. */
export const HIDDEN = '(hidden)';

const VALUE_MAPS: readonly unknown[] = ['data', 'stringData'];
/** The built-in kinds, beside Secret, that have a `data` field. */
const HAS_OWN_DATA = /^(conf\w*map|controllerrevision)s?$/i;
const PUBLIC_FIELDS = /^(apiVersion|kind|type|immutable|metadata\/(name|namespace))$/;
const MAPS_OF_VALUES = /^(data|stringData|metadata|metadata\/(labels|annotations))?$/;
// In a custom kind, only a field's name can tell that it holds a secret.
const SECRET_FIELD = /(password|passphrase|token|secret|credentials?|(api|access|private|secret)_?key)$/i;
const SECRET_MAP = /^(string|encrypted)Data$/;

/** A custom kind's group has a dot. */
export function isCustom({ apiVersion }: Data): boolean {
  return typeof apiVersion === 'string' && /^[\w-]+(\.[\w-]+)+\/\w+$/.test(apiVersion);
}

const isNearlySecret = remembered((kind: string): boolean => didYouMean(kind, ['Secret']) !== '');

/** Whether it is a Secret or was meant as one: a Secret with a mistake in it is no less secret. */
export function isSecret(object: Data): boolean {
  const kind = String(typeof object.kind === 'string' && object.kind);
  if (/^secrets?(\W|$)/i.test(kind) || 'stringData' in object) return true;
  if (isCustom(object) || HAS_OWN_DATA.test(kind)) return false;
  return 'data' in object || isNearlySecret(kind);
}

/** Where a Secret has lost its `data:` line, the values belong to the field above. */
export function hasData({ data, stringData }: Data): boolean {
  return Object.keys({ ...asData(data), ...asData(stringData) }).length > 0;
}

/** Whether a field is one of a Secret's values. Whatever stands there is secret, marked or not. */
export function isValueField(object: Data, [field]: Pointer): boolean {
  return VALUE_MAPS.includes(field) && isSecret(object);
}

/** Whether a field is one that Terraform's providers keep out of a plan, so that a sensitive value may stand in it. */
export function isKeptFromPlans(schema: StructType | undefined, [field]: Pointer): boolean {
  return schema?.builtIn === true && schema.name === 'Secret' && VALUE_MAPS.includes(field);
}

/** What an object has as a Secret's values. A `data` that is no map counts as one value. */
export function valuesOf(object: Data): unknown[] {
  if (!isSecret(object)) return [];
  return [object.data, object.stringData].flatMap((map) =>
    isData(map) || isLate(map) ? Object.values(fieldsIn(map)) : [map ?? ''],
  );
}

/** Whether a report must hide a field of a Secret. Annotations count, since tools keep a copy of the object in one. */
export function isHiddenField(object: Data, pointer: Pointer): boolean {
  if (!isSecret(object)) return false;
  const value = valueAt(object, pointer);
  // Wrong indentation puts values under a public field, or joins them to its text.
  if (typeof value === 'object' || /\s/.test(String(value))) return true;
  const isLabel = pointer.length === 3 && pointer[0] === 'metadata' && pointer[1] === 'labels';
  return isLabel ? !hasData(object) : !PUBLIC_FIELDS.test(pointer.join('/'));
}

/** Whether a field of a Secret must be taken whole: even the keys inside it may be a value, as in `password: {abc}`. */
export function isHiddenWhole(object: Data, pointer: Pointer): boolean {
  return isSecret(object) && (!MAPS_OF_VALUES.test(pointer.join('/')) || Array.isArray(valueAt(object, pointer)));
}

/** Whether a message may quote a field's value. Messages reach logs, so one that only looks secret is not quoted. */
export function isQuotable(object: Data, pointer: Pointer, isBuiltIn: boolean): boolean {
  const [top] = pointer;
  if (top !== 'metadata' && top !== 'type' && isSecret(object)) return false;
  const field = fieldNameOf(pointer) ?? String(object.kind);
  if (!isBuiltIn && (SECRET_FIELD.test(field) || SECRET_MAP.test(String(pointer.at(-2))))) return false;
  const env = pointer.findIndex((step, depth) => step === 'env' && typeof pointer[depth - 1] === 'number');
  return env < 0 || (pointer[env + 2] === 'valueFrom' && pointer.length !== env + 3);
}

/** Whether a Secret's annotation is a tool's copy of it, as kubectl's `last-applied-configuration` is. */
export function isCopyOfSecret(key: string, value: unknown): boolean {
  if (key === 'kubectl.kubernetes.io/last-applied-configuration') return true;
  return (
    typeof value === 'string' &&
    /^\s*\{/.test(value) &&
    /"(data|stringData)"\s*:\s*\{/.test(value) &&
    /"kind"\s*:\s*"Secret"/.test(value)
  );
}
