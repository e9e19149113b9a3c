import { kubeloom } from '../captured';
import { fileOf } from '../testing/files';
import { CONFIG, DEPLOYMENT, documents, PASSWORD, SECRET, SERVICE } from '../testing/manifests';

const diff = (old: string, next: string, ...flags: string[]) => kubeloom(['diff', fileOf(old), '-', ...flags], next);
const NEW_SELECTOR = DEPLOYMENT.replaceAll('app: web', 'app: site');

test('spelling out defaults and reordering objects changes nothing', async () => {
  const spelt = DEPLOYMENT.replace(
    'image: web:1',
    'image: web:1\n          imagePullPolicy: IfNotPresent\n          args: []\n          command: null',
  );
  expect(await diff(documents(CONFIG, DEPLOYMENT), documents(spelt, CONFIG))).toEqual({
    status: 0,
    stdout: 'No changes in 2 objects.\n',
    stderr: '',
  });
});

test('each object is listed with its fields, and the restarts are summed up', async () => {
  const next = DEPLOYMENT.replace('web:1', 'web:2').replace('env:', 'env:\n            - { name: A, value: b }');
  const { status, stdout } = await diff(documents(CONFIG, DEPLOYMENT, SECRET), documents(CONFIG, next, SERVICE));
  expect(status).toBe(0);
  expect(stdout).toBe(`~ Deployment/web: changed, and restarts pods
    ~ containers[main].image: "web:1" -> "web:2"
    + containers[main].env[A]: {"name":"A","value":"b"}
+ Service/web: added
- Secret/db: removed

1 added, 1 changed, 1 removed, 1 unchanged.
Restarts: Deployment/web.
`);
});

test('a refused change restarts nothing, and fails the command only when asked to', async () => {
  const { status, stdout } = await diff(DEPLOYMENT, NEW_SELECTOR);
  expect(status).toBe(0);
  expect(stdout).toContain('Refused: spec.selector is immutable.');
  expect(stdout).not.toMatch(/restart/i);
  expect((await diff(DEPLOYMENT, NEW_SELECTOR, '--fail-on-refused')).status).toBe(1);
  expect((await diff(DEPLOYMENT, DEPLOYMENT.replace('web:1', 'web:2'), '--fail-on-refused')).status).toBe(0);
});

test('a file in a ConfigMap is compared by line, with the readers that will not restart', async () => {
  const withFile = (line: string) => documents(`${CONFIG}  file: |\n    a\n    ${line}\n    c\n`, DEPLOYMENT);
  const { stdout } = await diff(withFile('old'), withFile('new'));
  expect(stdout).toContain(
    '    ~ data[file]:\n        - old\n        + new\n    Read by Deployment/web, whose pods keep running',
  );
});

test('a change at the end of a long value is shown', async () => {
  const withText = (end: string) => CONFIG.replace('héllo 世界', 'x'.repeat(500) + end);
  expect((await diff(withText('a'), withText('b'))).stdout).toMatch(/…x+a" -> …x+b"/);
});

test('a new order of named items is a change', async () => {
  const withEnv = (...names: string[]) =>
    DEPLOYMENT.replace(/env:[^]*/, `env: ${JSON.stringify(names.map((name) => ({ name })))}`);
  expect((await diff(withEnv('A', 'B'), withEnv('B', 'A'))).stdout).toContain(
    'containers[main].env (order): ["A","B"] -> ["B","A"]',
  );
});

test.each(['text', 'json'])("the %s names a Secret's keys and never its values", async (format) => {
  const next = `${SECRET.replace('hunter2', 'hunter3').replace('name: db', 'name: db\n  annotations: {copy: hunter3}')}  extra: hunter4\n`;
  const { stdout } = await diff(SECRET, next, '--format', format);
  expect(stdout).toMatch(/data\[password\][^]*data\[extra\]/);
  expect(stdout).not.toMatch(PASSWORD);
});

test('a side with no namespace is pointed to --namespace', async () => {
  const placed = CONFIG.replace('name: settings', 'name: settings\n  namespace: shop');
  expect((await diff(CONFIG, placed)).stderr).toContain('Add --namespace');
  expect((await diff(CONFIG, placed, '-n', 'shop')).stdout).toBe('No changes in 1 object.\n');
});

test('errors fail the new side only, and a side may be empty', async () => {
  const bad = SERVICE.replace('8080', '70000');
  expect(await diff(SERVICE, bad)).toMatchObject({ status: 1, stderr: expect.stringContaining('port/invalid-number') });
  expect(await diff(bad, SERVICE)).toMatchObject({ status: 0, stderr: expect.stringMatching(/has \d errors?/) });
  expect(await diff('', SERVICE)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('+ Service/web: added'),
    stderr: expect.stringContaining('has no objects'),
  });
});
