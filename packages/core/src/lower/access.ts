import { isReference } from '../intents/intent';
import { nameOf } from '../resolve/reader';
import type { Data, Pointer } from '../values/data';
import { groupOf, type ObjectId } from '../values/objects';
import { topLevelFields } from './config';
import type { LowerContext, Lowering } from './context';
import { lowerPullSecrets } from './pod';

const RBAC = 'rbac.authorization.k8s.io';

/** The name of a built-in kind's resource. */
function plural(kind: string): string {
  const name = kind.toLowerCase();
  return name === 'endpoints' ? name : name.replace(/s$/, 'se').replace(/y$/, 'ie') + 's';
}

function grantRule(on: unknown, verbs: unknown, prop: Pointer, context: LowerContext): Data[] {
  const target = context.followNearby(on, undefined, prop);
  if (!target) return [];
  const { id, node } = target;
  const info = context.bundle.catalog.kind(id.kind, id.group);
  if (!info.builtIn) {
    return (
      context.fail(
        'reference/wrong-kind',
        prop,
        `The resource of ${nameOf(id)} is not a built-in one.`,
        'Write it out in `rules`.',
      ) ?? []
    );
  }
  if (info.scope === 'cluster' && context.node.namespaced) {
    context.fail(
      'reference/wrong-kind',
      prop,
      `A Role cannot give access to ${nameOf(id)}, which is cluster-wide.`,
      'Use a ClusterRole.',
    );
  }
  // The name of a Job may end in a hash.
  const name = node && id.kind === 'Job' ? context.bundle.finalObject(node).metadata.name : id.name;
  return [
    {
      apiGroups: [node ? groupOf(node.apiVersion) : info.group],
      resources: [plural(id.kind)],
      resourceNames: [name],
      verbs,
    },
  ];
}

function rules(props: Data, context: LowerContext): unknown[] {
  const granted = context.list(props.grants, ['grants']).flatMap((grant, index) => {
    const { on, verbs } = context.fields(grant, ['on', 'verbs'], ['grants', index]);
    return ([on].flat() as unknown[]).flatMap((each) => grantRule(each, verbs, ['grants', index], context));
  });
  return [...context.list(props.rules, ['rules']), ...granted];
}

function accountSubject({ name, namespace }: ObjectId, { bundle }: LowerContext): Data {
  return { kind: 'ServiceAccount', name, namespace: namespace ?? bundle.settings.openNamespace };
}

const binding =
  (...roleKinds: string[]): Lowering =>
  (props, context) => {
    const role = isReference(props.roleRef)
      ? context.followNearby(props.roleRef, roleKinds, ['roleRef'])?.id
      : undefined;
    const subjects = context.list(props.subjects, ['subjects']).flatMap((subject, index) => {
      if (!isReference(subject)) return [subject];
      const account = context.follow(subject, ['ServiceAccount'], ['subjects', index]);
      return account ? [accountSubject(account.id, context)] : [];
    });
    const roleRef = isReference(props.roleRef)
      ? { apiGroup: RBAC, kind: role?.kind ?? 'ClusterRole', name: props.roleRef.name }
      : props.roleRef;
    return { ...topLevelFields(props, ['roleRef', 'subjects'], context), roleRef, subjects };
  };

const accountBinding =
  (kind: string): Lowering =>
  (_props, context) => ({
    roleRef: { apiGroup: RBAC, kind, name: context.node.id.name },
    subjects: [accountSubject(context.owner, context)],
  });

const role: Lowering = (props, context) => ({
  ...topLevelFields(props, ['rules', 'grants'], context),
  rules: rules(props, context),
});

export const accessLowerings = {
  ServiceAccount: (props, context) => ({
    ...topLevelFields(props, ['rules', 'grants', 'clusterRules', 'imagePullSecrets'], context),
    imagePullSecrets: lowerPullSecrets(props.imagePullSecrets, ['imagePullSecrets'], context),
  }),
  Role: role,
  ClusterRole: role,
  RoleBinding: binding('Role', 'ClusterRole'),
  ClusterRoleBinding: binding('ClusterRole'),
  accountRole: (props, context) => ({ rules: rules(props, context) }),
  accountRoleBinding: accountBinding('Role'),
  accountClusterRole: (props) => ({ rules: props.clusterRules }),
  accountClusterRoleBinding: accountBinding('ClusterRole'),
} satisfies Record<string, Lowering>;
