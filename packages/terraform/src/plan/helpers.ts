/** Resources and data sources that serve one object's resource. Destroying one never deletes that object. */
import type { Pointer } from '@kubeloom/core';
import { joined, type Data, type Value } from '@kubeloom/core/adapter';
import { interpolate } from '../syntax/template';
import type { Writer } from '../syntax/writer';
import { conditionOf, countWhile, instanceOf } from './count';
import { encodeArguments } from './encode';
import type { Helper, Item } from './types';

export function fullAddressOf({ settings: { type, address } }: Item): string {
  return `${type}.${address}`;
}

/** How an expression refers to the object's resource. */
export const referenceTo = (item: Item): string => instanceOf(fullAddressOf(item), conditionOf(item));

/** No object's own address has two underscores in a row. */
export function helperName({ settings }: Item, role: string): string {
  return `${settings.address}__${role}`;
}

export function helperAddress({ type, name, isData }: Helper): string {
  return `${isData ? 'data.' : ''}${type}.${name}`;
}

/** The moves that make the resource at `movedFrom`, with a `count` or without, the helper's first instance. */
export function movesTo(helper: Helper): { from: string; to: string }[] {
  const address = helperAddress(helper);
  return helper.movedFrom === undefined
    ? []
    : [
        { from: helper.movedFrom, to: address },
        { from: address, to: `${address}[0]` },
      ];
}

function identityOf({ subject: { object } }: Item): Data {
  const { name, namespace } = object.metadata;
  return { apiVersion: object.apiVersion, kind: object.kind, metadata: { name, namespace } };
}

/**
 * A data source for an object as it is in the cluster, and the expression for that object, which fails if there is none.
 * @param assumed - What the plan is to take as found where Terraform puts the read off until the apply, as it does
 * under a module's `depends_on`. Default: the result is then unknown.
 * @param test - While it is read. Default: while the object exists.
 */
export function lookUp(
  item: Item,
  role: string,
  writer: Writer,
  { assumed, name, test = conditionOf(item) }: { assumed?: readonly Data[]; name?: Value; test?: Value } = {},
): { helper: Helper; objects: string; live: string } {
  const { apiVersion, kind, metadata } = item.subject.object;
  const query = {
    ...countWhile(test),
    api_version: apiVersion,
    kind,
    namespace: metadata.namespace,
    field_selector: joined(['metadata.name=', name ?? metadata.name]),
    objects: assumed,
  };
  // Unlike `kubernetes_resource`, it does not fail when there is no such object.
  const helper: Helper = {
    isData: true,
    type: 'kubernetes_resources',
    name: helperName(item, role),
    arguments: encodeArguments(query, writer),
  };
  const objects = `${instanceOf(helperAddress(helper), test)}.objects`;
  return { helper, objects, live: `${objects}[0]` };
}

/** The expression for whether `m`, an entry of `managedFields`, has a field or anything inside it. */
export function owns(pointer: Pointer): string {
  return `can(m.fieldsV1${pointer.map((step) => `["f:${step}"]`).join('')})`;
}

/** A `kubectl_manifest` that applies none of the object's fields, and never deletes it. */
export function emptyApply(item: Item, role: string, writer: Writer, others: Data): Helper {
  const given = {
    ...countWhile(conditionOf(item)),
    yaml_body: identityOf(item),
    apply_only: true,
    wait_for_rollout: false,
    ...others,
  };
  return { type: 'kubectl_manifest', name: helperName(item, role), arguments: encodeArguments(given, writer) };
}

/** Makes a data source fail the plan, or else the apply, unless `condition` holds. */
export function asserting(helper: Helper, condition: string, message: Value, writer: Writer): Helper {
  const postcondition = { condition: interpolate(condition), ...encodeArguments({ error_message: message }, writer) };
  return { ...helper, lifecycle: { postcondition } };
}
