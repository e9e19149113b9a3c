import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { corpusFolder, startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import fc from 'fast-check';
import { corpusFiles } from '../testing/corpus';
import { edited, listOf, predict } from './testing/command';
import { samples } from './testing/objects';

const RUNS = Number(process.env.KUBELOOM_SCALARS ?? 3000);

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({
    controllers: ['deployment', 'replicaset', 'job', 'persistentvolume-binder', 'root-ca-cert-publisher'],
  });
});
afterAll(() => lab?.stop());

/** What kubectl makes of a text, with no server to change it. */
async function kubectlReads(text: string): Promise<Json[]> {
  const { stdout } = await lab.kubectl(['label', '--local', '-f', '-', 'absent-', '-o', 'json'], text);
  const objects = JSON.parse(`[${stdout.replaceAll('\n}\n{', '\n},{')}]`);
  for (const { metadata } of objects) if (Object.keys(metadata.labels).length === 0) delete metadata.labels;
  return objects;
}

async function render(text: string, format: string): Promise<string> {
  const { status, stdout, stderr } = await kubeloom(['render', '-', '--format', format], text);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

const weRead = async (text: string): Promise<Json[]> => JSON.parse(await render(text, 'json')).items;

/** A custom kind, whose fields reach the output as they were read. */
const HEAD = 'apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n';
const thing = (spec: unknown): Json => ({ apiVersion: 'example.com/v1', kind: 'Thing', metadata: { name: 'a' }, spec });

const joined = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((each) => each.join(''));
const numberLike = joined(...'0 0 1 7 8 9 _ _ . . - + e E x X o O b B f 0x 0o 0b 0b- :1 00'.split(' '));
const WORDS =
  'y Y n N yes Yes YES yEs no No NO on On ON oN off Off OFF true True TRUE tRUE false null Null NULL nULL ~ = << .iNf 2001-12-14 2001-12-14T21:59:43Z 1:30 190:20:30 1e999 0644 0o644 089 1_000 9007199254740991'.split(
    ' ',
  );

describe('what we read is what kubectl reads', () => {
  test('in unquoted scalars', async () => {
    const isScalar = (text: string) => text !== '-' && !/e\+?\d\d/i.test(text.replaceAll('_', '')) && text.length < 14;
    const scalars = [...new Set([...WORDS, ...fc.sample(numberLike, { seed: 1, numRuns: RUNS }).filter(isScalar)])];
    const text = `${HEAD}spec:\n${scalars.map((each) => `- - ${JSON.stringify(each)}\n  - ${each}\n`).join('')}`;
    const [[ours], [theirs]] = [await weRead(text), await kubectlReads(text)];
    expect(ours.spec).toHaveLength(scalars.length);
    expect(ours.spec).toEqual(JSON.parse(JSON.stringify(theirs.spec)));
  });

  test.each([
    ['keys that are not text', 'spec: {yes: a, 0x10: b, 010: c, 1.5: d, "no": e, __proto__: f}'],
    ['a merge before the keys', 'base: &b {a: 1, b: 1}\nspec: {<<: *b, a: 2}'],
    ['a merge after the keys', 'base: &b {a: 1, b: 1}\nspec: {a: 2, <<: *b}'],
    ['a list of merges', 'p: &p {a: 1}\nq: &q {a: 2, b: 2}\nspec: {<<: [*p, *q]}'],
    ['two merges', 'p: &p {a: 1}\nq: &q {a: 2, b: 2}\nspec:\n  <<: *p\n  <<: *q'],
    ['a quoted merge key', 'spec: {"<<": {a: 1}}'],
    ['an anchor that is defined again', 'spec: [&a 1, *a, &a 2, *a]'],
    ['a flow list that is not indented', 'spec:\n  args: [\n  "a",\n  "b",\n]'],
    ['quoted text that is not indented', 'spec:\n  a: "b\n  c"\n  d: \'e\n\nf\''],
    ['a comment with no space before it', 'spec: "a"#b'],
    [
      'tags',
      'spec: [!!str 1, !!int "0644", !!float 1, !!bool "yes", !!binary aGk=, !!map {a: 1}, !!timestamp 2001-12-14]',
    ],
    ['blocks', 'spec:\n- |\n  a\n\n   b\n- >\n  a\n  b\n\n   c\n  d\n- |+\n  a\n\n- >-\n  a\n- |2\n   a\n  \tb'],
    ['escapes', 'spec: "\\e \\0 \\x41 \\u00e9 \\U0001F600 \\N \\_ \\\n  \\t"'],
    ['tabs that are no indentation', 'spec:\t{a:\tb}\t# c'],
    ['CRLF in a block', 'spec: |\r\n  a\r\n  b\r\n'],
    ['an end marker', 'spec: 1\n...\n--- # comment\n# nothing\n---\n'],
  ])('in %s', async (_, body) => {
    expect(await weRead(HEAD + body)).toEqual(await kubectlReads(HEAD + body));
  });

  test('in every corpus file', async () => {
    for (const file of corpusFiles()) {
      const text = readFileSync(join(corpusFolder(), file), 'utf8');
      const theirs = await kubectlReads(text);
      expect(theirs.length).toBeGreaterThan(0);
      expect([file, await predict(text, listOf(theirs))]).toEqual([file, []]);
    }
  });
});

describe.each(['yaml', 'json'])('kubectl reads back the %s that we print', (format) => {
  test('for generated text, as values and as keys', async () => {
    const awkward = joined(
      ...'\n \t#:-?|>"\'\\{}[],&*!%@`a\r\0\x1b\x7f\x85\xa0\u2028\u2029\ufeff\uffffé😀',
      '\n',
      ' ',
      '---',
      '...',
      ': ',
      ' #',
    );
    const texts = fc.sample(fc.oneof(numberLike, awkward, awkward, fc.string({ unit: 'binary' })), {
      seed: 2,
      numRuns: RUNS,
    });
    const object = thing(
      [...WORDS, ...texts, 'k'.repeat(2000), 'a b '.repeat(300)].map((text) => ({
        [text]: text,
        list: [text, [text]],
      })),
    );
    const [read] = await kubectlReads(await render(JSON.stringify(object), format));
    expect(read.spec).toEqual(object.spec);
  });

  test('for numbers and empty values', async () => {
    const object = thing([0, -1, 0.1, 1e-7, 1e21, 1.5e300, 2 ** 53 - 1, true, null, '', [], {}, [[]], 'last\n\n']);
    expect(await kubectlReads(await render(JSON.stringify(object), format))).toEqual([object]);
  });
});

describe('a dump', () => {
  const named = (sample: keyof typeof samples, name: string, edits = {}) =>
    edited(samples[sample], { 'metadata.name': name, 'metadata.namespace': 'default', ...edits });
  const written = [
    named('Deployment', 'web', { 'spec.replicas': 1 }),
    named('Job', 'once'),
    named('CronJob', 'yearly'),
    named('Claiming', 'db', { 'spec.replicas': 1 }),
    named('Pod', 'bare', { 'spec.automountServiceAccountToken': undefined }),
    named('Service', 'plain'),
    named('Service', 'headless', { 'spec.clusterIP': 'None' }),
    named('Service', 'balanced', { 'spec.type': 'LoadBalancer', 'spec.externalTrafficPolicy': 'Local' }),
    named('Service', 'pinned', {
      'spec.type': 'NodePort',
      'spec.clusterIP': '10.96.0.9',
      'spec.ports.0.nodePort': 30009,
    }),
    named('ConfigMap', 'settings'),
    named('Secret', 'key'),
    named('PersistentVolume', 'disk', {
      'metadata.namespace': undefined,
      'spec.capacity.storage': '2Gi',
      'spec.storageClassName': 'usual',
    }),
    named('PersistentVolumeClaim', 'claim'),
  ];
  const dump = async (...flags: string[]) =>
    (
      await lab.kubectl([
        'get',
        'deploy,rs,job,cj,sts,po,svc,cm,secret,pv,pvc',
        '--field-selector=metadata.name!=kubernetes',
        ...flags,
      ])
    ).stdout;

  beforeAll(async () => {
    const annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' };
    await lab.create(edited(samples.StorageClass, { metadata: { name: 'usual', annotations } }));
    const classOfClaim = async () => (await lab.dryRun(written.at(-1))).body.spec.storageClassName;
    await waitFor('the default class', classOfClaim);
    await lab.kubectl(['apply', '-f', '-'], listOf(written));
    await waitFor('the pods', async () => (await lab.list({ apiVersion: 'v1', kind: 'Pod' })).length === 3);
    await waitFor('the claim', async () => (await lab.get(written.at(-1))).status.phase === 'Bound');
  });

  test.each([['-o=yaml'], ['-o=json', '--show-managed-fields']])(
    'made with %s renders as what was applied',
    async (...flags) => {
      const byName = (objects: Json[]) => Object.fromEntries(objects.map((object) => [object.metadata.name, object]));
      expect(byName(await weRead(await dump(...flags.filter((flag) => typeof flag === 'string'))))).toEqual(
        byName(await weRead(listOf(written))),
      );
    },
  );

  test('keeps a node port that only its managed fields show to be chosen', async () => {
    const service = named('Service', 'owned', {
      'spec.type': 'NodePort',
      'spec.ports': [
        { name: 'a', port: 80, nodePort: 30010 },
        { name: 'b', port: 81 },
      ],
    });
    await lab.kubectl(['apply', '--server-side', '-f', '-'], listOf([service]));
    const { stdout } = await lab.kubectl(['get', 'svc/owned', '-o=yaml', '--show-managed-fields']);
    expect(await weRead(stdout)).toEqual(await weRead(listOf([service])));
  });

  test('shows no restart for the mark of `kubectl rollout restart`, which an apply leaves alone', async () => {
    await lab.kubectl(['rollout', 'restart', 'deploy/web']);
    const before = await lab.get(written[0]);
    expect(await predict(JSON.stringify(before), listOf([written[0]]))).toEqual([]);
    await lab.kubectl(['apply', '-f', '-'], await render(listOf([written[0]]), 'yaml'));
    expect((await lab.get(written[0])).spec.template).toEqual(before.spec.template);
  });
});
