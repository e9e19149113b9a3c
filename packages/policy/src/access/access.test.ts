import { clusterRole, envPatch, existing, networkPolicy, raw, role, roleBinding, serviceAccount } from '@kubeloom/core';
import { access } from '.';
import { broken, diagnose, LATE, web } from '../testing/judge';

const pack = access({ secretNames: /^LICENCE$/g, rules: { 'network-policy': 'off' } });

test.each([
  { DB_PASSWORD: 'hunter2' },
  { PGPASSWORD: 'hunter2' },
  { apiKey: 'hunter2' },
  { AWS_SECRET_ACCESS_KEY: 'hunter2' },
  { LICENCE: 'hunter2' },
  { URL: 'postgres://shop:hunter2@db/shop' },
  { URL: 'redis://:<late>@cache' },
  { GITHUB_TOKEN: LATE },
])('%p is a secret in plain text, whose value is not repeated', (env) => {
  const diagnostics = diagnose(pack, web({ env: env as any }));
  expect(diagnostics).toMatchObject([{ code: 'access/plain-secret' }]);
  expect(JSON.stringify(diagnostics)).not.toMatch(/hunter2|threw/);
});

test.each([
  { DB_PASSWORD: existing.secret('db').key('password') },
  { PASSWORD_FILE: '/run/password' },
  { TOKEN_TTL: 60 },
  { ALLOW_EMPTY_PASSWORD: 'yes' },
  { PASSWORD: '' },
  { BYPASS: 'cache' },
  { URL: 'postgres://shop:$(DB_PASSWORD)@db:5432/shop' },
  { URL: 'http://web:80/a@b' },
  { HOST: LATE },
])('%j is not', (env) => expect(broken(pack, web({ env: env as any }))).toEqual([]));

test('an env patch cannot carry a plain secret either', () => {
  expect(broken(pack, envPatch('p', existing.deployment('d'), { container: 'c', env: { API_TOKEN: 'x' } }))).toEqual([
    'plain-secret',
  ]);
});

test('wildcards and cluster-admin are found wherever a role comes from', () => {
  const named = { apiGroups: [''], resources: ['pods'], verbs: ['get'] };
  const found = diagnose(
    pack,
    role('named', { rules: [named] }),
    clusterRole('scale', { rules: [{ ...named, resources: ['*/scale'] }] }),
    serviceAccount('inline', { rules: [{ ...named, verbs: ['*'] }] }),
    roleBinding('admin', { roleRef: existing.clusterRole('cluster-admin'), subjects: [existing.serviceAccount('a')] }),
    raw({ apiVersion: 'iam.example.com/v1', kind: 'Role', metadata: { name: 'cloud' }, rules: [{ verbs: ['*'] }] }),
  );
  expect(found.map(({ object }) => object)).toEqual(['ClusterRole/scale', 'Role/inline', 'RoleBinding/admin']);
});

test('a workload needs a policy in its namespace that limits each direction asked for', () => {
  const closed = web().with({ network: { allowFrom: [] } });
  expect(broken(access(), closed)).toEqual([]);
  expect(broken(access(), web(), networkPolicy('deny', { allowFrom: [] }))).toEqual([]);
  expect(
    broken(
      access(),
      web(),
      raw({
        apiVersion: 'networking.k8s.io/v1',
        kind: 'NetworkPolicy',
        metadata: { name: 'deny' },
        spec: { podSelector: {} },
      }),
    ),
  ).toEqual([]);
  expect(broken(access(), web(), networkPolicy('deny', { namespace: 'other', allowFrom: [] }))).toEqual([
    'network-policy',
  ]);
  expect(broken(access(), web().with({ network: { allowTo: [] } }))).toEqual(['network-policy']);
  expect(broken(access({ directions: ['Ingress', 'Egress'] }), closed)).toEqual(['network-policy']);
});
