import { bundle, compile, existing, ref } from '@kubeloom/core';
import { readSnapshot } from '..';
import { printImages } from '../internal';
import { against, clusterOf, cpus, image, inShop, node, podsOf, quota, web } from '../testing/cluster';

const list = (items: object[], metadata = {}) => ({ apiVersion: 'v1', kind: 'List', metadata, items });
const stripe = existing(ref.secret('stripe'));
const codes = (documents: unknown[], items: any) => against(documents, items).diagnostics.map(({ code }) => code);

test('what a dump does not show is not judged, and one note names it', () => {
  const { diagnostics, notes } = against(
    [list([node('a')])],
    [stripe, web({ ...cpus(12), env: { KEY: stripe.key('key') } })],
  );
  expect(diagnostics.map(({ code }) => code)).toEqual(['cluster/unschedulable']);
  expect(notes).toEqual([expect.stringMatching(/^Not judged.*LimitRange.*Namespace, Pod, ResourceQuota.*Secret/)]);
});

test('a list is whole for its namespace, and a single object is not', () => {
  const items = [stripe, web({ env: { KEY: stripe.key('key') } })];
  const other = inShop('Secret', 'other');
  expect(codes([list([other])], items)).toEqual(['cluster/missing-object']);
  expect(codes([other], items)).toEqual([]);
  expect(codes([list([{ ...other, metadata: { name: 'other', namespace: 'bank' } }])], items)).toEqual([]);
});

test('a list that continues counts only with its last page', () => {
  const page = (name: string, cpu: number, metadata: object) => {
    const { apiVersion, kind, ...item } = node(name, cpu);
    return { apiVersion, kind: `${kind}List`, metadata, items: [item] };
  };
  const first = page('a', 1, { continue: 'token' });
  expect(against([first], web(cpus(4)))).toMatchObject({ diagnostics: [], notes: [expect.stringContaining('Node')] });
  expect(codes([first, page('b', 2, {})], web(cpus(4)))).toEqual(['cluster/unschedulable']);
  expect(codes([first, page('b', 8, {})], web(cpus(4)))).toEqual([]);
});

test("a quota's own count is trusted only where no old version can be part of it", () => {
  const used = quota({ 'requests.cpu': 8 }, { status: { used: { 'requests.cpu': 8 } } });
  const deployment = (name: string) => inShop('Deployment', name, {}, 'apps/v1');
  expect(codes([list([used, deployment('other')])], web(cpus(2)))).toEqual(['cluster/quota']);
  expect(codes([list([used, deployment('web')])], web(cpus(2)))).toEqual([]);
  expect(codes([list([used, ...podsOf('other', ['a'], cpus(8))])], web(cpus(2)))).toEqual(['cluster/quota']);
});

test.each([
  ['cluster.json', 'a string in place of an object'],
  [{ items: [] }, 'lacks apiVersion, kind or metadata.name'],
  [list([node('a', 8, {}, { taints: 'none' })]), 'spec.taints of Node/a has the wrong type'],
  [list([inShop('Pod', 'web', { spec: {} })]), 'Pod/web has no containers'],
  [clusterOf([], { shown: undefined }), 'damaged'],
  [clusterOf([], { apiVersion: 'kubeloom/v2' }), 'a later kubeloom'],
])('a bad document is refused: %#', (document, message) => {
  expect(() => readSnapshot(document)).toThrow(message);
});

test("a bundle's own snapshot counts, obeys `ignore`, and must be one", () => {
  const snapshot = readSnapshot(clusterOf([node('a')]));
  const found = (options: object) =>
    compile(bundle('shop', { namespace: 'shop', ...options }, [web(cpus(12))])).diagnostics.map(({ code }) => code);
  const ignore = [{ code: 'cluster/unschedulable', reason: 'The pool scales from zero.' }];
  expect([found({ snapshot }), found({ snapshot, ignore }), found({ ignore })]).toEqual([
    ['cluster/unschedulable'],
    [],
    [],
  ]);
  expect(found({ snapshot: clusterOf([]) })).toEqual(['schema/wrong-type']);
});

test("images given to `compile` leave the bundle's own cluster in force, and another cluster replaces it", () => {
  const shop = bundle('shop', { namespace: 'shop', snapshot: readSnapshot(node('a')) }, [web(cpus(12))]);
  const found = (document: unknown) =>
    compile(shop, { snapshot: readSnapshot(document) }).diagnostics.map(({ code }) => code);
  expect(found(JSON.parse(printImages(new Map([[image, { exists: true }]]))))).toEqual(['cluster/unschedulable']);
  expect(found(node('b', 32))).toEqual([]);
});

test('objects with no namespace are still scheduled, and a note says what was not judged', () => {
  const { diagnostics, notes } = against([clusterOf([node('a')])], web(cpus(12)), { namespace: undefined });
  expect([diagnostics.map(({ code }) => code), notes]).toEqual([
    ['cluster/unschedulable'],
    [expect.stringContaining('no namespace')],
  ]);
});
