import type { Data } from '@kubeloom/core/internal';
import type { Host } from '../late/host';
import type { Wait } from '../options';
import { computedFieldsOf, withAllocatedFields } from './computed';
import { encodeArguments, encodeManifest } from './encode';
import type { Relations } from './relations';
import type { Item, PlannedResource } from './types';
import { waitOf } from './wait';

function waitBlock(wait: Wait): Data | undefined {
  if (wait === false) return undefined;
  if (wait === 'rollout') return { rollout: true };
  if (!wait.conditions) return { fields: wait.fields };
  return { condition: wait.conditions.map(({ type, status = 'True' }) => ({ status, type })) };
}

export function kubernetesManifest(
  { subject: { id, object }, settings }: Item,
  relations: Relations,
  host: Host,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { tree, late } = encodeManifest(object, host);
  const { name, forceConflicts } = settings.fieldManager;
  const autoscaled = relations.isAutoscaled(id);
  const others = {
    computed_fields: computedFieldsOf(object, { autoscaled, late, own: settings.computedFields }),
    field_manager: name === undefined && !forceConflicts ? undefined : { force_conflicts: forceConflicts, name },
    timeouts: settings.timeouts,
    wait: waitBlock(waitOf(object, settings, relations.isAwaited(id))),
  };
  return {
    arguments: { manifest: withAllocatedFields(object, tree), ...encodeArguments(others, host) },
    hasLateManifest: late.length > 0,
  };
}
