import { isReference } from '../intents/intent';
import { nameOf } from '../resolve/reader';
import { kindSchema, preferredSchema } from '../schema/lookup';
import type { Data, Pointer } from '../values/data';
import { groupOf, type ObjectId } from '../values/objects';
import { topLevelFields } from './config';
import type { Context, Lowering } from './context';
import { lowerPullSecrets } from './pod';

const RBAC = 'rbac.authorization.k8s.io';

/** The name of a built-in kind's resource. */
function plural(kind: string): string {
  const name = kind.toLowerCase();
  return name === 'endpoints' ? name : name.replace(/s$/, 'se').replace(/y$/, 'ie') + 's';
}

function grantRule(on: unknown, verbs: unknown, prop: Pointer, at: Context): Data[] {
  const target = at.followNearby(on, undefined, prop);
  if (!target) return [];
  const { id, node } = target;
  const schema = node ? kindSchema(node.apiVersion, id.kind) : preferredSchema(id.kind);
  if (!schema) {
    return (
      at.fail(
        'reference/wrong-kind',
        prop,
        `The resource of ${nameOf(id)} is not a built-in one.`,
        'Write it out in `rules`.',
      ) ?? []
    );
  }
  if (!schema.namespaced && at.node.namespaced) {
    at.fail(
      'reference/wrong-kind',
      prop,
      `A Role cannot give access to ${nameOf(id)}, which is cluster-wide.`,
      'Use a ClusterRole.',
    );
  }
  // The name of a Job may end in a hash.
  const name = node && id.kind === 'Job' ? at.bundle.finalObject(node).metadata.name : id.name;
  return [{ apiGroups: [groupOf(schema.apiVersion)], resources: [plural(id.kind)], resourceNames: [name], verbs }];
}

function rules(props: Data, at: Context): unknown[] {
  const granted = at.list(props.grants, ['grants']).flatMap((grant, index) => {
    const { on, verbs } = at.fields(grant, ['on', 'verbs'], ['grants', index]);
    return ([on].flat() as unknown[]).flatMap((each) => grantRule(each, verbs, ['grants', index], at));
  });
  return [...at.list(props.rules, ['rules']), ...granted];
}

const accountSubject = ({ name, namespace }: ObjectId): Data => ({ kind: 'ServiceAccount', name, namespace });

const binding =
  (...roleKinds: string[]): Lowering =>
  (props, at) => {
    const role = isReference(props.roleRef) ? at.followNearby(props.roleRef, roleKinds, ['roleRef'])?.id : undefined;
    const subjects = at.list(props.subjects, ['subjects']).flatMap((subject, index) => {
      if (!isReference(subject)) return [subject];
      const account = at.follow(subject, ['ServiceAccount'], ['subjects', index]);
      return account ? [accountSubject(account.id)] : [];
    });
    const roleRef = isReference(props.roleRef)
      ? { apiGroup: RBAC, kind: role?.kind ?? 'ClusterRole', name: props.roleRef.name }
      : props.roleRef;
    return { ...topLevelFields(props, ['roleRef', 'subjects'], at), roleRef, subjects };
  };

const accountBinding =
  (kind: string): Lowering =>
  (_props, at) => ({ roleRef: { apiGroup: RBAC, kind, name: at.node.id.name }, subjects: [accountSubject(at.owner)] });

const role: Lowering = (props, at) => ({ ...topLevelFields(props, ['rules', 'grants'], at), rules: rules(props, at) });

export const accessLowerings = {
  ServiceAccount: (props, at) => ({
    ...topLevelFields(props, ['rules', 'grants', 'clusterRules', 'imagePullSecrets'], at),
    imagePullSecrets: lowerPullSecrets(props.imagePullSecrets, ['imagePullSecrets'], at),
  }),
  Role: role,
  ClusterRole: role,
  RoleBinding: binding('Role', 'ClusterRole'),
  ClusterRoleBinding: binding('ClusterRole'),
  accountRole: (props, at) => ({ rules: rules(props, at) }),
  accountRoleBinding: accountBinding('Role'),
  accountClusterRole: (props) => ({ rules: props.clusterRules }),
  accountClusterRoleBinding: accountBinding('ClusterRole'),
} satisfies Record<string, Lowering>;
