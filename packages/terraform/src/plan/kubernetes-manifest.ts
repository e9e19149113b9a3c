import type { Data } from '@kubeloom/core/adapter';
import type { Wait } from '../options';
import { computedFieldsOf, DEFAULT_COMPUTED, withAllocatedFields } from './computed';
import { forcesConflicts, restoredMark } from './conflicts';
import { encodeArguments, encodeManifest } from './encode';
import { lookUp } from './helpers';
import { lateFieldsOf } from './late-fields';
import { verbatimMapsOf } from './late-maps';
import type { Content, Item, PlanContext } from './types';
import { ownWaitOf, timeoutsOf } from './wait';

function waitBlock(wait: Wait): Data | undefined {
  if (wait === false) return undefined;
  if (wait === 'rollout') return { rollout: true };
  if (!wait.conditions) return { fields: wait.fields };
  return { condition: wait.conditions.map(({ type, status = 'True' }) => ({ status, type })) };
}

export function kubernetesManifest(item: Item, context: PlanContext): Content {
  const { subject, settings } = item;
  const { tree, isLate } = encodeManifest(item, context, false);
  const late = isLate ? lateFieldsOf(subject, context.scope) : [];
  const verbatim = verbatimMapsOf(subject);
  const rewritable = late.filter(({ pointer }) => !verbatim.includes(String(pointer[0])));
  const computed = computedFieldsOf(subject, context.scope, rewritable, settings.computedFields);
  const { name } = settings.fieldManager;
  const forceConflicts = forcesConflicts(item, context.scope, computed ?? DEFAULT_COMPUTED);
  const wait = ownWaitOf(item, context);
  const timeouts = timeoutsOf(item, wait);
  const others = {
    computed_fields: computed,
    field_manager: name === undefined && !forceConflicts ? undefined : { force_conflicts: forceConflicts, name },
    // `prevent_destroy` leaves with the resource's block. This stays in the state, and ends a delete before it is sent.
    timeouts: subject.protect ? { ...timeouts, delete: '0s' } : timeouts,
    wait: waitBlock(wait),
  };
  const found = rewritable.length < late.length ? lookUp(item, 'live', context.writer) : undefined;
  const restored = computed?.includes('spec') ? undefined : restoredMark(item, wait !== false, context);
  return {
    helpers: [found?.helper, restored?.helper].filter((helper) => helper !== undefined),
    live: found?.live,
    marks: restored?.annotations,
    arguments: { manifest: withAllocatedFields(subject, tree), ...encodeArguments(others, context.writer) },
    hasLateManifest: isLate,
  };
}
