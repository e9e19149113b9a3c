import { groupBy, groupOf, sha256, type Subject } from '@kubeloom/core/internal';

/** With its other parts, a name must fit the 255 bytes that file systems allow. */
const LONGEST_STEM = 160;
const KUBERNETES_GROUP = /^[^.]*$|\.k8s\.io$/;
const PLAIN_PART = /^[a-z0-9.-]+$/;

/**
 * `kind_namespace_name` for each object. The name is the declared one, so a Job's file stays when its hash changes.
 * Where a file system could not hold a name or tell it from another, a hash of the identity sets it apart.
 */
export function fileNames(subjects: readonly Subject[], extension: string): string[] {
  const stems = subjects.map((subject) => stemOf(subject, false));
  const uses = groupBy(stems, (stem) => stem);
  return subjects.map((subject, index) => {
    const stem = stems[index] as string;
    return `${uses.get(stem)?.length === 1 ? stem : stemOf(subject, true)}.${extension}`;
  });
}

function stemOf({ id: { kind, namespace, name }, object }: Subject, alwaysHashed: boolean): string {
  const group = groupOf(object.apiVersion);
  const type = kind.toLowerCase() + (KUBERNETES_GROUP.test(group) ? '' : `.${group}`);
  const parts = namespace === undefined ? [type, name] : [type, namespace, name];
  const stem = parts.join('_');
  if (!alwaysHashed && stem.length <= LONGEST_STEM && parts.every((part) => PLAIN_PART.test(part))) return stem;
  const readable = stem.toLowerCase().replace(/[^a-z0-9._-]/g, '-');
  return `${readable.slice(0, LONGEST_STEM)}-${sha256(JSON.stringify([group, kind, namespace, name]), 8)}`;
}
