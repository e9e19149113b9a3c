import type { KubernetesObject, LateValues } from '@kubeloom/core';
import { isData, sha256, valueAt, type Data } from '@kubeloom/core/internal';
import { pointerOf } from './field-paths';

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

/** The arguments of a `terraform_data` that is replaced when the watched content changes. */
export function replaceTrigger(object: KubernetesObject, watched: true | readonly string[], late: LateValues): Data {
  const { metadata, ...body } = object;
  const content = watched === true ? body : [...watched].sort().map((path) => valueAt(object, pointerOf(path)) ?? null);
  return { triggers_replace: { sha256: fingerprint(content, late) } };
}
