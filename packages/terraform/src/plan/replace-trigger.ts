import type { KubernetesObject, LateValues } from '@kubeloom/core';
import { isData, sha256, valueAt, type Data } from '@kubeloom/core/adapter';
import { pointerOf } from './field-paths';
import type { Item } from './types';

/** Terraform's state holds this, and a different value replaces the object: the recipe must never change. */
function fingerprint(content: unknown, values: LateValues): unknown {
  const late: unknown[] = [];
  const text = JSON.stringify(content, function (this: Record<string, unknown>, key, value: unknown) {
    if (values.isLate(this[key])) return { late: late.push(this[key]) };
    return isData(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  const hash = sha256(text, 64);
  return late.length === 0
    ? hash
    : values.hash([hash, ...late.flatMap((value) => ['\n', value])], { prefix: '', length: 64 });
}

/** What of the object replaces it when it changes: some paths, or with `true` all but its metadata. */
export function watchedPaths({ subject, settings }: Item, hasLateManifest = false): boolean | readonly string[] {
  if (settings.replaceOnChange) return settings.replaceOnChange;
  // `kubectl_manifest` cannot see that the name changes while any of the manifest is unknown.
  const isRenamedByChange = subject.object.metadata.name !== subject.id.name;
  return settings.type === 'kubectl_manifest' && hasLateManifest && isRenamedByChange && ['metadata.name'];
}

/** The arguments of a `terraform_data` that is replaced when the watched content changes. */
export function replaceTrigger(object: KubernetesObject, watched: true | readonly string[], late: LateValues): Data {
  const { metadata, ...body } = object;
  const content = watched === true ? body : [...watched].sort().map((path) => valueAt(object, pointerOf(path)) ?? null);
  return { triggers_replace: { sha256: fingerprint(content, late) } };
}
