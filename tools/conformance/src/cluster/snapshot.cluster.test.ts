import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { takeSnapshot } from '@kubeloom/cluster/internal';
import { startLab, toolBinary, type Json, type Lab } from '@kubeloom/lab';

const PLANTED = 'planted-4f9c1e';
const CONFIG_MAPS = 520;

let lab: Lab;
let folder: string;
let env: NodeJS.ProcessEnv;

const inShop = (kind: string, name: string, fields: Json = {}, apiVersion = 'v1') => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'shop' },
  ...fields,
});
const file = (name: string, content: Json): string => {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, undefined, 2));
  return join(folder, name);
};
const deployment = (main: Json) =>
  inShop(
    'Deployment',
    'web',
    {
      spec: {
        selector: { matchLabels: { app: 'web' } },
        template: {
          metadata: { labels: { app: 'web' } },
          spec: { containers: [{ name: 'main', image: 'web:1', ...main }] },
        },
      },
    },
    'apps/v1',
  );
const reading = (key: string) =>
  deployment({ env: [{ name: 'KEY', valueFrom: { secretKeyRef: { name: 'stripe', key } } }] });

async function check(object: Json, ...files: string[]) {
  const flags = files.flatMap((each) => ['--cluster', each]);
  const { status, stdout, stderr } = await kubeloom(['check', file('app.json', object), '--format', 'json', ...flags]);
  // A slow machine shows its progress.
  return {
    status,
    stderr: stderr.replace(/^(Reading|Checking).*\n/gm, ''),
    diagnostics: status === 2 ? [] : JSON.parse(stdout).diagnostics,
  };
}

beforeAll(async () => {
  lab = await startLab();
  folder = lab.tempFolder();
  env = { PATH: dirname(await toolBinary('kubectl')), HOME: folder, KUBECONFIG: lab.kubeconfig };
  await lab.createNamespace('shop');
  await lab.create({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'a' },
    status: { allocatable: { cpu: 8, memory: '8Gi', pods: 9 } },
  });
  const container = {
    name: 'main',
    image: 'app:1',
    args: [PLANTED],
    env: [{ name: 'KEY', value: PLANTED }],
    resources: { requests: { cpu: 3 } },
  };
  const items = [
    inShop('Secret', 'stripe', { stringData: { apiKey: PLANTED } }),
    inShop('ConfigMap', 'settings', { data: { url: PLANTED } }),
    inShop('Pod', 'other', { spec: { nodeName: 'a', containers: [container] } }),
    { ...deployment(container), metadata: { name: 'old', namespace: 'shop', annotations: { note: PLANTED } } },
  ];
  // kubectl keeps a copy of each in an annotation.
  await lab.kubectl(['apply', '-f', '-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  await Promise.all(
    Array.from({ length: CONFIG_MAPS }, (_, index) => lab.create(inShop('ConfigMap', `page-${index}`))),
  );
});
afterAll(() => lab?.stop());

describe('with every right', () => {
  let path: string;
  beforeAll(async () => {
    path = join(folder, 'cluster.json');
    expect(await kubeloom(['snapshot', '-o', path], '', env)).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.not.stringContaining('note:'),
    });
  });

  test("it holds no Secret's value and no variable", () => {
    const text = readFileSync(path, 'utf8');
    expect(text).toContain('"apiKey"');
    for (const secret of [PLANTED, Buffer.from(PLANTED).toString('base64')]) expect(text).not.toContain(secret);
  });

  test('it has every page of a list', () => {
    const { items } = JSON.parse(readFileSync(path, 'utf8'));
    expect(items.filter(({ metadata }: Json) => metadata.name.startsWith('page-'))).toHaveLength(CONFIG_MAPS);
  });

  test('check finds what the cluster lacks, at the line', async () => {
    expect(await check(reading('apiKey'), path)).toEqual({ status: 0, stderr: '', diagnostics: [] });
    const { status, diagnostics } = await check(reading('apikey'), path);
    expect([status, diagnostics]).toMatchObject([1, [{ code: 'cluster/missing-key' }]]);
    expect(readFileSync(diagnostics[0].file, 'utf8').split('\n')[diagnostics[0].line - 1]).toContain('"apikey"');
    expect((await check(inShop('Queue', 'orders', {}, 'example.com/v1'), path)).diagnostics).toMatchObject([
      { code: 'cluster/unserved-kind' },
    ]);
  });
});

