import type * as K from '../../generated/types';
import { RBAC } from '../../kinds/built-in/access';
import { among } from '../formats/define';
import { pathSegment, subdomain } from '../formats/names';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { checkFormat, forbid, isEmpty } from './combinators';

const rbacGroup = among(RBAC, '');
const clusterRole = among('ClusterRole');

function policyRule(rule: Seen<K.PolicyRule>, at: Cursor): void {
  if (!isEmpty(rule.nonResourceURLs)) {
    if (at.kind === 'Role') return forbid(rule, ['nonResourceURLs'], 'in a Role, only in a ClusterRole', at);
    return forbid(rule, ['apiGroups', 'resources', 'resourceNames'], 'in the same rule as nonResourceURLs', at);
  }
  if (rule.verbs === undefined) return;
  if (isEmpty(rule.apiGroups))
    at.report('schema/missing-field', 'The rule has no apiGroups.', 'List them. The core group is "".', 'apiGroups');
  if (isEmpty(rule.resources))
    at.report('schema/missing-field', 'The rule has no resources.', 'List them, as in ["pods"].', 'resources');
}

function subject(node: Seen<K.Subject>, at: Cursor): void {
  if (!node.kind) return;
  if (node.kind !== 'ServiceAccount') return void checkFormat(node.apiGroup, rbacGroup, at, 'apiGroup');
  checkFormat(node.name, subdomain, at, 'name');
  if (node.apiGroup) forbid(node, ['apiGroup'], 'on a ServiceAccount', at);
  if (at.kind === 'ClusterRoleBinding' && node.namespace === undefined) {
    at.report(
      'schema/missing-field',
      'A ServiceAccount subject of a ClusterRoleBinding needs a namespace.',
      "Set the subject's namespace. For an account of the bundle, give the bundle one, or pass one with -n.",
      'namespace',
    );
  }
}

export const rbacSpecs = [
  struct<K.PolicyRule>('PolicyRule', { rules: [policyRule] }),
  struct<K.AggregationRule>('AggregationRule', { required: ['clusterRoleSelectors'] }),
  struct<K.RoleRef>('RoleRef', {
    optional: ['apiGroup'],
    formats: { apiGroup: rbacGroup, kind: among('Role', 'ClusterRole'), name: pathSegment },
    rules: [({ kind }, at) => at.kind === 'ClusterRoleBinding' && checkFormat(kind, clusterRole, at, 'kind')],
  }),
  struct<K.Subject>('Subject', { formats: { kind: among('ServiceAccount', 'User', 'Group') }, rules: [subject] }),
];
