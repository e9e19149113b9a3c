import { idKey, type Value } from '@kubeloom/core/internal';
import type { Item } from '../plan/types';
import type { Writer } from '../syntax/writer';

/** What the bundles of one stack have rendered so far, each entry with the path of its bundle. */
export interface StackIndex {
  readonly addresses: Map<string, string>;
  /** By `clusterKey`. */
  readonly objects: Map<string, string>;
  /** The targets of env patches, by `clusterKey`. */
  readonly patched: Map<string, string>;
}

/** Tells apart the objects that resources apply, or patch, by the names that they have in their cluster. */
export function clusterKey({ subject, settings, patch }: Item, writer: Writer): string {
  const { name, namespace } = patch?.target ?? subject.object.metadata;
  const text = (value: Value): string => writer.identify?.(value) ?? String(value);
  const id = { ...(patch?.target ?? subject.id), name: text(name), namespace: namespace && text(namespace) };
  return `${settings.provider?.alias ?? ''} ${idKey(id)}`;
}
