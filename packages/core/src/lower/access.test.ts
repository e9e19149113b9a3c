import {
  clusterRole,
  clusterRoleBinding,
  configMap,
  existing,
  ingress,
  networkPolicy,
  roleBinding,
  serviceAccount,
} from '..';
import { codes, valid, web } from '../testing/model';

const readNodes = [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }];

test('every companion and subject of an exposed workload with a ClusterRole carries its namespace', () => {
  const account = serviceAccount('app', { clusterRules: readNodes });
  const viewer = clusterRole('viewer', { rules: readNodes });
  const result = valid([
    account,
    viewer,
    clusterRoleBinding('viewer', { roleRef: viewer, subjects: [account] }),
    web({ ports: [80] }, { serviceAccount: account, expose: true }),
  ]);
  expect(result.objects.map(({ kind, metadata }) => [kind, metadata.namespace, metadata.name].join(' '))).toEqual([
    'ServiceAccount shop app',
    'ClusterRole  shop:app',
    'ClusterRoleBinding  shop:app',
    'ClusterRole  viewer',
    'ClusterRoleBinding  viewer',
    'Deployment shop web',
    'Service shop web',
  ]);
  for (const name of ['shop:app', 'viewer']) {
    expect(result.get('ClusterRoleBinding', name)).toMatchObject({
      roleRef: { kind: 'ClusterRole', name },
      subjects: [{ kind: 'ServiceAccount', name: 'app', namespace: 'shop' }],
    });
  }
});

test('a grant becomes a rule on that one object', () => {
  const targets = [
    configMap('a'),
    existing.deployment('b'),
    existing(ingress('c', {})),
    existing(networkPolicy('d', {})),
  ];
  const result = valid([targets[0], serviceAccount('app', { grants: [{ on: targets, verbs: ['get'] }] })]);
  expect(
    result
      .get('Role', 'app')
      .rules.map(({ apiGroups, resources, resourceNames }) => [apiGroups, resources, resourceNames].join(' ')),
  ).toEqual([
    ' configmaps a',
    'apps deployments b',
    'networking.k8s.io ingresses c',
    'networking.k8s.io networkpolicies d',
  ]);
  expect(result.get('RoleBinding', 'app').roleRef).toEqual({
    apiGroup: 'rbac.authorization.k8s.io',
    kind: 'Role',
    name: 'app',
  });
});

test('a grant that a Role cannot give is refused', () => {
  const granting = (on) => codes(serviceAccount('app', { grants: [{ on, verbs: ['get'] }] }));
  expect(granting(existing.secret('a', { namespace: 'other' }))).toEqual(['reference/other-namespace']);
  expect(granting(existing.priorityClass('a'))).toEqual(['reference/wrong-kind']);
});

test('a RoleBinding takes a built-in ClusterRole, an account from elsewhere, and users', () => {
  const binding = roleBinding('view', {
    roleRef: existing.clusterRole('view'),
    subjects: [existing.serviceAccount('ci', { namespace: 'ci' }), { kind: 'Group', name: 'devs' }],
  });
  expect(valid(binding).get('RoleBinding', 'view').subjects).toMatchObject([
    { name: 'ci', namespace: 'ci' },
    { kind: 'Group' },
  ]);
});
