import { Cdk8sBundle } from '@kubeloom/cdk8s';
import { CdktfBundle } from '@kubeloom/cdktf';
import {
  bundle,
  compile,
  concat,
  configMap,
  deployment,
  env,
  equals,
  existing,
  ingress,
  input,
  secret,
  text,
  when,
} from '@kubeloom/core';
import { helmChart } from '@kubeloom/helm';
import { renderFolder } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { App as Cdk8sApp, Chart } from 'cdk8s';
import { TerraformStack, TerraformVariable, Testing, type App } from 'cdktf';
import { parse, stringify } from 'yaml';

// As from plain JavaScript: types.test.ts has what the type checker refuses.
const on: any = input('on', { default: false });
const n: any = input('n', { default: 2 });
const tag: any = input('tag', { default: 'v1.4.2-abcdef' });
const name: any = input('name', { default: 'a "b" <c>\\\n' });
const stage: any = input('stage', { oneOf: ['dev', 'prod'], default: 'dev' });
const password: any = input('password', { type: 'string' });
const list: any = input('list', { type: 'list', default: [] });

const web = (main = {}, props = {}) =>
  deployment('web', { containers: { main: { image: 'web:1', ...main } }, ...props });
const shop = (inputs, ...items) => bundle('shop', { namespace: 'shop', inputs }, items);
const stack = () => new TerraformStack(Testing.app() as App, 'test');
const lineHere = () => Number(/:(\d+):\d+\)?$/.exec(new Error().stack!.split('\n')[2]!)![1]);

const OUTPUTS = Object.entries<(app: any) => unknown>({
  folder: (app) => renderFolder(app),
  chart: (app) => helmChart(app),
  module: (app) => terraformModule(app),
  cdk8s: (app) => new Cdk8sBundle(new Chart(new Cdk8sApp(), 'c'), 'b', app),
  cdktf: (app) => new CdktfBundle(stack(), 'b', app),
});

function valueOf(inputs, value, values = {}) {
  const compiled = compile(shop(inputs, configMap('c', { data: { value } })), { inputs: values });
  expect(compiled.diagnostics).toEqual([]);
  return compiled.get('ConfigMap', 'c').data!.value;
}

describe.each(OUTPUTS)('the %s refuses, by name and with what to write,', (_, write) => {
  test.each([
    ['`&&`', on, on && ingress('web', { defaultBackend: { service: { name: 'a', port: { number: 80 } } } })],
    ['`?:`', on, web({ args: [on ? 'a' : 'b'] })],
    ['`===`', stage, web({}, { replicas: stage === 'prod' ? 5 : 1 })],
  ])('%s', (_, given, item) => {
    expect(() => write(shop([given], item))).toThrow(
      new RegExp(`input/unused\\n.*"${given.name}".*\\n.*when\\(${given.name}, `),
    );
  });

  test.each([
    ['toUpperCase', (given) => given.toUpperCase()],
    ['toLowerCase', (given) => given.toLowerCase()],
    ['slice', (given) => given.slice(0, 7)],
    ['replace', (given) => given.replace(/\./g, '-')],
    ['a cleaning', (given) => given.replace(/[^a-z0-9]/g, '')],
    ['split', (given) => given.split(':').at(-1)],
    ["a shell's quoting", (given) => given.replaceAll("'", "'\\''")],
    ['encodeURI', encodeURI],
    ['URLSearchParams', (given) => String(new URLSearchParams({ given }))],
  ])('%s on a template literal', (_, change) => {
    const [item, line] = [configMap('c', { data: { tag, changed: change(`${tag}`) } }), lineHere()];
    expect(() => write(shop([tag], item))).toThrow(
      new RegExp(`test\\.ts:${line}:\\d+: error input/altered.*\\n.*"tag".*\\n.*tag\\.map\\(`),
    );
  });

  test('a copy of its fields', () => {
    const data = stringify(structuredClone({ tag }));
    expect(() => write(shop([tag], configMap('c', { data: { tag, data } })))).toThrow(/input\/altered.*\n.*"tag"/);
  });

  test.each([
    ['Buffer', (given) => Buffer.from(given).toString('base64')],
    ['btoa', btoa],
  ])('Base64 by %s in a pull secret, once or twice', (_, encode) => {
    const config = JSON.stringify({ auths: { 'registry.example': { auth: encode(`u:${password}`) } } });
    for (const fields of [{ stringData: { config } }, { data: { config: encode(config) } }])
      expect(() => write(shop([password], secret('pull', fields)))).toThrow(
        /input\/altered.*\n.*"password".*\n.*text\.base64/,
      );
  });
});

