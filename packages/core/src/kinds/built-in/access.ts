import type { BuiltInKind } from '../info/kind-info';
import { fixed, updatesPass } from '../info/update';

const binding = { group: 'rbac.authorization.k8s.io', immutable: updatesPass(fixed('roleRef')) };

export const access: readonly BuiltInKind[] = [
  { group: '', kind: 'ServiceAccount', preexisting: ['default'] },
  { group: binding.group, kind: 'ClusterRole', writtenByOthers: (role) => (role.aggregationRule ? [['rules']] : []) },
  { ...binding, kind: 'RoleBinding' },
  { ...binding, kind: 'ClusterRoleBinding' },
];
