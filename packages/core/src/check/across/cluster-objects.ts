import { titleOf } from '../../diagnostics/title';
import type * as K from '../../generated/types';
import type { Names } from './names';
import type { World } from './world';

export function oneDefaultPriority(world: World): void {
  const [first, ...others] = world.all<K.PriorityClass>('PriorityClass').filter(({ object }) => object.globalDefault);
  if (!first) return;
  for (const { at } of others) {
    at.report(
      'priority/second-default',
      `${titleOf(first.id)} is already the global default.`,
      'Set globalDefault on one class only.',
      'globalDefault',
    );
  }
}

/** A binding to a misspelt role or account is accepted, and grants nothing. */
export function bindingsNameWhatIsThere(world: World, names: Names): void {
  for (const { object, id, at } of [
    ...world.all<K.RoleBinding>('RoleBinding'),
    ...world.all<K.RoleBinding>('ClusterRoleBinding'),
  ]) {
    const { kind, name } = object.roleRef ?? {};
    if (name && (kind === 'ClusterRole' || (kind === 'Role' && id.kind === 'RoleBinding'))) {
      names.check(kind === 'Role' ? { ...id, kind, name } : { kind, name }, 'often-elsewhere', at, 'roleRef', 'name');
    }
    at.each('subjects', object.subjects, ({ kind, name, namespace = id.namespace }) => {
      if (kind === 'ServiceAccount' && name && namespace) names.check({ kind, name, namespace }, 'often-elsewhere', at);
    });
  }
}
