import {
  apply,
  isData,
  isLate,
  joined,
  sha256,
  valueAt,
  type Data,
  type Expr,
  type Subject,
  type Value,
} from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import { pointerOf } from './field-paths';
import { isKind } from './kinds';
import type { Item } from './types';

/** Terraform's state holds this, and a different value replaces the object: the recipe must never change. */
function fingerprint(content: unknown): Value {
  const late: Expr[] = [];
  const text = JSON.stringify(content, function (this: Record<string, unknown>, key, value: unknown) {
    const given = this[key];
    if (isLate(given)) return { late: late.push(given) };
    return isData(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  const hash = sha256(text, 64);
  return late.length === 0 ? hash : apply('sha256', joined([hash, ...late.flatMap((value) => ['\n', value])]), 64);
}

/** What of the object replaces it when it changes: some paths, or with `true` all but its metadata. */
export function watchedPaths({ subject, settings }: Item, hasLateManifest = false): boolean | readonly string[] {
  if (settings.replaceOnChange) return settings.replaceOnChange;
  // `kubectl_manifest` cannot see that the name changes while any of the manifest is unknown.
  const isRenamedByChange = subject.object.metadata.name !== subject.id.name;
  return settings.type === 'kubectl_manifest' && hasLateManifest && isRenamedByChange && ['metadata.name'];
}

/** The arguments of a `terraform_data` that is replaced when the watched content changes. */
export function replaceTrigger(
  subject: Subject,
  watched: true | readonly string[],
): { arguments: Data; suffix?: string } {
  const { object } = subject;
  const { metadata, ...body } = object;
  const content = watched === true ? body : [...watched].sort().map((path) => valueAt(object, pointerOf(path)) ?? null);
  const hash = fingerprint(content);
  if (!isKind(subject, 'Secret') || isLate(hash)) return { arguments: { triggers_replace: { sha256: hash } } };
  // A plan would print it. Under the name that it has in a state, Terraform would take hiding it for a change.
  const hidden = code(() => `sensitive("${String(hash)}")`);
  return { arguments: { triggers_replace: { sha256: hidden } }, suffix: '_secret' };
}
