import { intent } from './intent';
import type { BindingFields, ClusterRoleFields, RoleFields, ServiceAccountFields } from './types/access';
import type { Intent, Layer } from './types/common';
import type { Props } from './types/config';

/** A ServiceAccount, with the roles and bindings that its inline permissions need. */
export function serviceAccount(
  name: string,
  props: Layer<ServiceAccountFields> = {},
): Intent<'ServiceAccount', ServiceAccountFields> {
  return intent(serviceAccount, 'ServiceAccount', name, props);
}

/** A Role. */
export function role(name: string, props: Layer<RoleFields>): Intent<'Role', RoleFields> {
  return intent(role, 'Role', name, props);
}

/** A ClusterRole. */
export function clusterRole(name: string, props: Layer<ClusterRoleFields>): Intent<'ClusterRole', ClusterRoleFields> {
  return intent(clusterRole, 'ClusterRole', name, props);
}

/** A RoleBinding, which gives a Role or ClusterRole within its own namespace. */
export function roleBinding(
  name: string,
  props: Props<BindingFields<'Role' | 'ClusterRole'>, 'roleRef'>,
): Intent<'RoleBinding', BindingFields<'Role' | 'ClusterRole'>> {
  return intent(roleBinding, 'RoleBinding', name, props);
}

/** A ClusterRoleBinding, which gives a ClusterRole in every namespace. */
export function clusterRoleBinding(
  name: string,
  props: Props<BindingFields<'ClusterRole'>, 'roleRef'>,
): Intent<'ClusterRoleBinding', BindingFields<'ClusterRole'>> {
  return intent(clusterRoleBinding, 'ClusterRoleBinding', name, props);
}
