import { isReference } from '../intents/intent';
import type { Node } from '../resolve/types';
import { asData, setOwn, type Data } from '../values/data';
import type { Context } from './context';

export const COMMON_FIELDS = ['namespace', 'labels', 'annotations', 'after', 'patch'];

/** The part of an item's props that speaks of this one object. */
export function sectionOf(node: Node, props: Data): Data {
  return node.companion ? asData(props[node.companion]) : props;
}

/** The object's metadata, over what its body brought: a bare Pod's template, or a raw object's own. */
export function lowerMetadata(props: Data, brought: unknown, at: Context): Data {
  const { id, companion, namespaced } = at.node;
  const section = sectionOf(at.node, props);
  const prop = companion ? [companion] : [];
  const { name, namespace, labels, annotations, ...rest } = at.map(brought, ['metadata']);

  if (!companion && isReference(props.namespace)) at.follow(props.namespace, ['Namespace'], ['namespace']);
  if (!companion && !namespaced && props.namespace !== undefined) {
    at.fail('schema/conflicting-fields', ['namespace'], `A ${id.kind} is in no namespace.`, 'Leave `namespace` out.');
  }

  const inherited = companion && section.labels !== null ? asData(props.labels) : {};
  const own = overlay(inherited, at.map(labels, ['metadata', 'labels']), at.map(section.labels, [...prop, 'labels']));
  return {
    name: id.name,
    namespace: id.namespace,
    labels: overlay(at.bundle.settings.labels, own ?? {}),
    annotations: overlay(
      at.map(annotations, ['metadata', 'annotations']),
      at.map(section.annotations, [...prop, 'annotations']),
    ),
    ...rest,
  };
}

/** Later maps win, and `null` removes. Nothing when no entry is left. */
function overlay(...maps: readonly Data[]): Data | undefined {
  const all: Data = {};
  for (const map of maps) {
    for (const key in map) {
      if (map[key] === null) Reflect.deleteProperty(all, key);
      else setOwn(all, key, map[key]);
    }
  }
  return Object.keys(all).length > 0 ? all : undefined;
}
