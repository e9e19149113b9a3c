import type * as k8s from '../../generated/types';
import type { IntentFields, OneOrMore, Reference } from './common';

/** Permission on particular objects. */
export interface Grant {
  readonly on: OneOrMore<Reference>;
  /** No `create`: Kubernetes cannot limit it to a name. */
  readonly verbs: readonly ('get' | 'list' | 'watch' | 'update' | 'patch' | 'delete')[];
}

/** Permissions within one namespace. */
export interface Permissions {
  /** Default: none. */
  readonly rules?: readonly k8s.PolicyRule[];
  /** Each becomes a rule, after `rules`. Default: none. */
  readonly grants?: readonly Grant[];
}

/** A Secret that holds registry credentials. */
export type PullSecret = Reference<'Secret'> | k8s.LocalObjectReference;

/** What `serviceAccount` takes. `rules` and `grants` add a Role and a RoleBinding of the same name. */
export interface ServiceAccountFields
  extends
    Permissions,
    Pick<k8s.ServiceAccount, 'automountServiceAccountToken' | 'secrets'>,
    IntentFields<k8s.ServiceAccount> {
  /** Adds a ClusterRole and a ClusterRoleBinding, both named `<namespace>:<name>`. Default: neither. */
  readonly clusterRules?: readonly k8s.PolicyRule[];
  /** Default: none. */
  readonly imagePullSecrets?: readonly PullSecret[];
}

/** What `role` takes. */
export interface RoleFields extends Permissions, IntentFields<k8s.Role> {}

/** What `clusterRole` takes. */
export interface ClusterRoleFields
  extends Permissions, Pick<k8s.ClusterRole, 'aggregationRule'>, IntentFields<k8s.ClusterRole> {}

/** What `roleBinding` and `clusterRoleBinding` take. */
export interface BindingFields<RoleKind extends string> extends IntentFields<k8s.RoleBinding> {
  /** The role to bind; `existing.clusterRole('view')` names a built-in one. */
  readonly roleRef: Reference<RoleKind> | k8s.RoleRef;
  /** Who gets the role. A reference to a ServiceAccount includes its namespace. Default: no one. */
  readonly subjects?: readonly (Reference<'ServiceAccount'> | k8s.Subject)[];
}
