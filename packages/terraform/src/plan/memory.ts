/**
 * A cdktf stack has no record of its last synth. These blocks make its state, or the cluster, refuse the plan of a change
 * that a module's record would refuse.
 */
import {
  apply,
  handoverOf,
  isLate,
  isScaled,
  joined,
  titleOf,
  treeOf,
  type Scope,
  type Value,
} from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import { quoteText } from '../syntax/template';
import type { Writer } from '../syntax/writer';
import { conditionOf } from './count';
import { encodeArguments } from './encode';
import { ownsCountAlone } from './former-managers';
import { asserting, helperName, lookUp } from './helpers';
import { givesCount } from './scaling';
import { addressOf, isManifest, plannedTypeOf } from './settings';
import type { Helper, Item } from './types';

export const identityGuardName = (item: Item): string => helperName(item, 'identity');

/** Whether another version of the object, or a namesake of another group, can come to have its address. */
export function identityFinder(items: readonly Item[]): (item: Item) => boolean {
  const shared = new Set(
    items.flatMap(({ subject, settings }) => (settings.hasGroupInAddress ? addressOf(subject.id) : [])),
  );
  return ({ subject: { id, info }, settings }) =>
    isManifest(settings.type) && (!info.builtIn || info.versions.length > 1 || shared.has(addressOf(id)));
}

/** Remembers the API version that an address was first applied with. Either provider replaces the object for another. */
export function identityGuard(item: Item, isApproved: boolean, writer: Writer, approval: string): Helper {
  const { apiVersion } = item.subject.object;
  const key = titleOf(item.subject.id);
  const outcome =
    ` and is now ${apiVersion}, so Terraform would delete the object. ` +
    'If a namesake of another API group has come or gone, give each object the `address` that it had, and a new one its own. ' +
    `For a new version, apply once with \`release: true\` under resources['${key}'], and then with \`adopt: true\` and its \`fieldManager\` ('Terraform', unless you set another). ` +
    `If you accept the loss, remove any \`renamedFrom\` and ${approval}.`;
  const message = joined([`${item.settings.address} was applied as `, code(() => 'self.input'), outcome]);
  const guard: Helper = {
    type: 'terraform_data',
    name: identityGuardName(item),
    arguments: encodeArguments({ input: apiVersion }, writer),
  };
  if (isApproved) return guard;
  const { lifecycle } = asserting(guard, `self.input == ${quoteText(apiVersion)}`, message, writer);
  return { ...guard, lifecycle: { ...lifecycle, ignore_changes: ['input'] } };
}

/** The test of whether an autoscaler has the workload's count to itself. */
export const leavesCountToScaler = (item: Item, scope: Scope): Value =>
  apply('and', isScaled(item.subject, scope), apply('not', givesCount(item.subject)));

/**
 * A count that no other manager owns goes back to 1 once the autoscaler's workload no longer sets it.
 * @param approval - Gives how to accept that, to end a sentence.
 */
export function replicasGuard(item: Item, scope: Scope, writer: Writer, approval: () => string): Helper[] {
  const { id, object } = item.subject;
  const isOurs = ownsCountAlone(item);
  const test = isOurs && apply('and', conditionOf(item), leavesCountToScaler(item, scope));
  if (!test) return [];
  const isLost = `self.objects[0].spec.replicas > 1 && ${isOurs}`;
  // The command in it must name the object as the cluster does.
  const live = (field: 'name' | 'namespace'): string =>
    String(
      isLate(object.metadata[field])
        ? code(() => `try(self.objects[0].metadata.${field}, "")`)
        : object.metadata[field],
    );
  const entry = { ...id, apiVersion: object.apiVersion, name: live('name'), namespace: live('namespace') };
  const message =
    `Without \`replicas\`, the apply takes ${titleOf(id)} to 1 pod, until its autoscaler raises it again. ` +
    `${handoverOf(entry, true)} If you accept that, ${approval()}.`;
  return [
    asserting(lookUp(item, 'replicas', writer, { test }).helper, `!try(${isLost}, false)`, treeOf(message), writer),
  ];
}

/**
 * Terraform cannot plan without the provider configuration of a resource in its state. So a protected object gets a marker
 * with a configuration of its own, which goes when the object does. A `kubernetes_manifest` fails its own delete instead.
 * @param namesType - Whether any option names a `resourceType`, so that the state may hold a `kubectl_manifest`.
 */
export function protectionGuard(item: Item, namesType: boolean): { alias: string; marker?: Helper } | undefined {
  const { subject, settings, patch } = item;
  if (patch || (!namesType && plannedTypeOf(subject) === 'kubernetes_manifest')) return undefined;
  // It is there whether or not the object is protected, so that the marker can go.
  const alias = `${settings.address}_has_protect_so_first_remove_that_or_release_it`;
  if (!subject.protect || settings.release || settings.type === 'kubernetes_manifest') return { alias };
  return { alias, marker: { type: 'terraform_data', name: helperName(item, 'protected'), arguments: {} } };
}
