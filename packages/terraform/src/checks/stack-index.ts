import type { ObjectId } from '@kubeloom/core';
import { idKey } from '@kubeloom/core/internal';
import type { Settings } from '../plan/types';

/** What the bundles of one stack have rendered so far, each entry with the path of its bundle. */
export interface StackIndex {
  readonly addresses: Map<string, string>;
  /** By `clusterKey`. */
  readonly objects: Map<string, string>;
  /** The targets of env patches, by `clusterKey`. */
  readonly patched: Map<string, string>;
}

export function clusterKey(id: ObjectId, provider: Settings['provider']): string {
  return `${provider?.alias ?? ''} ${idKey(id)}`;
}
