import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, compile, configMap, deployment, input, secret, type Bundle } from '@kubeloom/core';
import { helmChart } from '@kubeloom/helm';
import { includeManifests, renderFolder, toYaml } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { TerraformStack, TerraformVariable, Testing } from 'cdktf';

const LEAK = /hunter2|aHVudGVyM/;
const password = input('password', { type: 'string', sensitive: true });
const shop = (inputs, items, more = {}): Bundle => bundle('shop', { namespace: 'shop', inputs, ...more }, [items]);
const db = (value, props = {}) => secret('db', { stringData: { value }, ...props });
const web = (fields, props = {}) =>
  deployment('web', { containers: { main: { image: 'web:1', ...fields } }, ...props });
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code).filter((code) => !code.startsWith('helm/'));
const textOf = ({ files }) => Object.values(files).join('\n');

const OPEN = [
  ['a module', terraformModule, 'variables.tf'],
  ['a chart', helmChart, 'values.yaml'],
] as const;

describe.each(OPEN)('in %s', (_, write, defaultsFile) => {
  describe('an unmarked input that stands in a Secret', () => {
    const [withDefault, required] = [input('pin', { default: 'hunter2' }), input('pin', { type: 'string' })];

    test.each([
      ['a default', shop([withDefault], db(withDefault)), {}],
      ['a given value', shop([required], db(`pg://app:${required}@db`)), { inputs: { pin: 'hunter2' } }],
    ])("has %s written only on the user's word", (_, app, options) => {
      expect(() => write(app, options)).toThrow(/render\/secret-values[^]*"pin"[^]*sensitive: false/);
      expect(textOf(write(app, { ...options, secrets: 'omit' }))).not.toMatch(LEAK);
      for (const word of [{ secrets: 'include' }, { allowSecrets: ['db'] }] as const) {
        const { files, secretFiles } = write(app, { ...options, ...word });
        expect(Object.keys(files).filter((name) => LEAK.test(files[name]!))).toEqual([defaultsFile]);
        expect(secretFiles).toEqual([defaultsFile]);
      }
    });

    test('is written as a marked one is', () => {
      const marked = input('pin', { type: 'string', sensitive: true });
      expect(write(shop([required], db(required))).files).toEqual(write(shop([marked], db(marked))).files);
    });

    test('keeps its default secret while one of its Secrets is not allowed', () => {
      const app = shop([withDefault], [db(withDefault), secret('other', { stringData: { a: withDefault } })]);
      expect(() => write(app, { allowSecrets: ['db'] })).toThrow('render/secret-values: Secret/other');
    });

    test('may stand in a plain field too once it says that it is no secret', () => {
      const app = (options) => {
        const host = input('host', { default: 'db.example', ...options });
        return shop([host, password], [db(`pg://app:${password}@${host}/shop`), web({ env: { HOST: host } })]);
      };
      expect(() => write(app({}))).toThrow(/input\/sensitive[^]*`sensitive: false`/);
      expect(write(app({ sensitive: false })).files[defaultsFile]).toContain('db.example');
    });
  });

  const user = input('user', { default: 'app', sensitive: false });

  test.each([
    `token=${password}\npassword=hunter2`,
    `password=hunter2\ntoken=${password}`,
    `${password}\nhunter2`,
    `${password}hunter2`,
    `hunter2${password}`,
    `hunter2 ${password}`,
    `{"token":"${password}","password":"hunter2"}`,
    `pg://app:hunter2@${password}`,
    `pg://${password}:hunter2@db`,
    `pg://app:hunter2${password}@db`,
    `pg://app:${password}@db:hunter2`,
    `pg://app:${password}@db?sslpassword=hunter2`,
    `pg://app:${password}@db pg://admin:hunter2@db`,
    `https://hooks.example/hunter2?user=${password}`,
    `${user}:hunter2:${password}`,
  ])('text that may hold a password (%#) is written only for a Secret that is allowed', (value) => {
    const app = shop([password, user], [db(value), configMap('c', { data: { user } })]);
    expect(() => write(app)).toThrow(/render\/secret-values[^]*--allow-secret db/);
    expect(textOf(write(app, { secrets: 'omit' }))).not.toMatch(LEAK);
    const { files, secretFiles } = write(app, { allowSecrets: ['db'] });
    expect(Object.keys(files).filter((name) => LEAK.test(files[name]!))).toEqual(secretFiles);
    expect(secretFiles).toHaveLength(1);
  });

  test.each([
    `postgres://app:${password}@db`,
    `postgres://${user}:${password}@db.shop.svc:5432/shop?sslmode=require`,
    `redis://:${password}@cache:6379/0`,
    `mongodb://app:${password}@a:27017,b:27017/shop`,
    `Bearer ${password}`,
    `${user}:${password}`,
    `USER=${user}\nPASSWORD="${password}"\nURL=pg://app:${password}@db\n`,
    JSON.stringify({ user, password }),
  ])('text with no room for one (%#) needs no flag', (value) => {
    expect(write(shop([password, user], [db(value), configMap('c', { data: { user } })])).secretFiles).toEqual([]);
  });

  test.each([{ sensitive: true }, {}])("the `oneOf` of a Secret's input is not written: %j", (options) => {
    const pin = input('pin', { oneOf: ['hunter2', 'hunter22'], ...options });
    const written = write(shop([pin], db(pin)));
    expect(JSON.stringify(written)).not.toMatch(LEAK);
    expect(written.diagnostics).toContainEqual(
      expect.objectContaining({ code: 'input/unchecked', severity: 'warning' }),
    );
  });
});

