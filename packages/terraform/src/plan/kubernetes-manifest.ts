import type { Data } from '@kubeloom/core/adapter';
import type { Wait } from '../options';
import { computedFieldsOf, withAllocatedFields } from './computed';
import { encodeArguments, encodeManifest } from './encode';
import type { Item, PlannedResource, PlanContext } from './types';
import { timeoutsOf, waitOf } from './wait';

function waitBlock(wait: Wait): Data | undefined {
  if (wait === false) return undefined;
  if (wait === 'rollout') return { rollout: true };
  if (!wait.conditions) return { fields: wait.fields };
  return { condition: wait.conditions.map(({ type, status = 'True' }) => ({ status, type })) };
}

export function kubernetesManifest(
  item: Item,
  context: PlanContext,
  isProtected: boolean,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { subject, settings } = item;
  const { tree, late } = encodeManifest(item, context, false);
  const { name, forceConflicts } = settings.fieldManager;
  const wait = waitOf(item, context.awaited);
  const timeouts = timeoutsOf(item, wait, context);
  const others = {
    computed_fields: computedFieldsOf(subject, context.scope, late, settings.computedFields),
    field_manager: name === undefined && !forceConflicts ? undefined : { force_conflicts: forceConflicts, name },
    // `prevent_destroy` leaves with the resource's block. This stays in the state, and ends a delete before it is sent.
    timeouts: isProtected ? { ...timeouts, delete: '0s' } : timeouts,
    wait: waitBlock(wait),
  };
  return {
    arguments: { manifest: withAllocatedFields(subject, tree), ...encodeArguments(others, context.host) },
    hasLateManifest: late.length > 0,
  };
}
