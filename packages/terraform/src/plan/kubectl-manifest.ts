import { valueAt, type Data } from '@kubeloom/core/adapter';
import type { Wait } from '../options';
import { encodeArguments, encodeManifest } from './encode';
import { pointerOf } from './field-paths';
import { isKind } from './kinds';
import { plannedTypeOf } from './settings';
import { editedFields, injectedFields } from './shared-fields';
import type { Item, PlannedResource, PlanContext } from './types';
import { timeoutsOf, waitOf } from './wait';

function waitBlock(wait: Wait): Data | undefined {
  if (typeof wait !== 'object') return undefined;
  if (wait.conditions) return { condition: wait.conditions.map(({ type, status = 'True' }) => ({ type, status })) };
  const field = Object.entries(wait.fields).map(([path, pattern]) => ({
    key: pointerOf(path)
      .map((step) => (typeof step === 'number' ? `[${step}]` : step))
      .join('.'),
    value: pattern === '*' ? '.*' : pattern,
    value_type: 'regex',
  }));
  return { field };
}

export function kubectlManifest(
  item: Item,
  context: PlanContext,
  isProtected: boolean,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { subject, settings } = item;
  const { tree, late } = encodeManifest(item, context, true);
  // A typed resource overwrites without asking, under a manager of its own that a change of type leaves behind.
  const overwrites = plannedTypeOf(subject) !== 'kubernetes_manifest';
  const { name = 'Terraform', forceConflicts = overwrites } = settings.fieldManager;
  const wait = waitOf(item, context.awaited);
  const create = timeoutsOf(item, wait, context)?.create;
  // The provider compares only what the manifest sets.
  const ignored = [...injectedFields(subject), ...editedFields(subject, context.scope)]
    .filter((pointer) => valueAt(subject.object, pointer) !== undefined)
    .concat(settings.computedFields?.map(pointerOf) ?? []);
  const others = {
    server_side_apply: true,
    field_manager: name,
    force_conflicts: forceConflicts || undefined,
    ignore_fields: ignored.length === 0 ? undefined : [...new Set(ignored.map((pointer) => pointer.join('.')))],
    apply_only: isProtected || undefined,
    wait_for_rollout: false,
    // For the delete. Otherwise a replacement could be applied to the old object as it goes, and go with it.
    wait: true,
    // A Job that is replaced must not run beside its successor.
    delete_cascade: isKind(subject, 'Job') ? 'Foreground' : 'Background',
    timeouts: create === undefined ? undefined : { create },
    wait_for: waitBlock(wait),
  };
  return { arguments: { yaml_body: tree, ...encodeArguments(others, context.host) }, hasLateManifest: late.length > 0 };
}
