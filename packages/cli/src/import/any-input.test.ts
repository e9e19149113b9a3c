import { execFileSync } from 'node:child_process';
import * as core from '@kubeloom/core';
import fc from 'fast-check';
import { AWKWARD, objects } from './testing/arbitraries';
import { imported, object, stored, workload } from './testing/imported';
import { typeErrors } from './testing/type-errors';

const MODULES = Number(process.env.KUBELOOM_IMPORT_MODULES ?? 4);

const awkward = [
  object('v1 ConfigMap', 'text', {
    data: Object.fromEntries(AWKWARD.map((text, index) => [`k${index}`, `a\n${text}b${text}`])),
  }),
  object('v1 ConfigMap', 'line', { data: Object.fromEntries(AWKWARD.map((text, index) => [`k${index}`, text])) }),
  object('a.example/v1 Thing', 'keys', {
    spec: Object.fromEntries(['__proto__', ...AWKWARD.filter((text) => text !== 'é')].map((text) => [text, { a: 1 }])),
  }),
  object('a.example/v1 Thing', 'numbers', {
    spec: {
      many: Array.from({ length: 70 }, (_, at) => at * 7),
      odd: [1e21, 1e-7, -1.5],
      rows: [
        [1, 2],
        [3, 4],
      ],
    },
  }),
  ...['default', 'class', 'deployment', 'env', 'require', 'exports', '1st', '7', 'a.b', 'a-b'].map((name) =>
    workload(name),
  ),
];

const labels = { 'app.kubernetes.io/name': 'shop', tier: 'back' };
const repetitive = [
  ...['web', 'worker'].map((name) => ({
    ...workload(name, { image: 'ghcr.io/acme/shop:1.4' }),
    metadata: { name, labels },
  })),
  object(
    'batch/v1 Job',
    { name: 'migrate', annotations: { 'helm.sh/hook': 'pre-install' } },
    {
      spec: {
        template: { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image: 'ghcr.io/acme/shop:1.4' }] } },
      },
    },
  ),
  object('a.example/v1 Thing', { name: 'thing', labels: { tier: 'back', 'app.kubernetes.io/name': 'shop' } }),
  workload('cache', { image: 'redis:7' }),
];

const inputs = [awkward, repetitive, ...fc.sample(objects, { seed: 6, numRuns: MODULES })];
let results: Awaited<ReturnType<typeof imported>>[];
beforeAll(async () => (results = await Promise.all(inputs.map((input) => imported(input, { includeSecrets: true })))));

test('awkward text and random objects come out as they went in', () => {
  results.forEach(({ rendered }, index) => expect(stored(rendered)).toEqual(stored(inputs[index]!)));
});

test('the random objects reach intents, patches and raw alike', () => {
  const all = results.map(({ source }) => source).join('');
  for (const form of ['= deployment(', '= statefulSet(', '= cronJob(', '.key(', 'patch: ', '= raw('])
    expect([form, all.includes(form)]).toEqual([form, true]);
  expect(results[0]!.summary[0]).toBe('Imported 14 objects: 12 as intents, 2 raw.');
});

test('every module passes tsc --strict', () => {
  expect(
    typeErrors(["import { probe } from '@kubeloom/core';\nprobe.http(1);", ...results.map(({ source }) => source)]),
  ).toEqual([expect.stringContaining("'number' is not assignable")]);
});

describe('a module', () => {
  test('has a repeated image or set of labels once, and a single one in place', () => {
    const { source } = results[1]!;
    expect(source).toContain("export const shopImage = 'ghcr.io/acme/shop:1.4';");
    expect(source).toContain("image: 'redis:7'");
    expect(source.match(/shop:1\.4|tier/g)).toHaveLength(2);
    expect(source.match(/labels: shopLabels/g)).toHaveLength(3);
  });

  test('exports its constants, so that a stage is a .with() of them', () => {
    const { web, migrate } = results[1]!.exports;
    const { objects } = core.compile(core.bundle('prod', { profile: 'none' }, [web.with({ replicas: 5 }), migrate]));
    expect(objects).toMatchObject([{ kind: 'Job' }, { kind: 'Deployment', spec: { replicas: 5 } }]);
  });
});

test('a module holds nothing unseen, and no blank at the end of a line', () => {
  for (const { source } of results) expect(source).not.toMatch(/[^\P{C}\n\t]|\u2028|[ \t]\n/u);
});

test('Prettier would change nothing', () => {
  // In a process of its own, as Prettier loads its parsers with import().
  const script = `const sources = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    const options = { parser: 'typescript', printWidth: 120, singleQuote: true };
    Promise.all(sources.map((source) => require('prettier').format(source, options))).then((all) => console.log(JSON.stringify(all)));`;
  const sources = results.map(({ source }) => source);
  const formatted = JSON.parse(
    execFileSync(process.execPath, ['-e', script], {
      cwd: __dirname,
      input: JSON.stringify(sources),
      encoding: 'utf8',
      maxBuffer: Infinity,
    }),
  );
  sources.forEach((source, index) => expect(source).toBe(formatted[index]));
});
