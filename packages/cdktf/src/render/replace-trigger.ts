import type { KubernetesObject } from '@kubeloom/core';
import { isData, sha256, valueAt } from '@kubeloom/core/internal';
import { DataResource } from 'cdktf';
import type { Construct } from 'constructs';
import { lateHash } from '../late/late-values';
import { isLate } from '../late/tokens';
import { pointerOf } from '../plan/field-paths';

/** Terraform's state holds this, and a different value replaces the object: the recipe must never change. */
function fingerprint(content: unknown): string {
  const late: unknown[] = [];
  const text = JSON.stringify(content, function (this: Record<string, unknown>, key, value: unknown) {
    if (isLate(this[key])) return { late: late.push(this[key]) };
    return isData(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  const hash = sha256(text, 64);
  return late.length === 0
    ? hash
    : lateHash([hash, ...late.flatMap((value) => ['\n', value])], { prefix: '', length: 64 });
}

/** Adds a `terraform_data` that is replaced when the watched content changes, and returns its address. */
export function renderReplaceTrigger(
  scope: Construct,
  address: string,
  object: KubernetesObject,
  watched: true | readonly string[],
): string {
  const { metadata, ...body } = object;
  const content = watched === true ? body : [...watched].sort().map((path) => valueAt(object, pointerOf(path)) ?? null);
  const trigger = new DataResource(scope, `${address}.trigger`, { triggersReplace: { sha256: fingerprint(content) } });
  trigger.overrideLogicalId(address);
  return `terraform_data.${address}`;
}