test.each<[() => unknown, RegExp]>([
  [() => n + 1, /calculate with the input "n".*\n.*n\.map\(/],
  [() => n * 2, /calculate with the input "n"/],
  [() => n > 1, /compare or calculate with the input "n"/],
  [() => on + '', /the input "on".*\n.*template literal/],
  [() => tag.toUpperCase(), /use `toUpperCase` on the input "tag".*\n.*tag\.map\(\(value\) => value\.toUpperCase/],
  [() => tag.startsWith('v'), /use `startsWith` on the input "tag"/],
  [() => tag.length, /use `length` on the input "tag"/],
  [() => n.toFixed(1), /use `toFixed` on the input "n"/],
  [() => text.base64(tag).slice(1), /a value made from the input "tag"/],
  [() => when(on, () => 1), /A branch of `when` is a function/],
  [() => when(undefined as any, 1), /The test of `when` is undefined/],
  [() => on.map(() => NaN), /`\.map\(\)` returned NaN/],
  [() => `${list}`, /Text cannot hold the input "list"/],
  [() => [...(list as any)], /go through the input "list"/],
  [() => (list as any).join(','), /go through the input "list"/],
  [() => (tag as any).each(String), /no list or map input/],
  [() => concat(list, tag as any), /which is no list/],
  [() => text.truncate(tag, 1001), /from 0 to 1000/],
])("%s throws at the user's line", (misuse, message) => {
  expect(misuse).toThrow(message);
  try {
    misuse();
  } catch (error: any) {
    expect(error.stack.split('\n').find((line) => /^ +at /.test(line))).toContain(__filename);
  }
});

describe('the right value comes of', () => {
  test('`when`, `equals` and `.map()`', () => {
    const replicas = (value, inputs) =>
      compile(shop([stage, n, on], web({ args: [`${stage}${n}${on}`] }, { replicas: value })), { inputs }).get(
        'Deployment',
        'web',
      ).spec!.replicas;
    expect([{ stage: 'prod' }, {}].map((given) => replicas(when(equals(stage, 'prod'), 5, 1), given))).toEqual([5, 1]);
    expect([{ on: true }, {}].map((given) => replicas(when(on, 3), given))).toEqual([3, undefined]);
    expect(
      replicas(
        n.map((value) => value + 1),
        {},
      ),
    ).toBe(3);
    expect(valueOf([tag], `<${tag.map((value) => value.toUpperCase().slice(0, 7))}>`)).toBe('<V1.4.2->');
  });

  test('JSON.stringify, at any depth', () => {
    const json = (given) =>
      JSON.stringify(
        { ...given, text: `x${given.name}${given.n}`, inner: JSON.stringify([given.name, given.on]) },
        undefined,
        2,
      );
    const values = { on: false, n: 2, name: 'a "b" <c>\\\n' };
    expect(valueOf([on, n, name], json({ on, n, name }))).toBe(json(values));
    expect(valueOf([on, n, name], text.json({ on, n, name }))).toBe(JSON.stringify(values));
  });

  test('encodeURIComponent and text.base64, which a module and a chart write with no flag', () => {
    const value = "p@ss/w rd!'é";
    const app = shop(
      [password],
      secret('db', {
        stringData: { url: `pg://app:${encodeURIComponent(password)}@db/shop`, auth: text.base64(password) },
      }),
    );
    const { data } = compile(app, { inputs: { password: value } }).get('Secret', 'db');
    expect(atob(data!.url!)).toBe(`pg://app:${encodeURIComponent(value)}@db/shop`);
    expect(atob(data!.auth!)).toBe(Buffer.from(value).toString('base64'));
    expect([helmChart(app).secretFiles, terraformModule(app).secretFiles]).toEqual([[], []]);
  });

  test('a YAML library that quotes as JSON does', () => {
    const yaml = valueOf([on, name], stringify({ on, name, text: `x${name}` }, { lineWidth: 0 }));
    expect(parse(yaml!)).toEqual({ on: false, name: 'a "b" <c>\\\n', text: 'xa "b" <c>\\\n' });
  });

  test('env.literal', () => {
    const { objects } = compile(shop([tag], web({ args: [env.literal(tag), env.literal(`$(A)${tag}`)] })), {
      inputs: { tag: '$(B)$$' },
    });
    expect((objects[0] as any).spec.template.spec.containers[0].args).toEqual(['$$(B)$$$$', '$$(A)$$(B)$$$$']);
  });

  test('an existing Secret that an input names', () => {
    const db = existing.secret(tag, { keys: ['url'] });
    const model = (key) => shop([tag], web({ env: { URL: db.key(key) }, envFrom: [db], mounts: { '/db': db } }));
    const compiled = compile(model('url'), { inputs: { tag: 'db' } });
    expect(compiled.diagnostics).toEqual([]);
    expect(compiled.get('Deployment', 'web').spec!.template.spec).toMatchObject({
      containers: [
        { env: [{ valueFrom: { secretKeyRef: { name: 'db' } } }], envFrom: [{ secretRef: { name: 'db' } }] },
      ],
      volumes: [{ secret: { secretName: 'db' } }],
    });
    expect(compile(model('uri')).diagnostics).toMatchObject([{ message: expect.stringContaining('uri') }]);
    expect(helmChart(model('url')).files['templates/deployment_shop_web.yaml']).toMatch(/secretName: .*\.Values\.tag/);
    expect(terraformModule(model('url')).files['main.tf']).toMatch(/secretName += var\.tag/);
  });
});

describe('.map() of an input that may be anything', () => {
  const app = shop([tag], configMap('c', { data: { a: tag.map((value) => value.toUpperCase()) } }));
  const REFUSAL = /input\/map.*\n.*"tag" cannot run.*\n.*oneOf/;

  test('is refused where the value comes later', () => {
    expect(() => helmChart(app)).toThrow(REFUSAL);
    expect(() => terraformModule(app)).toThrow(REFUSAL);
    const scope = stack();
    const token = new TerraformVariable(scope, 'tag', {}).stringValue;
    expect(() => new CdktfBundle(scope, 'b', app, { inputs: { tag: token } })).toThrow(REFUSAL);
    expect(new CdktfBundle(stack(), 'b', app).compiled.get('ConfigMap', 'c').data).toEqual({ a: 'V1.4.2-ABCDEF' });
  });

  test.each([
    [() => undefined, 'returned undefined'],
    [() => NaN, 'returned NaN'],
    [() => `${n}`, 'returned another input'],
    [JSON.parse, 'threw'],
  ])('is reported when its function fails, without a secret: %s', (change, outcome) => {
    const item = secret('s', { stringData: { a: password.map(change) } });
    const { diagnostics } = compile(shop([password], item), { inputs: { password: 'hunter2' } });
    expect(diagnostics).toMatchObject([{ code: 'input/map', message: expect.stringContaining(outcome) }]);
    expect(JSON.stringify(diagnostics)).not.toContain('hunter2');
  });
});

test("an output's option cannot hold an input", () => {
  const app = shop([tag], configMap('c', { data: { tag } }));
  for (const appVersion of [tag, `v${tag}`])
    expect(() => helmChart(app, { appVersion })).toThrow('appVersion holds an input');
});

describe('in a Secret', () => {
  test.each([
    ['a branch', [on], when(on, 'hunter2', 'other')],
    ['a result of `.map()`', [stage], stage.map((value) => `hunter2-${value}`)],
    ['a fallback', [password], text.fallback(password, 'hunter2')],
    ['what a secret is compared with', [password], when(equals(password, 'hunter2'), '', password)],
    ['encoded text', [password], text.base64(`hunter2 ${password}`)],
  ])('%s is a secret value', (_, inputs, value) => {
    for (const write of [helmChart, terraformModule])
      expect(() => write(shop(inputs, secret('s', { stringData: { value } })))).toThrow('render/secret-values');
  });

  test('a test does not become sensitive, and a sensitive input is no test elsewhere', () => {
    const db = secret('s', { stringData: { password: when(on, password) } });
    expect(() => helmChart(shop([on, password], db, web({ stdin: on })))).not.toThrow();
    expect(() => helmChart(shop([on, password], db, web({ stdin: when(password, true, false) })))).toThrow(
      'input/sensitive',
    );
  });
});

test.each([
  ['chart', helmChart],
  ['module', terraformModule],
])('a %s grows with its workloads plus the inputs that they watch, not with their product', (_, write: any) => {
  const sizeOf = (workloads: number, count: number) => {
    const inputs = Array.from({ length: count }, (_, index) => input(`v${index}`, { default: 'a' }));
    const config = configMap('c', {
      data: Object.fromEntries(inputs.map((each) => [each.name, each])),
      restartOnChange: true,
    });
    const items = Array.from({ length: workloads }, (_, index) => {
      const own = configMap(`c${index}`, { data: { a: 'b' }, restartOnChange: true });
      return [own, deployment(`w${index}`, { containers: { main: { image: 'web:1', envFrom: [config, own] } } })];
    });
    return Object.values(write(bundle('shop', { inputs }, [config, items])).files).join('').length;
  };
  expect(sizeOf(60, 60)).toBeLessThan(sizeOf(60, 10) + sizeOf(1, 60));
});

describe('a missing value in a template literal', () => {
  const versions: any = {};
  test.each([
    [web({ image: `web:${versions.typo}` }), 'value/stringified-undefined'],
    [web({ image: `${tag}/web:${versions.typo}` }), 'value/stringified-undefined'],
    [web({ env: { URL: `http://${versions.typo}/x` } }), 'value/stringified-undefined'],
    [web({ env: { WORKERS: `${versions.typo * 2}` } }), 'value/stringified-undefined'],
    [web({ args: [`--url=http://db:${versions.typo * 2}`] }), 'value/stringified-undefined'],
    [secret('s', { stringData: { url: `pg://app:${versions.typo}@db` } }), 'value/stringified-undefined'],
    [web({ env: { URL: `http://${versions}/x` } }), 'value/stringified-object'],
  ])('is reported (%#)', (item, code) => {
    const app = bundle('shop', { inputs: [tag] }, [item, configMap('c', { data: { tag } })]);
    expect(compile(app).diagnostics).toMatchObject([{ code }]);
  });

  test('is not seen in a script or a sentence', () => {
    const script = configMap('c', { data: { 'a.js': 'if (a === undefined) fetch("http://a/"+NaN)' } });
    expect(
      compile(shop([], script, web({ env: { NOTE: 'It is undefined', MODE: 'undefined_behaviour' } }))).diagnostics,
    ).toEqual([]);
  });
});