test("nor is it in a cdktf stack's preconditions", () => {
  const pin = input('pin', { oneOf: ['hunter2'], sensitive: true });
  const stack = new TerraformStack(Testing.app(), 'test');
  const inputs = { pin: new TerraformVariable(stack, 'pin', { sensitive: true }).stringValue };
  expect(codesOf(new CdktfBundle(stack, 'shop', shop([pin], db(pin)), { inputs }).compiled)).toEqual([
    'input/unchecked',
  ]);
  expect(Testing.synth(stack)).not.toMatch(LEAK);
});

describe.each([
  ['a folder', renderFolder, 'secret_shop_cache.yaml'],
  ['a module', terraformModule, 'main.tf'],
  ['a chart', helmChart, 'templates/secret_shop_cache.yaml'],
] as const)('%s', (_, write, file) => {
  const cache = secret('cache', { stringData: { port: '6379' } });
  const app = shop([], [db('hunter2'), cache, configMap('plain')]);

  test('allows one Secret at a time', () => {
    expect(() => write(app, { allowSecrets: ['cache'] })).toThrow(/1 error[^]*render\/secret-values: Secret\/db/);
    for (const name of ['cache', 'shop/cache', 'Secret/cache']) {
      const written = write(app, { allowSecrets: [name], secrets: 'omit' });
      expect(textOf(written)).not.toMatch(LEAK);
      expect(written.secretFiles).toEqual([file]);
      expect(written.files[file]).toContain(btoa('6379'));
    }
    expect(textOf(write(app, { allowSecrets: ['cache', 'db'] }))).toMatch(LEAK);
    expect(write(app, { secrets: 'omit' }).secretFiles).toEqual([]);
  });

  test.each([
    [['cahce'], /render\/unknown-secret[^]*Did you mean "cache"/],
    [['plain'], /no Secret "plain"/],
    [['db'], /Several Secrets[^]*"shop\/db" or "other\/db"/],
    ['cache', /allowSecrets/],
  ])('refuses to allow %j', (allowSecrets: any, message) => {
    const twins = shop([], [db('a'), db('b', { namespace: 'other' }), cache, configMap('plain')]);
    expect(() => write(twins, { allowSecrets, secrets: 'include' })).toThrow(message);
  });

  describe('that leaves a Secret out', () => {
    const omit = { secrets: 'omit' } as const;
    const watched = db('hunter2', { restartOnChange: true });

    test('has no hash of it, unless the user vouches for its strength', () => {
      const items = [watched, web({ envFrom: [watched] })];
      expect(() => write(shop([], items), omit)).toThrow(/render\/secret-hash: Secret\/db[^]*Deployment\/web/);
      const ignore = [{ code: 'render/secret-hash', object: 'Secret/db', reason: 'It is 32 random bytes.' }];
      expect(textOf(write(shop([], items, { ignore }), omit))).toContain('config-hash');
    });

    test("has no chart's checksum of it", () => {
      const pod = { annotations: { 'checksum/secret': 'abc' } };
      const items = [db('hunter2'), web({ envFrom: [db('hunter2')] }, { pod })];
      expect(() => write(shop([], items), omit)).toThrow('render/secret-hash');
    });

    test('keeps the hash of a ConfigMap', () => {
      const settings = configMap('settings', { data: { a: 'b' }, restartOnChange: true });
      const items = [db('hunter2'), settings, web({ envFrom: [db('hunter2'), settings] })];
      expect(textOf(write(shop([], items), omit))).toContain('config-hash');
    });
  });

  test.each(['kubectl.kubernetes.io/last-applied-configuration', 'kapp.k14s.io/original'])(
    'drops the copy that a dumped Secret has in %s',
    (key) => {
      const old = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { value: btoa('hunter2') } };
      const dump = { ...old, metadata: { name: 'db', annotations: { [key]: JSON.stringify(old), team: 'billing' } } };
      const patch = { 'Secret/db': { stringData: { value: 'new' } } };
      const included = includeManifests({ file: 'db.yaml', content: toYaml([dump]) }, { patch });
      const text = textOf(write(shop([], included), { secrets: 'include' }));
      expect(text).not.toMatch(LEAK);
      expect(text).toContain('billing');
    },
  );
});

test('a file with the hash of an allowed Secret is a secret file too', () => {
  const watched = db('hunter2', { restartOnChange: true });
  const { secretFiles } = renderFolder(shop([], [watched, web({ envFrom: [watched] })]), { allowSecrets: ['db'] });
  expect(secretFiles).toEqual(['secret_shop_db.yaml', 'deployment_shop_web.yaml']);
});

test.each([
  [{ type: 'string', sensitive: true }, ['input/wrong-value']],
  [{ type: 'string' }, ['input/wrong-value']],
  [{ default: 'trial' }, ['input/wrong-value']],
  [{ default: '', sensitive: true }, []],
  [{ type: 'string', sensitive: false }, []],
])("an empty value for a Secret's input %j gives %j", (options: any, codes) => {
  const pin = input('pin', options);
  expect(codesOf(compile(shop([pin], db(pin)), { inputs: { pin: '' } }))).toEqual(codes);
});
