import type { Pointer } from '@kubeloom/core';
import { asData, isData, secrecy } from '@kubeloom/core/internal';
import type { ManifestWithSource } from './manifest';

const { hasData, HIDDEN, isCustom, isSecret } = secrecy;

/** What cannot be in a key or a name, and may have joined a value to one. */
const JOINED = /[\s:="'][^]*/;
const LABEL_VALUE = /^([a-z0-9]([\w.-]{0,61}[a-z0-9])?)?$/i;
const LISTS_OF_METADATA = ['finalizers', 'managedFields', 'ownerReferences'];

/** A map or a list where text belongs, such as `{abc}`, is a value that lacks its quotes. */
function emptied(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return value;
  return Array.isArray(value) ? [HIDDEN] : { [HIDDEN]: HIDDEN };
}

/**
 * In a malformed Secret a value can end up where messages quote freely: `{password:abc}` is a key, and a line that is
 * indented too far joins the name above it. This hides those. Each was an error, and is one still.
 */
export function withoutStrayValues(manifest: ManifestWithSource): ManifestWithSource {
  if (!isSecret(manifest.object) || isCustom(manifest.object) || isData(manifest.object.sops)) return manifest;
  const written = new Map<unknown, string>();
  const cut = (text: unknown): unknown => (typeof text === 'string' ? text.replace(JOINED, ` ${HIDDEN}`) : text);

  function withKeysCut(map: unknown, change: (value: unknown, key: string) => unknown = emptied): unknown {
    if (!isData(map)) return emptied(map);
    const entries = Object.entries(map).map(([key, value]) => {
      // With no value of its own, as the second half of `{password: ab,c!d}` has none, all of it is suspect.
      const shown = value === null && /[^\w./-]/.test(key) ? HIDDEN : (cut(key) as string);
      if (shown !== key) written.set(shown, key);
      return [shown, change(value, key)];
    });
    return Object.fromEntries(entries);
  }

  const annotation = (value: unknown): unknown => (typeof value === 'number' ? 0 : emptied(value));
  const label = (value: unknown): unknown =>
    typeof value !== 'string' || hasData(manifest.object) || LABEL_VALUE.test(value) ? annotation(value) : HIDDEN;
  const metadataField = (value: unknown, field: string): unknown => {
    if (field === 'labels') return withKeysCut(value, label);
    if (field === 'annotations') return withKeysCut(value, annotation);
    if (LISTS_OF_METADATA.includes(field)) return value;
    return emptied(field === 'name' || field === 'namespace' ? cut(value) : value);
  };
  const object = withKeysCut(manifest.object, (value, field) => {
    if (field === 'metadata') return isData(value) ? withKeysCut(value, metadataField) : emptied(cut(value));
    if (field === 'data' || field === 'stringData') return withKeysCut(value);
    return emptied(field === 'apiVersion' || field === 'kind' || field === 'immutable' ? cut(value) : value);
  });

  const asWritten = (pointer: Pointer): Pointer => pointer.map((step) => written.get(step) ?? step);
  return Object.assign(Object.create(manifest) as ManifestWithSource, {
    object: asData(object),
    locate: (pointer: Pointer) => manifest.locate(asWritten(pointer)),
    sourceLine: (pointer: Pointer) => manifest.sourceLine(asWritten(pointer)),
  });
}
