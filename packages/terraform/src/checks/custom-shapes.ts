/**
 * `kubernetes_manifest` turns a schema into one Terraform type. A free-form field has none, so a list that holds one
 * becomes a tuple of one item, and the provider adapts that to other lengths only in some places.
 */
import type { Pointer } from '@kubeloom/core';
import { asData, asList, isData, type Subject, type ValueType } from '@kubeloom/core/adapter';
import { computedForSchema } from '../plan/computed-for-schema';
import { isFreeForm } from '../plan/field-paths';
import { USE_KUBECTL, type Context } from './context';

const ENVELOPE = ['apiVersion', 'kind', 'metadata'];

const holdsFreeFormCache = new WeakMap<ValueType, boolean>();

function holdsFreeForm(type: ValueType): boolean {
  if (type.is === 'list') return holdsFreeForm(type.item);
  if (type.is === 'map') return holdsFreeForm(type.value);
  if (type.is !== 'struct') return isFreeForm(type);
  const holds =
    holdsFreeFormCache.get(type) ??
    (isFreeForm(type) || [...type.fields.values()].some((field) => holdsFreeForm(field.type)));
  holdsFreeFormCache.set(type, holds);
  return holds;
}

function holdsEmptyObject(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(holdsEmptyObject);
  return isData(value) && (Object.keys(value).length === 0 || Object.values(value).some(holdsEmptyObject));
}

/** Equal for two values exactly when the provider gives them one Terraform type. */
function typeName(type: ValueType | undefined, value: unknown): string {
  if (type && !holdsFreeForm(type)) return '';
  if (value == null) return 'unset';
  if (Array.isArray(value))
    return `[${value.map((item) => typeName(type?.is === 'list' ? type.item : undefined, item)).join()}]`;
  if (!isData(value)) return typeof value;
  if (type?.is === 'map') return typeName(type.value, Object.values(value)[0]);
  const fields = type?.is === 'struct' && !isFreeForm(type) ? type.fields : undefined;
  const names = fields ? [...fields.keys()] : Object.keys(value).sort();
  return `{${names.map((name) => `${name}:${typeName(fields?.get(name)?.type, value[name])}`).join()}}`;
}

function checkShape({ report, late }: Context, subject: Subject, schema: ValueType): void {
  const computed = computedForSchema(subject);

  /** Server-side apply drops what an edit empties, and a computed field must keep the type of its configuration. */
  function checkEmpty(type: ValueType, value: unknown, pointer: Pointer): void {
    const isEmpty = isFreeForm(type) ? holdsEmptyObject(value) : Array.isArray(value) && value.length === 0;
    if (!isEmpty || !holdsFreeForm(type)) return;
    if (!computed.some((outer) => outer.every((step, index) => pointer[index] === step))) return;
    report('cdktf/empty-free-form', {
      subject,
      pointer,
      message: 'An update can make the server drop this empty value, and kubernetes_manifest then fails every plan.',
      fix: `Leave the empty value out, or ${USE_KUBECTL}.`,
    });
  }

  function refuse(pointer: Pointer, what: string): void {
    const message = `kubernetes_manifest ${what}.`;
    report('cdktf/unsupported-shape', { subject, pointer, message, fix: `To apply it as it is, ${USE_KUBECTL}.` });
  }

  /** @param lengths - Whether tuples are held to the schema's one item here, are free of it, or neither is settled yet. */
  function visit(type: ValueType, value: unknown, pointer: Pointer, lengths?: 'fixed' | 'free'): void {
    checkEmpty(type, value, pointer);
    if (value == null || isFreeForm(type) || late.isLate(value)) return;
    if (type.is === 'intOrString' && typeof value === 'string' && /^[+-]?\d+$/.test(value)) {
      refuse(pointer, 'would store this text as a number');
    } else if (type.is === 'list') {
      const items = asList(value);
      const isTuple = holdsFreeForm(type);
      if (isTuple && lengths === 'fixed' && items.length !== 1)
        return refuse(
          pointer,
          `crashes on this list of ${items.length} inside a map or a list of one, as its items may have a free-form field`,
        );
      const inner = lengths ?? (items.length === 1 ? 'fixed' : 'free');
      items.forEach((item, index) => visit(type.item, item, [...pointer, index], inner));
    } else if (type.is === 'map') {
      const entries = Object.entries(asData(value));
      if (new Set(entries.map(([, item]) => typeName(type.value, item))).size > 1)
        return refuse(pointer, 'fails on a map whose values have free-form parts of different shapes');
      if (entries.some(([, item]) => holdsEmptyObject(item)))
        return refuse(pointer, 'drops an empty object inside a map');
      for (const [key, item] of entries) visit(type.value, item, [...pointer, key], lengths ?? 'fixed');
    } else if (type.is === 'struct') {
      for (const [name, item] of Object.entries(asData(value))) {
        const field = type.fields.get(name);
        if (field) visit(field.type, item, [...pointer, name], lengths);
        else if (type.keepsUnknown)
          refuse([...pointer, name], 'refuses or drops a field that the schema keeps but does not name');
      }
    }
  }
  visit(schema, subject.object, []);
}

/** What `kubernetes_manifest` does to a custom object, where its schema is there to show it. */
export function checkCustomShapes(context: Context): void {
  for (const { subject, settings } of context.items) {
    const { schema, info } = subject;
    if (info.builtIn || !schema || settings.type !== 'kubernetes_manifest') continue;
    if (!schema.keepsUnknown || [...schema.fields.keys()].some((name) => !ENVELOPE.includes(name))) {
      checkShape(context, subject, schema);
      continue;
    }
    context.report('cdktf/recreated', {
      subject,
      message:
        "Its definition names no fields, so kubernetes_manifest deletes and recreates it on every change, an operator's finalizer included.",
      fix: `To update it in place, ${USE_KUBECTL}.`,
    });
  }
}
