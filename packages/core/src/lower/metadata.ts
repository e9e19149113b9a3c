import { fieldsIn } from '../expressions';
import { isReference } from '../intents/intent';
import { merge } from '../intents/merge';
import type { Node } from '../resolve/types';
import { asData, type Data } from '../values/data';
import type { LowerContext } from './context';

/** The part of an item's props that speaks of this one object. */
export function sectionOf(node: Node, props: Data): Data {
  return node.companion ? asData(props[node.companion]) : props;
}

/** The object's metadata, over what its body brought: a bare Pod's template, or a raw object's own. */
export function lowerMetadata(props: Data, brought: unknown, context: LowerContext): Data {
  const { id, companion, namespaced, info, item } = context.node;
  const section = sectionOf(context.node, props);
  const prop = companion ? [companion] : [];
  const { name, namespace, labels, annotations, ...rest } = context.map(brought, ['metadata']);

  if (!companion && isReference(props.namespace)) context.follow(props.namespace, ['Namespace'], ['namespace']);
  // `raw` of a custom kind may date from before its scope was known.
  const mayPredate = item.intent.raw && !info.builtIn && props.scope === undefined;
  if (!companion && !namespaced && props.namespace !== undefined && !mayPredate) {
    context.fail(
      'schema/conflicting-fields',
      ['namespace'],
      `A ${id.kind} is in no namespace.`,
      'Leave `namespace` out.',
    );
  }

  const inherited = companion && section.labels !== null ? fieldsIn(props.labels) : {};
  const own = overlay(
    inherited,
    context.map(labels, ['metadata', 'labels']),
    context.map(section.labels, [...prop, 'labels']),
  );
  return {
    name: id.name,
    namespace: id.namespace,
    labels: overlay(context.bundle.settings.labels, own ?? {}),
    annotations: overlay(
      context.map(annotations, ['metadata', 'annotations']),
      context.map(section.annotations, [...prop, 'annotations']),
    ),
    ...rest,
  };
}

/** Later maps win, and `null` removes. Nothing when no entry is left. */
function overlay(...maps: readonly Data[]): Data | undefined {
  const all = maps.reduce((below, map) => (hasKeys(map) ? (merge(below, map) as Data) : below), {});
  return hasKeys(all) ? all : undefined;
}

const hasKeys = (map: Data): boolean => Object.keys(map).length > 0;
