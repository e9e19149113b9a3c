import { kubeloom } from '../captured';
import { DEPLOYMENT, documents, PASSWORD, SECRET } from '../testing/manifests';

const explain = (text: string, ...args: string[]) => kubeloom(['explain', '-', ...args], text);

test.each([
  'containers[main].image',
  'containers.main.image',
  'spec.template.spec.containers[0].image',
  '.spec.template.spec.containers[main].image',
  'image',
])('a field may be named as %s', async (field) => {
  expect((await explain(DEPLOYMENT, 'deploy/web', field)).stdout).toBe(
    'Deployment/web\n  manifest  <stdin>:14  containers[main].image: "web:1"\n',
  );
});

test('defaults and the namespace option are told from what the manifest says', async () => {
  const { stdout } = await explain(DEPLOYMENT, 'Deployment/web', '-n', 'shop');
  expect(stdout).toMatch(/server default +containers\[main\]\.imagePullPolicy/);
  expect(stdout).toMatch(/--namespace +metadata\.namespace: "shop"/);
});

test("a Secret's key has its line and no value", async () => {
  const { stdout } = await explain(SECRET, 'Secret/db');
  expect(stdout).toMatch(/<stdin>:6 +data\[password\]: \(hidden\)/);
  expect(stdout).not.toMatch(PASSWORD);
});

test('an object in two namespaces must be named in full', async () => {
  const text = documents(
    ...['a', 'b'].map((namespace) => SECRET.replace('name: db', `name: db\n  namespace: ${namespace}`)),
  );
  expect(await explain(text, 'Secret/db')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Secret/a/db, Secret/b/db'),
  });
  expect((await explain(text, 'Secret/b/db')).stdout).toMatch(/^Secret\/db in b\n/);
});

test.each([
  [['web'], 'KIND/NAME'],
  [['Deployment/wbe'], 'Did you mean "Deployment/web"?'],
  [['Deployment/web', 'imgae'], 'Did you mean "image"?'],
])('%j is refused with a way on', async (args, message) => {
  expect(await explain(DEPLOYMENT, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each(['config-hash', 'example.com/config-hash', 'annotations.example.com/config-hash'])(
  'an annotation may be named as %s',
  async (field) => {
    const text = DEPLOYMENT.replace(
      '      labels:',
      '      annotations: { example.com/config-hash: abc }\n      labels:',
    );
    expect((await explain(text, 'deploy/web', field)).stdout).toMatch(/^Deployment\/web\n.*config-hash.*: "abc"\n$/);
  },
);
