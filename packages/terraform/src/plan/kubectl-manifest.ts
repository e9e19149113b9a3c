import type { Data } from '@kubeloom/core/internal';
import type { Host } from '../late/host';
import type { Wait } from '../options';
import { encodeArguments, encodeManifest } from './encode';
import { pointerOf } from './field-paths';
import type { Relations } from './relations';
import { plannedTypeOf } from './settings';
import type { Item, PlannedResource } from './types';
import { waitOf } from './wait';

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
  { subject, settings }: Item,
  relations: Relations,
  host: Host,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { id, object } = subject;
  const { tree, late } = encodeManifest(object, host);
  // A typed resource overwrites without asking, under a manager of its own that a change of type leaves behind.
  const overwrites = plannedTypeOf(subject, undefined) !== 'kubernetes_manifest';
  const { name = 'Terraform', forceConflicts = overwrites } = settings.fieldManager;
  const create = settings.timeouts?.create;
  const others = {
    server_side_apply: true,
    field_manager: name,
    force_conflicts: forceConflicts || undefined,
    ignore_fields: settings.computedFields?.map((path) => pointerOf(path).join('.')),
    wait_for_rollout: false,
    // For the delete. Otherwise a replacement could be applied to the old object as it goes, and go with it.
    wait: true,
    // A Job that is replaced must not run beside its successor.
    delete_cascade: object.apiVersion === 'batch/v1' && object.kind === 'Job' ? 'Foreground' : 'Background',
    timeouts: create === undefined ? undefined : { create },
    wait_for: waitBlock(waitOf(object, settings, relations.isAwaited(id))),
  };
  return { arguments: { yaml_body: tree, ...encodeArguments(others, host) }, hasLateManifest: late.length > 0 };
}