test.each(['yaml', 'json'])('check takes `kubectl get -o %s`, and notes what it does not show', async (format) => {
  const dumps = await Promise.all(
    [['nodes'], ['pods,secrets', '-n', 'shop']].map(async (args, index) =>
      file(`${index}.${format}`, (await lab.kubectl(['get', ...args, '-o', format])).stdout),
    ),
  );
  const { status, stderr, diagnostics } = await check(deployment({ resources: { requests: { cpu: 6 } } }), ...dumps);
  expect([status, diagnostics]).toMatchObject([0, [{ code: 'cluster/unschedulable' }]]);
  expect(stderr).toMatch(/^note: Not judged.*ResourceQuota[^\n]*\n$/);
});

test('a team that may read only some kinds in its namespace gets those', async () => {
  const rbac = 'rbac.authorization.k8s.io/v1';
  await lab.create(
    inShop(
      'Role',
      'team',
      { rules: [{ apiGroups: [''], resources: ['pods', 'namespaces', 'configmaps'], verbs: ['get', 'list'] }] },
      rbac,
    ),
  );
  await lab.create(
    inShop(
      'RoleBinding',
      'team',
      { roleRef: { kind: 'Role', name: 'team' }, subjects: [{ kind: 'User', name: 'team' }] },
      rbac,
    ),
  );
  const config = JSON.parse(readFileSync(lab.kubeconfig, 'utf8'));
  config.users.push({ name: 'team', user: { ...config.users[0].user, as: 'team' } });
  config.contexts.push({ name: 'team', context: { cluster: 'lab', user: 'team' } });

  const { status, stdout, stderr } = await kubeloom(['snapshot', '-n', 'shop', '--context', 'team'], '', {
    ...env,
    KUBECONFIG: file('config', config),
  });
  expect([status, stderr]).toEqual([0, expect.stringContaining('note: The server did not list these')]);
  const { shown, items } = JSON.parse(stdout);
  expect(shown).toMatchObject({ Pod: ['shop'], ConfigMap: ['shop'], Secret: [], Node: [] });
  expect(items.filter(({ kind }: Json) => kind === 'Namespace')).toHaveLength(1);
  expect(await check(reading('nothing'), file('team.json', stdout))).toMatchObject({
    status: 0,
    diagnostics: [],
    stderr: expect.stringContaining('Secret'),
  });
});

test('a list that expires between its pages is read again from the start', async () => {
  let hasExpired = false;
  const { file: taken } = await takeSnapshot(async (path) => {
    if (/continue=./.test(path) && !hasExpired) return ((hasExpired = true), { refusal: 'Expired' });
    return { body: (await lab.request('GET', path)).body };
  });
  expect([hasExpired, taken.items.filter(({ metadata }) => metadata.name.startsWith('page-')).length]).toEqual([
    true,
    CONFIG_MAPS,
  ]);
});

test('with no kubectl, or no such context, nothing is written', async () => {
  const path = join(folder, 'none.json');
  expect(await kubeloom(['snapshot', '-o', path], '', { ...env, PATH: folder })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('kubectl is not on the PATH'),
  });
  expect(await kubeloom(['snapshot', '-o', path, '--context', 'prod'], '', env)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/kubectl failed: .*prod/),
  });
  expect(existsSync(path)).toBe(false);
});

test("it overwrites no one else's file", async () => {
  expect((await kubeloom(['snapshot', '-o', file('notes.json', '{"mine":1}')], '', env)).stderr).toContain('--force');
});

test.each([
  ['', 'is empty'],
  [`{"kind": "List", "items": [{"data": {"key": "${PLANTED}"`, 'bad.json:1'],
  ['error: You must be logged in to the server', 'lacks apiVersion'],
])('a file that is no snapshot is refused: %#', async (text, message) => {
  const { status, stderr } = await check(reading('apiKey'), file('bad.json', text));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain(PLANTED);
});
