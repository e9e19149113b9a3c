import type { Helper } from './types';

const BLOCKS: Partial<Record<Helper['type'], readonly string[]>> = {
  kubernetes_manifest: ['field_manager', 'timeouts', 'wait', 'condition'],
  kubectl_manifest: ['timeouts', 'wait_for', 'condition', 'field'],
  kubernetes_secret_v1: ['metadata', 'timeouts'],
  kubernetes_priority_class_v1: ['metadata'],
  kubernetes_annotations: ['metadata'],
  kubernetes_env: ['metadata', 'env', 'value_from', 'config_map_key_ref', 'secret_key_ref', 'content'],
};

/** The name under which a block stands for one of this type for each item of its `for_each`. */
export const dynamic = (type: string): string => `dynamic "${type}"`;

export const dynamicTypeOf = (name: string): string | undefined => /^dynamic "(\w+)"$/.exec(name)?.[1];

/** Whether an argument of a resource, or of one of its blocks, is a block. A list there stands for one block an item. */
export function isBlock(type: Helper['type'], name: string): boolean {
  return BLOCKS[type]?.includes(dynamicTypeOf(name) ?? name) ?? false;
}
