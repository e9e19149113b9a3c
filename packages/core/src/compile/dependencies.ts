import { groupOf } from '../values/objects';
import { Context, type Surroundings } from '../lower/context';
import { definedKind } from '../resolve/identity';
import { nameOf } from '../resolve/reader';
import type { Node, Report } from '../resolve/types';
import { dependenciesFirst } from '../values/order';
import { isEnvPatch } from './objects';
import { envNeeds, podNeeds, type OnNeed } from './pod-needs';
import type { Dependency } from './types';

type Needs = Map<Node, Dependency['reason']>;

const CLUSTER_WIDE_NEEDS = ['PriorityClass', 'RuntimeClass'];

/** The nodes in the order to apply them, and why. */
export function order(bundle: Surroundings, report: Report): { nodes: Node[]; dependencies: Dependency[] } {
  const { nodes } = bundle.directory;
  const definitions = new Map(
    nodes
      .filter(({ id }) => id.kind === 'CustomResourceDefinition')
      .map((node) => [definedKind(bundle.finalObject(node)), node]),
  );
  const needs = new Map(nodes.map((node) => [node, needsOf(node, definitions, bundle, report)]));
  const dependencies = [...needs].flatMap(([node, on]) =>
    [...on].map(([other, reason]) => ({ object: node.id, on: other.id, reason })),
  );

  const sorted = dependenciesFirst(
    nodes,
    (node) => [...(needs.get(node)?.keys() ?? [])],
    (cycle) => {
      const node = cycle.find(({ item }) => item.props.after !== undefined);
      const message = `Objects wait for each other: ${cycle.map(({ id }) => nameOf(id)).join(' -> ')}.`;
      report({ code: 'order/cycle', node, prop: ['after'], message, fix: 'Remove one `after`.' });
    },
  );
  return { nodes: sorted, dependencies };
}

function needsOf(node: Node, definitions: ReadonlyMap<unknown, Node>, bundle: Surroundings, report: Report): Needs {
  const { directory } = bundle;
  const { namespace, kind } = node.id;
  const needs: Needs = new Map();
  const add = (other: Node | undefined, reason: Dependency['reason']): void => void (other && needs.set(other, reason));

  if (namespace !== undefined) add(directory.find({ kind: 'Namespace', name: namespace }), 'namespace');
  if (definitions.size > 0) add(definitions.get(`${groupOf(node.apiVersion)}/${kind}`), 'definition');

  const need: OnNeed = (kind, name) => {
    if (typeof name === 'string')
      add(directory.find(CLUSTER_WIDE_NEEDS.includes(kind) ? { kind, name } : { kind, name, namespace }), 'pod');
  };
  const object = bundle.finalObject(node);
  if (isEnvPatch(node)) envNeeds(object.env, need);
  else podNeeds(object, need);

  if (!node.companion && node.item.props.after !== undefined) {
    const at = new Context(node, bundle, report);
    at.list(node.item.props.after, ['after']).forEach((each, index) =>
      add(at.follow(each, undefined, ['after', index])?.node, 'after'),
    );
  }
  return needs;
}
