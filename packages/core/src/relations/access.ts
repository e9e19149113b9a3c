import { fieldAt, fieldsAt } from '../kinds/info/links';
import { asData, asList } from '../values/data';
import { addTo } from '../values/group-by';
import { declaredOf, declaredTemplate, isBuiltIn, type Listing, type Subject } from './subject';

/** A listed binding of a service account. */
export interface Grant {
  readonly binding: Subject;
  /** Absent when the bundle does not list it. */
  readonly role: Subject | undefined;
}

const accountOf = (subject: Subject): unknown => declaredTemplate(subject)?.spec.serviceAccountName ?? 'default';

/** Gives a function that finds what the bundle grants to the pods of an object. */
export function grantFinder({ subjects, find }: Listing): (subject: Subject) => readonly Grant[] {
  const byAccount = new Map<unknown, (Grant & { readonly namespace: unknown })[]>();
  for (const binding of subjects) {
    if (!isBuiltIn(binding, 'RoleBinding') && !isBuiltIn(binding, 'ClusterRoleBinding')) continue;
    const object = declaredOf(binding);
    const [kind, name] = [String(fieldAt(object, 'roleRef.kind')), String(fieldAt(object, 'roleRef.name'))];
    const role = find({ kind, name, namespace: kind === 'Role' ? binding.id.namespace : undefined });
    for (const holder of asList(object.subjects).map(asData))
      if (holder.kind === 'ServiceAccount')
        addTo(byAccount, holder.name, { binding, role, namespace: holder.namespace ?? binding.id.namespace });
  }
  return (subject) =>
    (subject.podTemplate && byAccount.get(accountOf(subject)))?.filter(
      ({ namespace }) => subject.id.namespace === undefined || namespace === subject.id.namespace,
    ) ?? [];
}

/** The rules of a role that allow a verb. */
export function rulesFor(
  { object }: Subject,
  verb: string,
): { groups: readonly unknown[]; resources: readonly unknown[] }[] {
  return fieldsAt(object, 'rules.*')
    .map(({ value }) => asData(value))
    .filter(({ verbs }) => asList(verbs).some((each) => each === verb || each === '*'))
    .map(({ apiGroups, resources }) => ({ groups: asList(apiGroups), resources: asList(resources) }));
}
