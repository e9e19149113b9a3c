import type { k8s } from '@kubeloom/core';
import { demand } from '../pack/demand';
import { forKinds, type PackRule } from '../pack/pack';

const FIELDS = ['apiGroups', 'resources', 'verbs', 'nonResourceURLs'] as const;

const isNamed = (value: string): boolean => value !== '*' && value !== '/*' && !value.startsWith('*/');

export const wildcardRbac: PackRule = forKinds({
  summary: 'No role grants by wildcard, and nothing is bound to cluster-admin.',
  fix: 'Grant the API groups, resources and verbs that are needed, by name.',
  kinds: ['Role', 'ClusterRole', 'RoleBinding', 'ClusterRoleBinding'],
  object({ object: { apiVersion, ...object }, isLate }) {
    if (!apiVersion.startsWith('rbac.authorization.k8s.io/')) return 'not-applicable';
    const { rules = [], roleRef } = object as Partial<k8s.Role & Pick<k8s.RoleBinding, 'roleRef'>>;
    if (roleRef?.kind === 'ClusterRole')
      return demand(
        isLate,
        roleRef.name,
        ['roleRef', 'name'],
        (name) => name !== 'cluster-admin',
        'which grants everything',
      );
    return rules.map((rule, index) =>
      FIELDS.map((field) =>
        (rule[field] ?? []).map((value, item) =>
          demand(isLate, value, ['rules', index, field, item], isNamed, 'which also grants whatever is added later'),
        ),
      ),
    );
  },
});
