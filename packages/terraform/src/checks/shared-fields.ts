import type { Pointer } from '@kubeloom/core';
import { isData, isWithin, typeAt } from '@kubeloom/core/internal';
import { mayHave, valuesAt } from '../plan/cases';
import { isFreeForm, pathOf } from '../plan/field-paths';
import { editedFields, injectedFields, typedMapOf } from '../plan/shared-fields';
import type { Item } from '../plan/types';
import { USE_KUBECTL, type Context } from './context';

function checkTyped({ report }: Context, { subject, settings }: Item, pointer: Pointer): void {
  const { map, key } = typedMapOf(pointer) ?? {};
  if (!map || key !== undefined || !mayHave(subject, map)) return;
  report('cdktf/unsupported-field', {
    subject,
    pointer,
    message: `A ${settings.type} cannot ignore all of ${pathOf(pointer)} and still apply your entries, so it will remove what others add.`,
    fix: `Name each key in writtenByOthers, as in ${pathOf(pointer)}["example.com/key"], or ${USE_KUBECTL}.`,
  });
}

function checkComputed({ report }: Context, { subject }: Item, pointer: Pointer): void {
  const { schema, podTemplate } = subject;
  const isVolumes = podTemplate && pathOf(pointer) === pathOf([...podTemplate.specPointer, 'volumes']);
  if (!isVolumes && !isFreeForm(typeAt(schema, pointer))) return;
  report('cdktf/shared-field', {
    subject,
    pointer,
    message: `kubernetes_manifest fails when something else adds to ${pathOf(pointer)}, even as a computed field.`,
    fix: `Make sure that nothing else writes to it, or ${USE_KUBECTL}.`,
  });
}

/** Server-side apply sends every field again, and so conflicts over one that a controller has since changed. */
function checkSent({ report, scope }: Context, { subject, settings }: Item, pointer: Pointer): void {
  const { podTemplate } = subject;
  const [value] = valuesAt(subject, pointer);
  // A webhook's change to a pod template counts as ours, and what is added to a map is another field.
  const isOfPods = podTemplate && isWithin(pointer, podTemplate.pointer);
  const isReplaced = scope.relations.edits.to(subject).some(({ fields }) => fields.includes(pointer));
  if (value === undefined || isOfPods || (isData(value) && !isReplaced) || settings.fieldManager.forceConflicts) return;
  report('cdktf/shared-field', {
    subject,
    pointer,
    message: 'Something else changes this field, and kubectl_manifest sends it with every update, which will conflict.',
    fix: "Leave the field out, or give the object resourceType: 'kubernetes_manifest'. To put your value back on each update, give it fieldManager: { forceConflicts: true }.",
  });
}

/** Fields that others write, where the resource type cannot leave them alone. */
export function checkSharedFields(context: Context): void {
  for (const item of context.items) {
    const { subject, settings, patch } = item;
    if (patch) continue;
    for (const pointer of injectedFields(subject)) {
      if (!mayHave(subject, pointer)) continue;
      context.report('cdktf/shared-field', {
        subject,
        pointer,
        message: 'A controller replaces this value, so an apply that sends it again will conflict.',
        fix: 'Leave the field out: the controller fills it in.',
      });
    }
    const check =
      { kubernetes_manifest: checkComputed, kubectl_manifest: checkSent }[settings.type as string] ?? checkTyped;
    for (const pointer of editedFields(subject, context.scope)) check(context, item, pointer);
  }
}
