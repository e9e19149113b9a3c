import {
  apply,
  asData,
  asList,
  hasDerivedName,
  isCall,
  isData,
  isLate,
  isVariableItem,
  joined,
  sha256,
  spreadIn,
  valueAt,
  type Data,
  type Expr,
  type Subject,
  type Value,
} from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import { isStructure } from '../syntax/layout';
import { pointerOf } from './field-paths';
import { isKind } from './kinds';
import type { Item } from './types';

function asText(value: Expr): Value {
  if (isCall(value, 'spread')) return apply('hashable', value.args[0]);
  return isStructure(value, undefined) ? apply('hashable', value) : value;
}

/** The value of a field, or the late value that it lies in. */
const watchedAt = (object: unknown, path: string): unknown =>
  pointerOf(path).reduce<unknown>(
    (holder, step) =>
      isLate(holder) || spreadIn(asData(holder)) || asList(holder).some(isVariableItem)
        ? holder
        : valueAt(holder, [step]),
    object,
  );

/** Terraform's state holds this, and a different value replaces the object: the recipe must never change. */
function fingerprint(content: unknown): Value {
  const late: Expr[] = [];
  const text = JSON.stringify(content, function (this: Record<string, unknown>, key, value: unknown) {
    const given = this[key];
    if (isLate(given)) return { late: late.push(given) };
    return isData(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  const hash = sha256(text, 64);
  return late.length === 0
    ? hash
    : apply('sha256', joined([hash, ...late.flatMap((value) => ['\n', asText(value)])]), 64);
}

/** What of the object replaces it when it changes: some paths, or with `true` all but its metadata. */
export function watchedPaths({ subject, settings }: Item, hasLateManifest = false): boolean | readonly string[] {
  if (settings.replaceOnChange) return settings.replaceOnChange;
  // `kubectl_manifest` cannot see that the name changes while any of the manifest is unknown.
  return settings.type === 'kubectl_manifest' && hasLateManifest && hasDerivedName(subject) && ['metadata.name'];
}

/** The arguments of a `terraform_data` that is replaced when the watched content changes. */
export function replaceTrigger(
  subject: Subject,
  watched: true | readonly string[],
): { arguments: Data; suffix?: string } {
  const { object } = subject;
  const { metadata, ...body } = object;
  const content = watched === true ? body : [...watched].sort().map((path) => watchedAt(object, path) ?? null);
  const hash = fingerprint(content);
  if (!isKind(subject, 'Secret') || isLate(hash)) return { arguments: { triggers_replace: { sha256: hash } } };
  // A plan would print it. Under the name that it has in a state, Terraform would take hiding it for a change.
  const hidden = code(() => `sensitive("${String(hash)}")`);
  return { arguments: { triggers_replace: { sha256: hidden } }, suffix: '_secret' };
}
