import type { Data } from '@kubeloom/core/internal';
import { namespaceOf, titleOf } from '../input/identity';
import type { FieldChange } from './fields';
import type { RefusedChange } from './stored';

/** What happens to one object. */
export interface ObjectChange {
  /** Absent when each side is one bundle. */
  readonly bundle?: string;
  /** `Kind/name`. */
  readonly object: string;
  readonly namespace?: string;
  readonly change: 'added' | 'changed' | 'removed';
  /** The condition under which it exists. Absent when it always does. */
  readonly when?: string | undefined;
  /** Present when the change has no effect under the present values. */
  readonly off?: true;
  readonly fields: readonly FieldChange[];
  /** Whether pods that run are replaced. Never with a refusal, as the server then takes no part of the update. */
  readonly restarts: boolean;
  readonly refused: readonly RefusedChange[];
  /** Whether Helm, Argo CD or Flux deletes the object and creates it again, where the server would refuse an update. */
  readonly recreated: boolean;
  /** What is lost, or stops working. */
  readonly destructive: readonly string[];
  /** What an apply is likely to get wrong. */
  readonly warnings: readonly string[];
  readonly notes: string[];
}

export function wholeChange(object: Data, change: ObjectChange['change']): ObjectChange {
  const namespace = namespaceOf(object) || undefined;
  const effects = { restarts: false, refused: [], recreated: false, destructive: [], warnings: [], notes: [] };
  return { object: titleOf(object), namespace, change, fields: [], ...effects };
}
