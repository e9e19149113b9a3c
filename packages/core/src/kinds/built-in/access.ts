import type { BuiltInKind } from '../info/kind-info';
import { referencesAt, secretsAt } from '../info/links';
import { fixed, updatesPass } from '../info/update';

const binding: Omit<BuiltInKind, 'kind'> = {
  group: 'rbac.authorization.k8s.io',
  immutable: updatesPass(fixed('roleRef')),
  names: (object) => referencesAt(object, 'roleRef', { kind: 'Role' }),
};

export const access: readonly BuiltInKind[] = [
  {
    group: '',
    kind: 'ServiceAccount',
    preexisting: ['default'],
    names: (account) => secretsAt(account, 'imagePullSecrets.*'),
  },
  { group: binding.group, kind: 'ClusterRole', writtenByOthers: (role) => (role.aggregationRule ? [['rules']] : []) },
  { ...binding, kind: 'RoleBinding' },
  { ...binding, kind: 'ClusterRoleBinding' },
];
