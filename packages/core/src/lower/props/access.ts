import { oneOrMore } from '../../expressions';
import type * as k8s from '../../generated/types';
import type * as Public from '../../intents/types/access';
import { INTENT, TOP_LEVEL } from './common';
import { anyList, extension, itemsOf, optional, partOf, readElsewhere, struct, unchecked } from './parsers';
import type { Fields, Parsed, TableOf } from './parsers';

const grant = struct({ on: (on): unknown[] => oneOrMore(on), verbs: unchecked } satisfies TableOf<Public.Grant>);

export type GrantProps = Parsed<typeof grant>;

const PERMISSIONS = { rules: anyList, grants: itemsOf(grant) } satisfies TableOf<Public.Permissions>;

export type PermissionsProps = Fields<typeof PERMISSIONS>;

export const parseServiceAccount = extension(
  'ServiceAccount',
  {
    ...INTENT,
    rules: readElsewhere,
    grants: readElsewhere,
    clusterRules: readElsewhere,
    imagePullSecrets: optional(anyList),
  } satisfies TableOf<Public.ServiceAccountFields, k8s.ServiceAccount>,
  TOP_LEVEL,
);

export const parseAccountRole = partOf(PERMISSIONS);
export const parseAccountClusterRole = partOf({ clusterRules: unchecked });

const ROLE = { ...INTENT, ...PERMISSIONS };

export const parseRole = extension('Role', ROLE satisfies TableOf<Public.RoleFields, k8s.Role>, TOP_LEVEL);

export const parseClusterRole = extension(
  'ClusterRole',
  ROLE satisfies TableOf<Public.ClusterRoleFields, k8s.ClusterRole>,
  TOP_LEVEL,
);

/** A ClusterRoleBinding has the same fields. */
export const parseBinding = extension(
  'RoleBinding',
  { ...INTENT, roleRef: unchecked, subjects: anyList } satisfies TableOf<Public.BindingFields<string>, k8s.RoleBinding>,
  TOP_LEVEL,
);

export type BindingProps = Parsed<typeof parseBinding>;
