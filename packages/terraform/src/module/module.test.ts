import { bundle, configMap, deployment, envPatch, existing, input, raw, secret, service } from '@kubeloom/core';
import { terraformModule } from '.';

const tag = input('tag', { default: '1.4.2', description: 'The <b>release</b> | tag' });
const password = input('password', { type: 'string', sensitive: true });
const web = (props = {}, main = {}) =>
  deployment('web', { containers: { main: { image: 'web:1', ...main } }, ...props });
const filesOf = (items, options = {}, settings = {}) =>
  terraformModule(bundle('shop', settings, [items]), options).files;
const squeezed = (text) => text.replace(/\s+/g, ' ');

test('a bundle with no namespace takes one as a variable, and its addresses have none', () => {
  const files = filesOf([
    web(),
    existing.daemonSet('agent'),
    envPatch('p', existing.daemonSet('agent'), { container: 'c', env: { A: 'b' } }),
  ]);
  expect(files['main.tf']).toContain('resource "kubernetes_manifest" "deployment_web"');
  expect(files['main.tf']!.match(/namespace += var.namespace/g)).toHaveLength(2);
  expect(files['variables.tf']).toContain('variable "namespace"');
});

test.each([
  [{ namespace: 'shop' }, {}],
  [{}, { namespace: 'shop' }],
])('a fixed namespace is no variable: %j %j', (options, settings) => {
  const files = filesOf(web(), options, settings);
  expect(files['main.tf']).toContain('"deployment_shop_web"');
  expect(files['variables.tf']).not.toContain('variable "');
});

