/** An apply puts back what someone has changed by hand, and leaves alone what controllers own. */
import type { Pointer } from '@kubeloom/core';
import { apply, isLate, isScaled, isWithin, type Scope, type Subject } from '@kubeloom/core/internal';
import { interpolate, quoteText } from '../syntax/template';
import { mayHave } from './cases';
import { pointerOf } from './field-paths';
import { lookUp, owns } from './helpers';
import { isKind } from './kinds';
import { givesCount } from './scaling';
import { editedFields, injectedFields } from './shared-fields';
import type { Helper, Item, PlanContext } from './types';

export const DEFAULT_MANAGER = 'Terraform';

const RESTORED = 'kubeloom/restored';

/** The fields that the object sets, and that something else is known to change. Others only add to labels and annotations. */
function contestedFields({ subject, settings }: Item, scope: Scope): Pointer[] {
  const { replicas } = subject.info;
  const scaled = replicas && apply('and', isScaled(subject, scope), givesCount(subject)) ? [replicas] : [];
  const own = settings.computedFields?.map(pointerOf) ?? [];
  return [...injectedFields(subject), ...editedFields(subject, scope), ...scaled, ...own].filter(
    (pointer) => mayHave(subject, pointer) && pointer.at(-2) !== 'metadata',
  );
}

/**
 * Whether to overwrite the fields of other managers. Not where an update would send our value of a contested field.
 * @param computed - Of a `kubernetes_manifest`, which sends the live value of a computed field until that field changes.
 */
export function forcesConflicts(item: Item, scope: Scope, computed?: readonly string[]): boolean {
  const isSent = (pointer: Pointer): boolean =>
    computed?.map(pointerOf).some((outer) => outer.length < pointer.length && isWithin(pointer, outer)) ?? true;
  return item.settings.fieldManager.forceConflicts ?? !contestedFields(item, scope).some(isSent);
}

/** Whether its controller counts the changes of its template in an annotation. */
export function countsRevisions(subject: Subject): boolean {
  return isKind(subject, 'Deployment', 'DaemonSet');
}

/**
 * Putting a template back changes that count, which `kubernetes_manifest` expects only when the configured annotations
 * change too. This annotation does: it is null until someone else edits the pod, and then the time of the last such edit.
 */
export function restoredMark(
  item: Item,
  isAwaited: boolean,
  { scope, writer }: PlanContext,
): { helper: Helper; annotations: Record<string, string> } | undefined {
  const { subject, settings } = item;
  const { name = DEFAULT_MANAGER } = settings.fieldManager;
  // A Deployment's count changes only after the server has answered, so it takes a wait to see it.
  if (!countsRevisions(subject) || (isKind(subject, 'Deployment') && !isAwaited) || isLate(name)) return undefined;
  // Where others may write, an edit is no drift.
  const pod = subject.podTemplate?.specPointer ?? [];
  const shared = [...editedFields(subject, scope), ...(settings.computedFields?.map(pointerOf) ?? [])];
  if (shared.some((pointer) => isWithin(pointer, pod) || isWithin(pod, pointer))) return undefined;

  const { helper, live } = lookUp(item, 'edits', writer);
  // An `envPatch` has a manager whose name starts so.
  const isEdit = `m.manager != ${quoteText(name)} && !startswith(m.manager, "kubeloom-") && ${owns(pod)}`;
  const edits = `[for m in ${live}.metadata.managedFields : m.time if ${isEdit}]`;
  const last = `try([${live}.metadata.annotations["${RESTORED}"]], [])`;
  return {
    helper,
    annotations: { [RESTORED]: interpolate(`tostring(try(reverse(sort(concat(${edits}, ${last})))[0], null))`) },
  };
}