test('it has no provider or backend block, and the same model gives the same files', () => {
  const make = () =>
    filesOf(
      [web({}, { image: `web:${tag}` }), secret('s', { stringData: { password } })],
      {},
      { inputs: [tag, password] },
    );
  expect(make()).toEqual(make());
  expect(Object.values({ ...make(), 'README.md': '' }).join('\n')).not.toMatch(/^\s*(provider|backend) "/m);
});

test('text of several lines is a heredoc', () => {
  expect(filesOf(configMap('c', { data: { a: 'one\n  ${two}\n', b: 'one\ntwo' } }))['main.tf']).toContain(`
    data = {
      a = <<-EOT
        one
          $\${two}
      EOT
      b = chomp(<<-EOT
        one
        two
      EOT
      )
    }`);
});

test('text that ends in an input is no heredoc, whose `chomp` would cut the line breaks of the value', () => {
  const tail = input('tail', { default: '' });
  const app = bundle('shop', { inputs: [tail] }, [configMap('c', { data: { a: `one\ntwo\n${tail}` } })]);
  expect(terraformModule(app).files['main.tf']).toContain(' = "one\\ntwo\\n${var.tail}"');
});

test('a key is kept when another key is its escaped form', () => {
  const spec = { '${a}': 1, '$${a}': 2 };
  const widget = raw({ apiVersion: 'x.io/v1', kind: 'Widget', metadata: { name: 'w' }, spec });
  expect(squeezed(filesOf(widget)['main.tf'])).toContain('spec = { "$${a}" = 1 "${"$$\\u007b"}a}" = 2 }');
});

test('a number or boolean keeps its type in a kind with no schema', () => {
  const [n, on] = [input('n', { default: 1 }), input('on', { default: true })];
  const widget = raw({ apiVersion: 'x.io/v1', kind: 'Widget', metadata: { name: 'w' }, spec: { n, on, text: `${n}` } });
  expect(squeezed(filesOf(widget, {}, { inputs: [n, on] })['main.tf'])).toContain(
    'n = var.n on = var.on text = tostring(var.n)',
  );
});

test('a hash is written once, however many workloads carry it', () => {
  const config = configMap('c', { data: { a: `needle ${tag}` }, restartOnChange: true });
  const users = ['a', 'b', 'c'].map((name) =>
    deployment(name, { containers: { main: { image: 'a:1', envFrom: [config] } } }),
  );
  expect(filesOf([config, users], {}, { inputs: [tag] })['main.tf']!.match(/needle/g)).toHaveLength(2);
});

test('the options that name things are written as references', () => {
  const lifecycle = {
    preventDestroy: true,
    ignoreChanges: ['manifest.spec.replicas'],
    precondition: [{ condition: 'var.namespace != "x"', errorMessage: 'Not ${x}.' }],
  };
  const options = {
    provider: { alias: 'east' },
    dependsOn: ['helm_release.a'],
    resources: { 'Deployment/web': { lifecycle } },
  };
  const files = filesOf(web(), options);
  for (const part of [
    'provider = kubernetes.east',
    'depends_on = [helm_release.a]',
    'prevent_destroy = true ignore_changes = [manifest.spec.replicas]',
    'condition = var.namespace != "x" error_message = "Not $${x}."',
  ])
    expect(squeezed(files['main.tf'])).toContain(part);
  expect(files['versions.tf']).toContain('configuration_aliases = [kubernetes.east]');
});

test.each([
  { dependsOn: ['a } b'] },
  { provider: 'east' },
  { calledAs: 'a b' },
  { secrets: 'keep' },
  { movedFrom: { prefix: 'a' } },
  { wiat: 'rollout' },
])('%j is refused', (options) => expect(() => filesOf(web(), options)).toThrow('cdktf/invalid-option'));

test.each(['version', 'namespace'])('an input named %s is refused', (name) => {
  expect(() => filesOf(web(), {}, { inputs: [input(name, { default: 'a' })] })).toThrow(
    `The input "${name}" cannot be a variable`,
  );
});

describe('secret values', () => {
  const literal = secret('db', { stringData: { a: 'hunter2' } });
  const user = web({}, { envFrom: [literal] });

  test('are refused, left out or written', () => {
    expect(() => filesOf([literal, user])).toThrow('render/secret-values');
    expect(filesOf([literal, user], { secrets: 'omit' })['main.tf']).not.toContain('secret_db');
    expect(filesOf([literal, user], { secrets: 'include' })['main.tf']).toContain(btoa('hunter2'));
  });

  describe('beside an input', () => {
    const host = input('host', { default: 'db', sensitive: false });
    const settings = { inputs: [host] };
    const withUrl = (url: string, props = {}) => {
      const db = secret('db', { stringData: { url }, ...props });
      return [db, web({}, { envFrom: [db] })];
    };
    const mixed = `pg://app:hunter2@${host}`;

    test('are refused or left out too', () => {
      expect(() => filesOf(withUrl(mixed), {}, settings)).toThrow('render/secret-values');
      expect(Object.values(filesOf(withUrl(mixed), { secrets: 'omit' }, settings)).join()).not.toContain('hunter2');
    });

    test('cannot be left out of a hash that Terraform works out', () => {
      const items = withUrl(mixed, { restartOnChange: true });
      expect(() => filesOf(items, { secrets: 'omit' }, settings)).toThrow(/render\/secret-values[^]*restartOnChange/);
    });

    test.each([
      [`pg://app:${password}@${host}`, [host, password]],
      [`${host}`, [host]],
    ])('a URL of inputs holds none (%#)', (url, inputs) => {
      expect(filesOf(withUrl(url), {}, { inputs })['main.tf']).toContain('secret_db');
    });
  });

  test.each(['refuse', 'omit', 'include'])('that SOPS has encrypted are refused by name, with %s', (secrets) => {
    const cipher = 'ENC[AES256_GCM,data:YQ==,type:str]';
    const fields = { stringData: { a: cipher }, sops: { mac: cipher } };
    const encrypted = raw({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, ...fields });
    expect(() => filesOf(encrypted, { secrets })).toThrow('SOPS has encrypted this object');
  });

  test("a sensitive input's default is one too, and is never in the README", () => {
    const inputs = [input('pin', { default: 'hunter2', sensitive: true })];
    const db = secret('db', { stringData: { pin: inputs[0] } });
    expect(() => filesOf(db, {}, { inputs })).toThrow(/render\/secret-values[^]*"pin"/);
    expect(Object.values(filesOf(db, { secrets: 'omit' }, { inputs })).join()).not.toContain('hunter2');
    expect(filesOf(db, { secrets: 'include' }, { inputs })['README.md']).not.toContain('hunter2');
  });
});

describe('moved blocks', () => {
  test.each([
    [{}, 'moved.tf.example', 'deployment_<NAMESPACE>_web to = module.shop.kubernetes_manifest.deployment_web'],
    [
      { namespace: 'a', calledAs: 'app' },
      'moved.tf.example',
      'deployment_a_web to = module.app.kubernetes_manifest.deployment_a_web',
    ],
    [
      { calledAs: false, movedFrom: { namespace: 'a', addressPrefix: 'eu' } },
      'moved.tf',
      'eu_deployment_a_web to = kubernetes_manifest.deployment_web',
    ],
  ])('%j', (options, file, move) =>
    expect(squeezed(filesOf(web(), options)[file])).toContain(`from = kubernetes_manifest.${move}`),
  );

  test('a root module with the same addresses needs none', () => {
    expect(Object.keys(filesOf(web(), { namespace: 'a', calledAs: false, movedFrom: {} }))).not.toContain('moved.tf');
  });
});

test('Services that share a name are told apart by namespace', () => {
  const inNamespace = (namespace) => service('s', { namespace, selector: { a: 'b' }, ports: { http: 80 } });
  expect(filesOf([inNamespace('a'), inNamespace('b')])['outputs.tf']).toMatch(
    /"a\/s" = \{[^]*"s\.a\.svc"[^]*"b\/s" = \{/,
  );
});

test("the README's root module configures the provider, and declares each variable that it passes", () => {
  const password = input('password', { type: 'string', sensitive: true });
  const readme = filesOf(secret('db', { stringData: { password } }), {}, { inputs: [password] })['README.md'];
  expect(readme).toMatch(/provider "kubernetes" {[^]*variable "password" {\n {2}sensitive = true[^]*= var.password/);
});

test('a description stays text in the README', () => {
  expect(filesOf(web({}, { args: [tag] }), {}, { inputs: [tag] })['README.md']).toContain(
    '| `tag` | string | "1.4.2" | The \\<b\\>release\\</b\\> \\| tag. |',
  );
});
